import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { PACKAGE_FOLDER } from "../../core/package.ts";
import { scratchFolder } from "../testing/command-line.ts";
import { checkPackage, install, succeed } from "../testing/packages.ts";
import { startRedis } from "../testing/real-server.ts";

const USER_FILES = {
  "package.json": "{}",
  "session.test.js": readFileSync(join(PACKAGE_FOLDER, "examples/session.jest.cjs"), "utf8"),
  "typed.ts": `import { Engine } from "keyfall-engine";
    async function main(): Promise<void> {
      await using engine = new Engine();
      using other = new Engine();
      await Promise.all([engine.listen(), other.listen()]);
      engine.call("RPUSH", "k", "a", "b");
      console.log(engine.call<string[]>("LRANGE", "k", 0, -1).join("+"));
      // @ts-expect-error no reply is a date
      engine.call<Date>("TIME");
    }
    main();`,
  "native.mjs": `import assert from "node:assert";
    import { createRequire } from "node:module";
    import { test } from "node:test";
    import { Engine } from "keyfall-engine";
    test("mocked timers", ({ mock }) => {
      mock.timers.enable({ apis: ["Date", "setTimeout", "setInterval"] });
      const engine = new Engine({ clock: "real" });
      engine.call("EVAL", "redis.call('SET', 'k', 'v', 'EX', 60)", 0);
      mock.timers.tick(61_000);
      assert.equal(engine.call("GET", "k"), null);
    });
    test("the native hash is loaded by the first digest", () => {
      const isLoaded = () => Object.keys(createRequire(import.meta.url).cache).some((path) => path.includes("xxhash"));
      const engine = new Engine({ profile: "8.8" });
      engine.call("SET", "k", "v");
      assert.ok(!isLoaded());
      assert.equal(engine.call("DIGEST", "k"), "f7042be43fb80714");
      assert.ok(isLoaded());
    });
    test("the virtual clock starts at the present", () => {
      const beforeMs = Date.now();
      const startMs = new Engine().now();
      assert.ok(startMs >= beforeMs && startMs <= Date.now());
    });`,
};

test("keyfall-engine is small, and works in plain Jest and in node:test", async () => {
  const cwd = scratchFolder(USER_FILES);
  const tarball = inject("tarballs").engine;
  await checkPackage(tarball);
  await install(cwd, tarball);

  const modules = join(cwd, "node_modules");
  const packages = Object.values(
    JSON.parse(readFileSync(join(modules, ".package-lock.json"), "utf8")).packages,
  );
  const sizes = readdirSync(modules, { recursive: true }).map((path) => statSync(join(modules, path)).size);
  expect(packages.length).toBeLessThanOrEqual(3);
  expect(packages.filter(({ hasInstallScript }) => hasInstallScript)).toEqual([]);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(5_000_000);

  const licences = readFileSync(join(modules, "keyfall-engine/dist/LICENCES.txt"), "utf8");
  for (const holder of ["1994-2012 Lua.org", "Mark Pulford", "Mike Pall", "Emscripten", "Rich Felker"])
    expect(licences).toContain(holder);

  expect(await succeed("node", ["--test", "native.mjs"], { cwd })).toMatch(/pass 3/);
  await install(cwd, "jest@30", "ioredis@6", "@types/node@20");
  const compiler = join(PACKAGE_FOLDER, "node_modules/.bin/tsc");
  await succeed(compiler, ["--strict", "--module", "nodenext", "--target", "es2022", "typed.ts"], { cwd });
  // It ends only if both listeners were closed.
  expect(await succeed("node", ["typed.js"], { cwd })).toBe("a+b\n");
  expect(await succeed("npx", ["jest"], { cwd })).toContain("1 passed");
});

test("the examples for libraries run unchanged on real Redis", async () => {
  const redis = await startRedis();
  const env = { EXAMPLE_REDIS_URL: `redis://127.0.0.1:${redis.port}` };
  await succeed("npx", ["vitest", "run", "--project", "unit", "examples/libraries"], { env });
  expect(await redis.call("INFO", "commandstats")).toContain("cmdstat_eval");
});

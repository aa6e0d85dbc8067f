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
  "native.mjs": `import assert from "node:assert";
    import { test } from "node:test";
    import { Engine } from "keyfall-engine";
    test("mocked timers", ({ mock }) => {
      mock.timers.enable({ apis: ["Date", "setTimeout", "setInterval"] });
      const engine = new Engine({ clock: "real" });
      engine.call("EVAL", "redis.call('SET', 'k', 'v', 'EX', 60)", 0);
      mock.timers.tick(61_000);
      assert.equal(engine.call("GET", "k"), null);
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

  expect(await succeed("node", ["--test", "native.mjs"], { cwd })).toMatch(/pass 2/);
  await install(cwd, "jest@30", "ioredis@6");
  expect(await succeed("npx", ["jest"], { cwd })).toContain("1 passed");
});

test("the examples for libraries run unchanged on real Redis", async () => {
  const redis = await startRedis();
  const env = { EXAMPLE_REDIS_URL: `redis://127.0.0.1:${redis.port}` };
  await succeed("npx", ["vitest", "run", "--project", "unit", "examples/libraries"], { env });
  expect(await redis.call("INFO", "commandstats")).toContain("cmdstat_eval");
});

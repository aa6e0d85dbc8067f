import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import which from "which";
import { PACKAGE_FOLDER } from "../../core/package.ts";
import { parseCsv, runProgram, scratchFolder } from "../testing/command-line.ts";
import { checkPackage, install, succeed } from "../testing/packages.ts";

const USER_FILES = {
  "package.json": '{ "type": "module" }',
  "mine.ts": readFileSync(join(PACKAGE_FOLDER, "examples/my-scenario.ts"), "utf8"),
  "typed.ts": `import { Engine } from "keyfall";
    // @ts-expect-error there is no such profile
    new Engine({ profile: "5.0" });`,
  "library.js": `import { createRequire } from "node:module";
    import { Engine } from "keyfall";
    const loaded = Object.keys(createRequire(import.meta.url).cache);
    if (createRequire(import.meta.url)("keyfall").Engine !== Engine) throw new Error("two engines");
    console.log(new Engine().call("EVAL", "return redis.call('PING')", 0), loaded.filter((path) => path.includes("testcontainers")).length);`,
  // A broken DOCKER_HOST falls through to the default socket, so Docker is taken away here instead.
  "no-docker.mjs": `export const resolve = (name, context, next) =>
    name === "testcontainers" ? Promise.reject(new Error("no Docker")) : next(name, context);`,
  "register.mjs": `import { register } from "node:module"; register("./no-docker.mjs", import.meta.url);`,
};

test("the package works from an empty folder, with no Docker, Redis or micromamba too", async () => {
  const cwd = scratchFolder(USER_FILES);
  const tarball = inject("tarballs").keyfall;
  // Scenarios are ES modules.
  await checkPackage(tarball, "scenario");
  await install(cwd, tarball);

  expect(await succeed("node", ["library.js"], { cwd })).toBe("PONG 0\n");
  await succeed(
    join(PACKAGE_FOLDER, "node_modules/.bin/tsc"),
    ["--noEmit", "--strict", "--module", "nodenext", "typed.ts", "mine.ts"],
    { cwd },
  );
  await succeed("npx", ["keyfall", "run", "--scenario", "./mine.ts"], { cwd });

  const compare = [
    "keyfall",
    "run",
    "--oracle",
    "published:redis:6.2",
    "--subject",
    "reference:7.2",
    "--suite",
    "defaults",
    "--suite",
    "replication",
  ];
  expect((await runProgram("npx", compare, { cwd })).code).toBe(1);
  const [{ rerun, rule }] = parseCsv(readFileSync(join(cwd, "results/latest/findings.csv"), "utf8"));
  expect(await runProgram("sh", ["-c", rerun], { cwd })).toMatchObject({
    code: 1,
    output: expect.stringContaining(rule),
  });

  const bare = scratchFolder();
  for (const program of ["node", "sh"]) symlinkSync(await which(program), join(bare, program));
  const env = { PATH: bare, XDG_CACHE_HOME: bare, CI: "" };
  const run = ["--import", "./register.mjs", "node_modules/.bin/keyfall", "run", "--suite", "lazy-expiry"];
  const output = await succeed("node", run, { cwd, env });
  expect(output.match(/The oracle is the published recording/g)).toHaveLength(2);
  expect((await runProgram("node", run, { cwd, env: { ...env, CI: "true" } })).code).toBe(2);
});

import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import which from "which";
import { PACKAGE_FOLDER } from "./core/package.ts";
import { runProgram, scratchFolder } from "./testing/command-line.ts";

const USER_FILES = {
  "package.json": '{ "type": "module" }',
  "mine.ts": readFileSync(join(PACKAGE_FOLDER, "examples/my-scenario.ts"), "utf8"),
  "typed.ts": `import { Engine } from "keyfall";
    // @ts-expect-error there is no such profile
    new Engine({ profile: "5.0" });`,
  "library.js": `import { createRequire } from "node:module";
    import { Engine } from "keyfall";
    const loaded = Object.keys(createRequire(import.meta.url).cache);
    console.log(new Engine().call("PING"), loaded.filter((path) => path.includes("testcontainers")).length);`,
  // A broken DOCKER_HOST falls through to the default socket, so Docker is taken away here instead.
  "no-docker.mjs": `export const resolve = (name, context, next) =>
    name === "testcontainers" ? Promise.reject(new Error("no Docker")) : next(name, context);`,
  "register.mjs": `import { register } from "node:module"; register("./no-docker.mjs", import.meta.url);`,
};

test("the package works from an empty folder, with no Docker, Redis or micromamba too", async () => {
  const cwd = scratchFolder(USER_FILES);
  async function succeed(program, args, options = { cwd }) {
    const { code, output } = await runProgram(program, args, options);
    expect(code, output).toBe(0);
    return output;
  }
  await succeed("pnpm", ["pack", "--pack-destination", cwd], {});
  await succeed("npm", [
    "install",
    "--no-audit",
    "--no-fund",
    `./${readdirSync(cwd).find((name) => name.endsWith(".tgz"))}`,
  ]);

  expect(await succeed("node", ["library.js"])).toBe("PONG 0\n");
  await succeed(join(PACKAGE_FOLDER, "node_modules/.bin/tsc"), [
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "typed.ts",
    "mine.ts",
  ]);
  await succeed("npx", ["keyfall", "run", "--scenario", "./mine.ts"]);

  const bare = scratchFolder();
  for (const program of ["node", "sh"]) symlinkSync(await which(program), join(bare, program));
  const env = { PATH: bare, XDG_CACHE_HOME: bare, CI: "" };
  const run = ["--import", "./register.mjs", "node_modules/.bin/keyfall", "run", "--seed", "1"];
  const output = await succeed("node", run, { cwd, env });
  expect(output.match(/The oracle is the published recording/g)).toHaveLength(2);
  // A skip would mean that the published recording is older than a scenario.
  expect(output).not.toContain("not in the recording");
  expect((await runProgram("node", run, { cwd, env: { ...env, CI: "true" } })).code).toBe(2);
}, 400_000);

import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_FOLDER } from "../core/package.ts";
import { runProgram, scratchFolder } from "./testing/command-line.ts";

/** Each may import only from the lines after its own. */
const SOURCE = [["dev"], ["cli"], ["conformance/run", "operations/inspect"], ["servers", "output"], ["core"]];
const FLOORS = ["net", "commands", "server", "cache", "values", "profiles", "base"];

type Case = readonly [from: string, to: string, isAllowed: boolean];

const pairsOf = (root: string, lines: string[][]): Case[] =>
  lines.flatMap((line, own) =>
    line.flatMap((from) =>
      lines.flatMap((others, at) =>
        others
          .filter((to) => to !== from)
          .map((to): Case => [`${root}/${from}/*.ts`, `${root}/${to}/x.ts`, at > own]),
      ),
    ),
  );

const IMPORTS: Case[] = [
  ...pairsOf("src", SOURCE),
  ...pairsOf(
    "reference",
    FLOORS.map((floor) => [floor]),
  ),
  ...pairsOf("src/operations", [["inspect", "simulate"], ["snapshot"]]),
  ["src/conformance/report/fixtures/*.ts", "src/dev/testing/x.ts", false],
  ["src/conformance/report/*.test.ts", "src/dev/testing/x.ts", true],
  ["src/conformance/judge/*.ts", "src/servers/x.ts", false],
  ["src/conformance/run/*.ts", "suites/index.ts", false],
  ["src/operations/simulate/*.ts", "commander", false],
  ["src/cli/*.ts", "commander", true],
  ["src/core/*.ts", "reference/index.ts", false],
  ["suites/a/*.ts", "src/servers/x.ts", false],
  ["suites/a/*.ts", "src/core/index.ts", true],
  ["reference/*.ts", "src/core/index.ts", false],
  ["reference/net/*.ts", "reference/tools.ts", false],
  ...["src/cli/*.ts", "src/dev/*.ts", "suites/a/*.test.ts"].flatMap((from): Case[] => [
    [from, "reference/index.ts", true],
    [from, "reference/tools.ts", true],
    [from, "reference/engine.ts", false],
    [from, "reference/commands/index.ts", false],
  ]),
];

const FORMS = [
  'export const x = await import("@");',
  'export type { X } from "@";',
  'import type { X } from "@";\nexport type Y = X;',
];

const OTHER_FAULTS = {
  "src/cli/reach.test.ts": "export const parts = (engine) => engine.server.cache;",
  "src/core/hen.ts": 'import type { Egg } from "./egg.ts";\nexport type Hen = Egg[];',
  "src/core/egg.ts": 'import type { Hen } from "./hen.ts";\nexport type Egg = Hen[];',
};

test("the linter refuses each import that goes against the layout, and no other", async () => {
  const cwd = scratchFolder({ ".gitignore": "node_modules" });
  for (const name of ["biome.json", "front-door.grit"]) cpSync(join(PACKAGE_FOLDER, name), join(cwd, name));
  symlinkSync(join(PACKAGE_FOLDER, "node_modules"), join(cwd, "node_modules"));
  const files = IMPORTS.flatMap(([from, to, isAllowed]) =>
    FORMS.map((form, at) => {
      const source = to.endsWith(".ts") ? relative(dirname(from), to) : to;
      const path = from.replace("*", `${at}-${to.replaceAll(/\W/g, "-")}`);
      return { path, text: form.replace("@", source), isAllowed };
    }),
  ).concat(Object.entries(OTHER_FAULTS).map(([path, text]) => ({ path, text, isAllowed: false })));
  for (const { path, text } of files) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }

  const lint = ["lint", "--reporter=github", "--max-diagnostics=none"];
  const { output } = await runProgram(join(PACKAGE_FOLDER, "node_modules/.bin/biome"), lint, { cwd });
  const errors = output.split("\n").filter((line) => line.startsWith("::error"));
  const isRefused = (path: string): boolean => errors.some((line) => line.includes(`${path},`));
  expect(files.filter(({ path, isAllowed }) => isRefused(path) === isAllowed)).toEqual([]);
});

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_FOLDER } from "../../core/package.ts";

const read = (path: string): string => readFileSync(join(PACKAGE_FOLDER, path), "utf8");
const proseOf = (page: string): string => read(page).replace(/^```.*?^```/gms, "");

const MANUAL = readdirSync(join(PACKAGE_FOLDER, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

interface Link {
  readonly page: string;
  readonly file: string;
  readonly anchor?: string;
}

const linksIn = (page: string): Link[] =>
  Array.from(
    proseOf(page).matchAll(/(?<!\\)\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g),
    ([, path, anchor]) => ({
      page,
      file: path ? join(dirname(page), path) : page,
      anchor,
    }),
  );

/** As GitHub makes them of the headings. */
const anchorsOf = (page: string): string[] =>
  Array.from(proseOf(page).matchAll(/^#+ (.*)$/gm), ([, heading = ""]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const isBroken = ({ file, anchor }: Link): boolean =>
  !existsSync(join(PACKAGE_FOLDER, file)) || (anchor !== undefined && !anchorsOf(file).includes(anchor));

test("every link leads to a file, and to a heading if it names one", () => {
  const links = ["README.md", "CHANGELOG.md", "reference/README.md", ...MANUAL].flatMap(linksIn);
  expect(links.filter(({ anchor }) => anchor).length).toBeGreaterThan(MANUAL.length);
  expect(links.filter(isBroken)).toEqual([]);
});

test("the README leads to every page", () => {
  const linked = linksIn("README.md").map(({ file }) => file);
  expect(MANUAL.filter((page) => !linked.includes(page))).toEqual([]);
});

test("the page on scenarios shows the example as it is", () => {
  expect(read("docs/write-a-scenario.md")).toContain(read("examples/my-scenario.ts"));
});

test("the pnpm that the pages fetch with npx is the pinned one", () => {
  const named = ["README.md", ...MANUAL].flatMap((page) => read(page).match(/pnpm@[\d.]*\d/g) ?? []);
  expect([...new Set(named)]).toEqual([JSON.parse(read("package.json")).packageManager]);
});

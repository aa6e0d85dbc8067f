import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLAIMS, SUITES } from "../../../suites/index.ts";
import { RULES } from "../../../suites/rules/index.ts";
import { judge } from "../../conformance/judge/judge.ts";
import { readRuns } from "../../conformance/record/runs.ts";
import { claimsCsv, rulesCsv } from "../../conformance/report/tables.ts";
import { PACKAGE_FOLDER, PUBLISHED_FOLDER } from "../../core/package.ts";
import { generatedPages } from "./pages.ts";

const read = (...path) => readFileSync(join(PACKAGE_FOLDER, ...path), "utf8");
const published = await readRuns(PUBLISHED_FOLDER);
const report = judge(published, CLAIMS, RULES);

test("the generated pages are current (pnpm docs:generate)", async () => {
  for (const [name, content] of Object.entries(await generatedPages()))
    expect(read("docs", name) === content, name).toBe(true);
});

test("the published tables are what the published observations give", () => {
  expect(read("results/published/claims.csv") === claimsCsv(report)).toBe(true);
  expect(read("results/published/rules.csv") === rulesCsv(report)).toBe(true);
});

test("the published run has every scenario, and decides every claim that an experiment can", () => {
  const ids = (scenarios) => new Set(scenarios.map(({ id }) => id));
  expect(ids(published.flatMap(({ scenarios }) => scenarios))).toEqual(
    ids(SUITES.flatMap(({ scenarios }) => scenarios)),
  );
  const decided = report.verdicts.filter(
    ({ verdict, evidence }) =>
      ["supported", "refuted", "partly"].includes(verdict) || /no experiment can decide/i.test(evidence),
  );
  expect([...new Set(decided.map(({ claim }) => claim))]).toEqual(CLAIMS.map(({ id }) => id));
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLAIMS, SUITES } from "../../../suites/index.ts";
import { RULES } from "../../../suites/rules/index.ts";
import { judge } from "../../conformance/judge/judge.ts";
import { recordingOf } from "../../conformance/record/recording.ts";
import { readRuns } from "../../conformance/record/runs.ts";
import { claimsCsv, rulesCsv } from "../../conformance/report/tables.ts";
import { PACKAGE_FOLDER, PUBLISHED_FOLDER } from "../../core/package.ts";
import { isCompared } from "../../core/scenario.ts";
import { generatedPages } from "./pages.ts";

const read = (...path) => readFileSync(join(PACKAGE_FOLDER, ...path), "utf8");
const published = await readRuns(PUBLISHED_FOLDER);
const report = judge(published, CLAIMS, RULES);

test("the generated pages are current (pnpm docs:generate)", async () => {
  for (const [name, content] of Object.entries(await generatedPages(published)))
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

test("in the published runs the engine keeps every rule that its oracle has, and each is had by some oracle", () => {
  const { pairs, findings } = report;
  const results = pairs.flatMap(({ rules }) => rules);
  // Without a finding, a broken rule is one that the engine breaks just as its release does.
  expect(findings).toEqual([]);
  expect(results.filter(({ status, dueTo }) => status === "unchecked" && dueTo !== "oracle")).toEqual([]);
  const kept = results.filter(({ status }) => status === "kept").map(({ rule }) => rule);
  expect(RULES.filter((rule) => !kept.includes(rule))).toEqual([]);
});

test("the published oracle has a trial of every scenario that is compared", () => {
  const recorded = new Set(recordingOf(published, "published", "redis:7.2").trials.map((it) => it.scenario));
  const compared = SUITES.flatMap(({ scenarios }) => scenarios).filter(isCompared);
  expect(compared.map(({ id }) => id).filter((id) => !recorded.has(id))).toEqual([]);
});

import { describe, expect, test } from "vitest";
import { exact, expecting } from "../../core/index.ts";
import { ENGINE, REDIS, runOf, trialOf } from "../../dev/testing/runs.ts";
import { renderHtmlReport } from "../report/html/report-page.ts";
import { junitXml } from "../report/junit.ts";
import { markdownSummary } from "../report/markdown.ts";
import { findingsCsv, oracleFaultsCsv } from "../report/tables.ts";
import { terminalSummary } from "../report/terminal.ts";
import { judge } from "./judge.ts";
import { entriesFor } from "./revision.ts";

const rule = (id: string, fault: string) =>
  ({ id, level: "contract", says: `${id} holds.`, fault, source: "" }) as const;
const RULES = [rule("none-lost", "A key is lost"), rule("none-revived", "A key comes back")];
const scenarios = [{ id: "demo/one", rules: RULES.map(({ id }) => id) }];

function seeing(target: number, copy, more = {}, rest = {}) {
  const trial = trialOf(target, { copy }, rest, expecting({}));
  const bearing = { rule: "none-lost", fields: { revived: "none-revived" } };
  return { ...trial, observations: trial.observations.map((it) => ({ ...it, ...bearing, ...more })) };
}
const ended = (target: number, outcome, rest = {}) =>
  trialOf(target, {}, { outcome, reason: "because", ...rest });
const reportOn = (trials, rest = {}) => judge([runOf(trials, { scenarios, ...rest })], [], RULES);

function result(trials, rest = {}) {
  const { exitCode, pairs, oracleFaults } = reportOn(trials, rest);
  const statuses = RULES.map(({ id }) => pairs[0].rules.find((it) => it.rule.id === id).status);
  return [exitCode, statuses.join(" "), oracleFaults.map((fault) => fault.rule.id).join(" ")];
}

const [LOST, REVIVED] = [{ lost: ["a", "b"] }, { revived: ["c"] }];

test.each([
  ["both keep the rules", {}, {}, [0, "kept kept", ""]],
  ["only the subject is wrong", {}, REVIVED, [1, "kept broken", ""]],
  ["only the oracle is wrong", LOST, {}, [0, "kept kept", "none-lost"]],
  ["both are wrong alike", LOST, LOST, [0, "broken kept", "none-lost"]],
  ["the subject has a part of the oracle's fault", LOST, { lost: ["b"] }, [0, "broken kept", "none-lost"]],
  ["the subject loses a further key", LOST, { lost: ["b", "z"] }, [1, "broken kept", "none-lost"]],
  ["the subject breaks a further rule", LOST, { ...LOST, ...REVIVED }, [1, "broken broken", "none-lost"]],
])("when %s", (_, oracle, subject, expected) => {
  expect(result([seeing(0, oracle), seeing(1, subject)])).toEqual(expected);
});

test("the summary says why a subject that agrees has a broken rule", () => {
  const text = (subject) => terminalSummary(reportOn([seeing(0, LOST), seeing(1, subject)]), "out");
  expect(text(LOST)).toContain("Broke 1 rule just as the oracle does: none-lost");
  expect(text({ lost: ["z"] })).not.toContain("just as the oracle");
});

test("a fault that both have in a later trial is not called kept", () => {
  const later = [0, 1].map((target) => seeing(target, LOST, {}, { trial: 1 }));
  expect(result([seeing(0, {}), seeing(1, {}), ...later])).toEqual([0, "broken kept", "none-lost"]);
});

test("the oracle's fault is reported though the subject skipped the scenario, but not from a void trial", () => {
  expect(result([seeing(0, LOST), ended(1, "skipped")])[2]).toBe("none-lost");
  const stalled = seeing(0, LOST, {}, { outcome: "stalled" });
  expect(result([stalled, seeing(0, {}, {}, { trial: 1 }), seeing(1, {})])).toEqual([0, "kept kept", ""]);
});

describe.each([
  ["skipped the scenario", ended(0, "skipped")],
  ["lacks its command", ended(0, "lacking", { missing: ["HEXPIRE"] })],
  ["lacks a command of the case", seeing(0, LOST, { missing: ["HEXPIRE"] })],
  ["cannot show the rule", seeing(0, LOST, { unmet: { "none-lost": "it needs DEBUG" } })],
  ["was recorded before the observation was made", trialOf(0, {})],
  ["was recorded with another check", seeing(0, LOST, { check: exact })],
])("where the oracle %s", (_, oracle) => {
  const targets = [{ ...REDIS, recordedBy: "0.0.0-earlier" }, ENGINE];

  test("the subject is still held to the value", () => {
    expect(result([oracle, seeing(1, {})], { targets })).toEqual([0, "kept kept", ""]);
    expect(result([oracle, seeing(1, LOST)], { targets })).toEqual([1, "broken kept", ""]);
    expect(result([oracle, seeing(1, {}), seeing(1, LOST, {}, { trial: 1 })], { targets })[0]).toBe(1);
  });

  test("a subject that cannot run it is not", () => {
    expect(reportOn([oracle, ended(1, "skipped")], { targets }).findings).toEqual([]);
  });
});

test("a scenario counts as skipped only if it has something to ask of the oracle", () => {
  const subject = seeing(1, {});
  const mixed = {
    ...subject,
    observations: [...subject.observations, ...trialOf(1, { reply: 1 }).observations],
  };
  expect(reportOn([ended(0, "skipped"), subject]).headline).not.toContain("skipped");
  expect(reportOn([ended(0, "skipped"), mixed]).headline).toContain("1 of 1 scenario skipped");
  expect(result([ended(0, "skipped"), mixed])).toEqual([0, "kept kept", ""]);
});

test("a finding shows the wanted value, and not the oracle's wrong one", () => {
  const answering = (target: number, reply: string) =>
    trialOf(target, { reply }, { transcript: [["GET key", `"${reply}"`]] }, expecting("right"));
  const report = judge([runOf([answering(0, "odd"), answering(1, "wrong")])], []);
  expect(report.findings[0].example).toEqual([{ command: "GET key", answers: ['"right"', '"wrong"'] }]);
  expect(terminalSummary(report, "out")).toMatch(/GET key +wanted → "right" +reference:7.2 → "wrong"/);
  expect(findingsCsv(report)).not.toContain("odd");
});

describe("an oracle's fault", () => {
  const report = reportOn([seeing(0, LOST), seeing(1, {})]);

  test.each([
    ["the terminal", () => terminalSummary(report, "out")],
    ["Markdown", () => markdownSummary(report)],
    ["HTML", () => renderHtmlReport(report)],
    ["JUnit", () => junitXml(report)],
  ])("is in %s, under the oracle's name", (_, render) => {
    expect(render()).toMatch(/faults of the oracle.*A key is lost.*wanted → .*redis:7\.2\.11 → /is);
  });

  test("has a table of its own, and fails nothing", () => {
    expect(oracleFaultsCsv(report)).toMatch(/\nredis:7\.2\.11,contract,none-lost,A key is lost\.,1,/);
    expect(findingsCsv(report)).not.toContain("none-lost");
    expect(junitXml(report)).toMatch(/<testsuites [^>]*failures="0" errors="0"/);
    expect(report.headline).toContain("redis:7.2.11 itself breaks 1 rule.");
  });
});

test.each([false, true])(
  "a known file (by rule: %s) holds whatever the keys, and for no other rule",
  (isByRule) => {
    const first = runOf([seeing(0, {}), seeing(1, LOST)], { scenarios });
    const known = entriesFor([first], RULES, isByRule);
    const exitCodeFor = (copy) => reportOn([seeing(0, {}), seeing(1, copy)], known).exitCode;
    expect([LOST, { lost: ["x", "y", "z"] }, { ...LOST, ...REVIVED }, REVIVED].map(exitCodeFor)).toEqual([
      0, 0, 1, 1,
    ]);
  },
);

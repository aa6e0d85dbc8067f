import { expect, test } from "vitest";
import { ENGINE, REDIS, runOf, trialOf } from "../../dev/testing/runs.ts";
import { terminalSummary } from "../report/terminal.ts";
import { judge } from "./judge.ts";

const lacking = (target: number, ...missing: string[]) =>
  trialOf(target, {}, { outcome: "lacking", missing });
function withCase(target: number, missing?: string[]) {
  const trial = trialOf(target, { reply: 1 }, { scenario: "demo/two" });
  return { ...trial, observations: trial.observations.map((it) => ({ ...it, missing })) };
}
const advice = (trials, rest = {}) => judge([runOf(trials, rest)], []).pairs[0].otherOracles;

test("the summary names an oracle for each command that only the subject has", () => {
  const trials = [lacking(0, "HEXPIRE"), trialOf(1, { reply: 1 }), withCase(0, ["MSETEX"]), withCase(1)];
  const text = terminalSummary(judge([runOf(trials)], []), "out");
  expect(text).toContain(
    "reference:7.2 has HEXPIRE, which redis:7.2.11 lacks. To check it, rerun with --oracle redis:7.4",
  );
  expect(text).toMatch(/has MSETEX.* --oracle redis:8\.8/);
});

test.each([
  ["lacks it too", [lacking(0, "HEXPIRE"), lacking(1, "HEXPIRE")]],
  ["stopped at another", [lacking(0, "HEXPIRE"), lacking(1, "MSETEX")]],
  ["was not asked", [lacking(0, "HEXPIRE"), trialOf(1, {}, { outcome: "skipped" })]],
  ["lacks it in the same case", [withCase(0, ["MSETEX"]), withCase(1, ["MSETEX"])]],
  ["lacks it elsewhere", [withCase(0, ["MSETEX"]), withCase(1), lacking(0, "MSETEX"), lacking(1, "MSETEX")]],
])("it names none for a subject that %s", (_, trials) => {
  expect(advice(trials)).toEqual([]);
});

test("it does not name an oracle that took part", () => {
  const trials = [lacking(0, "HEXPIRE"), trialOf(1, { reply: 1 }), trialOf(2, { reply: 1 })];
  const targets = [REDIS, ENGINE, { ...REDIS, spec: "bin:server", name: "redis:7.4.7" }];
  expect(advice(trials, { targets })).toHaveLength(1);
  expect(advice(trials, { targets, pairs: [0, 2].map((oracle) => ({ oracle, subject: 1 })) })).toEqual([]);
});

import { describe, expect, test } from "vitest";
import { claim, decide, evidence } from "../../core/index.ts";
import { ENGINE, REDIS, runOf, trialOf } from "../../dev/testing/runs.ts";
import { judge } from "./judge.ts";

const oracle = trialOf(0, { reply: 1 });
const agreeing = [oracle, trialOf(1, { reply: 1 })];
const diverging = [oracle, trialOf(1, { reply: 2 })];
const ended = (target, outcome, values = {}) => trialOf(target, values, { outcome, reason: "because" });
const inOtherScenario = (trials) =>
  trials.map(({ target, observations: [{ value }] }) =>
    trialOf(target, { reply: value }, { scenario: "demo/two" }),
  );

function outcome(trials, rest = {}) {
  const { exitCode, comparisons } = judge([runOf(trials, rest)], []);
  return [exitCode, ...comparisons.map(({ status }) => status)];
}

test.each([
  ["agreement", agreeing, [0, "agree"]],
  ["a divergence", diverging, [1, "diverge"]],
  [
    "an observation that only one side makes",
    [oracle, trialOf(1, { reply: 1, extra: 1 })],
    [1, "agree", "diverge"],
  ],
  ["one that only follows from a divergence", [oracle, trialOf(1, { reply: 2, extra: 1 })], [1, "diverge"]],
  [
    "evidence alone compares nothing",
    [0, 1].map((target) => trialOf(target, { ms: target }, {}, evidence)),
    [2],
  ],
  ["skips alone compare nothing", [oracle, ended(1, "skipped")], [2, "skipped"]],
  [
    "a skip beside an agreement",
    [...inOtherScenario(agreeing), oracle, ended(1, "skipped")],
    [0, "agree", "skipped"],
  ],
  ["a subject that refuses a command", [oracle, ended(1, "refused", { reply: 1 })], [1, "agree", "diverge"]],
  ["both sides refusing a command", [ended(0, "refused"), ended(1, "refused")], [2, "error"]],
  ["a subject that hangs", [oracle, ended(1, "broken")], [2, "error"]],
  [
    "a hang beside a divergence",
    [...inOtherScenario(diverging), oracle, ended(1, "broken")],
    [1, "diverge", "error"],
  ],
  [
    "a death beside a divergence",
    [...inOtherScenario(diverging), ended(0, "died"), oracle],
    [2, "diverge", "error"],
  ],
  ["a scenario that always stalled", [ended(0, "stalled"), trialOf(1, { reply: 1 })], [2, "inconclusive"]],
])("%s", (_, trials, expected) => {
  expect(outcome(trials)).toEqual(expected);
});

test("the headline never lets a few agreements pass for many", () => {
  const { headline, pairs } = judge([runOf([...inOtherScenario(agreeing), oracle, ended(1, "skipped")])], []);
  expect(headline).toBe("reference:7.2 agrees with redis:7.2.11 on 1 observation; 1 of 2 scenarios skipped.");
  expect(pairs[0].skips).toEqual([{ reason: "subject: because", scenarios: 1 }]);
});

test("a divergence carries its commands and the line that reruns it", () => {
  const [row] = judge([runOf(diverging)], []).comparisons;
  expect(row.subject.steps).toEqual([["GET key", "(nil)"]]);
  expect(row.rerun).toBe(
    "pnpm keyfall run --oracle redis:7.2 --subject reference --scenario demo/one --seed 7",
  );
});

describe("a known divergence", () => {
  const entry = { scenario: "demo/one", observation: "reply", reason: "on purpose" };

  test("passes while it occurs", () => {
    expect(outcome(diverging, { known: [entry] })).toEqual([0, "known"]);
  });

  test("fails once it no longer does, or its observation is gone", () => {
    expect(judge([runOf(agreeing, { known: [entry] })], [])).toMatchObject({ exitCode: 1, stale: [entry] });
    expect(outcome(agreeing, { known: [{ ...entry, observation: "gone" }] })).toEqual([1, "agree"]);
  });

  test("is not stale when its scenario was skipped", () => {
    expect(outcome([...inOtherScenario(agreeing), oracle, ended(1, "skipped")], { known: [entry] })[0]).toBe(
      0,
    );
  });

  test("holds only for the oracle that it names", () => {
    expect(outcome(diverging, { known: [{ ...entry, oracle: "redis:7.2" }] })).toEqual([0, "known"]);
    expect(outcome(diverging, { known: [{ ...entry, oracle: "redis:7.4" }] })).toEqual([1, "diverge"]);
    expect(outcome(agreeing, { known: [{ ...entry, oracle: "redis:7.4" }] })).toEqual([0, "agree"]);
  });

  test("can cover a hang, but not a death", () => {
    const known = [{ ...entry, observation: "(whole scenario)" }];
    const hang = [oracle, ended(1, "broken")];
    expect(outcome([...inOtherScenario(agreeing), ...hang], { known })).toEqual([0, "agree", "known"]);
    expect(outcome([oracle, ended(1, "died")], { known })).toEqual([2, "error"]);
  });
});

describe("a verdict", () => {
  const replyIsTwo = claim({
    id: "x",
    article: "A",
    section: "1",
    statement: "The reply is 2.",
    scenarios: [{ id: "demo/one" }],
    judge: (seen) => decide(seen.number("reply") === 2, `it is ${seen.number("reply")}`),
  });
  const verdicts = (runs, rest = {}) =>
    judge(runs, [{ ...replyIsTwo, ...rest }]).verdicts.map(({ server, verdict }) => `${server} ${verdict}`);

  test("comes from the oracle, not from the subject, and leaves the exit code alone", () => {
    expect(verdicts([runOf(diverging)])).toEqual(["redis:7.2.11 refuted"]);
    expect(judge([runOf(agreeing)], [replyIsTwo]).exitCode).toBe(0);
  });

  test("never comes from an engine that serves as the oracle", () => {
    expect(verdicts([runOf(diverging, { targets: [ENGINE, REDIS] })])).toEqual([" untested"]);
  });

  test("names the engine where only the engine has the mechanism", () => {
    const run = runOf([trialOf(1, { reply: 2 })], {
      scenarios: [{ id: "demo/one", rules: [], engineOnly: true }],
    });
    expect(verdicts([run])).toEqual(["reference:7.2 supported"]);
  });

  test("about one version is given by that version alone, across merged runs", () => {
    const older = { ...REDIS, name: "redis:7.0.12", version: "7.0.12" };
    const runs = [runOf(agreeing), runOf([trialOf(0, { reply: 2 })], { targets: [older, ENGINE] })];
    expect(verdicts(runs, { version: "7.0" })).toEqual(["redis:7.2.11 untested", "redis:7.0.12 supported"]);
  });

  test("is withheld when the observation is missing", () => {
    expect(verdicts([runOf([trialOf(0, { other: 2 })])])).toEqual(["redis:7.2.11 inconclusive"]);
    expect(verdicts([runOf([ended(0, "skipped")])])).toEqual(["redis:7.2.11 untested"]);
  });
});

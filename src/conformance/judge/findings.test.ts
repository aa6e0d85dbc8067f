import { describe, expect, test } from "vitest";
import { RULES } from "../../../suites/rules/index.ts";
import { within } from "../../core/index.ts";
import { runOf, trialOf } from "../../dev/testing/runs.ts";
import { judge } from "./judge.ts";
import { entriesFor } from "./revision.ts";

const scenario = "ttl-commands/strings-effects";
const KEEPTTL = "SET key new KEEPTTL, on live string";
const SIDE_EFFECTS = {
  fields: { keyspace_hits: "hit-and-miss-counters" },
  effects: { events: "command-events" },
};
const bearingOf = (name) => ({
  rule: name === KEEPTTL ? "set-keepttl" : "ordinary-replies",
  ...SIDE_EFFECTS,
});

/** Each case is the oracle's value, the subject's, and what else both sides or the subject alone record. */
function runWith(cases, rest = {}, check = undefined) {
  const trials = [0, 1].map((side) => {
    const values = Object.fromEntries(Object.entries(cases).map(([name, own]) => [name, own[side]]));
    const trial = trialOf(side, values, { scenario }, check);
    const observations = trial.observations.map((observation) => {
      const [, , bearing, ofSubject] = cases[observation.name];
      return { ...observation, ...bearingOf(observation.name), ...bearing, ...(side === 1 ? ofSubject : {}) };
    });
    return { ...trial, observations };
  });
  return runOf(trials, { scenarios: [{ id: scenario, rules: ["set-keepttl"] }], ...rest });
}
const resultOf = ({ pairs }, id) => pairs[0].rules.find(({ rule }) => rule.id === id);
const judged = (...args) => judge([runWith(...args)], [], RULES);
const listed = ({ findings }) => findings.map(({ rule, rows }) => `${rule.level} ${rule.id} ${rows.length}`);
const error = (text) => ({ reply: { error: text } });

const MIXED = {
  "GET key, on live string": [{ reply: "a", keyspace_hits: 1 }, { reply: "a" }],
  "STRLEN key, on live string": [{ reply: 1, keyspace_hits: 1 }, { reply: 1 }],
  [KEEPTTL]: [
    { key: { ttl: "600 min" }, events: ["set"] },
    { key: { ttl: -1 }, events: ["set", "persist"] },
  ],
  "GET key, on live list": [error("WRONGTYPE wrong kind"), error("ERR not a string")],
};

describe("findings", () => {
  test("come worst level first, then largest, and what follows from a cause is not another", () => {
    expect(listed(judged(MIXED))).toEqual([
      "contract set-keepttl 1",
      "detail hit-and-miss-counters 2",
      "detail error-wording 1",
    ]);
  });

  test("have one for each wording, whatever command it names", () => {
    const worded = (name) => [error(`ERR invalid expire time in '${name}' command`), error("ERR bad time")];
    const report = judged({
      a: worded("set"),
      b: worded("getex"),
      c: [error("ERR syntax error"), error("ERR no")],
    });
    expect(listed(report)).toEqual(["detail error-wording 2", "detail error-wording 1"]);
  });

  test("have one for a prefix that every error gets", () => {
    const prefixed = (text) => [error(text), error(`Failed: ${text}`)];
    expect(listed(judged({ a: prefixed("ERR syntax error"), b: prefixed("WRONGTYPE wrong kind") }))).toEqual([
      "detail error-wording 2",
    ]);
  });

  test("count a refusal in place of an answer against the contract", () => {
    expect(listed(judged({ [KEEPTTL]: [{ reply: "OK" }, error("ERR syntax error")] }))).toEqual([
      "contract set-keepttl 1",
    ]);
  });

  test("have one for all missing commands, without the options of those, and blame no other rule", () => {
    const lacking = (...missing) => [1, 2, {}, { missing }];
    const report = judged({
      [KEEPTTL]: lacking("COPY"),
      a: lacking("COPY REPLACE", "HSET"),
      b: lacking("OBJECT FREQ"),
    });
    expect(report.findings).toMatchObject([
      { rule: { id: "commands-exist" }, summary: "COPY and HSET are missing.", rows: [{}, {}] },
      { rule: { id: "tool-commands-exist" }, summary: "OBJECT FREQ is missing." },
    ]);
    expect(resultOf(report, "set-keepttl")).toMatchObject({ status: "unchecked", reason: "it needs COPY" });
  });

  test("do not blame expiry for a command that is as wrong on a missing key", () => {
    const wrong = [{ reply: "" }, { reply: null }];
    const report = judged({
      missing: wrong,
      expired: [...wrong, { rule: "expired-reads-as-missing", control: "missing" }],
    });
    expect(listed(report)).toEqual(["contract ordinary-replies 2"]);
    expect(resultOf(report, "expired-reads-as-missing").status).toBe("unchecked");
  });

  test("have one for each field with a rule of its own, unless the command was refused", () => {
    const right = { reply: "OK", keyspace_hits: 1 };
    expect(listed(judged({ [KEEPTTL]: [right, { reply: null, keyspace_hits: 0 }] }))).toHaveLength(2);
    expect(listed(judged({ [KEEPTTL]: [right, { ...error("ERR no"), keyspace_hits: 0 }] }))).toHaveLength(1);
  });

  test("show a typical case, and not the exception", () => {
    const usual = [600, -1, { rule: "persist" }];
    const [finding] = judged({ odd: [600, -2, { rule: "persist" }], a: usual, b: usual }).findings;
    expect(finding.rows.map(({ observation }) => observation)).toEqual(["a", "odd", "b"]);
  });

  test("stay the same when observations are renamed and the rules shuffled", () => {
    const renamed = Object.fromEntries(
      Object.entries(MIXED).map(([name, values], at) => [`case ${at}`, [...values, bearingOf(name)]]),
    );
    const other = judge([runWith(renamed)], [], RULES.toReversed());
    expect([listed(other), other.pairs[0].scores]).toEqual([
      listed(judged(MIXED)),
      judged(MIXED).pairs[0].scores,
    ]);
  });

  test("mark the step that differs, whatever waits and clocks do", () => {
    const side = (target, ttl, transcript) => {
      const trial = trialOf(target, { [KEEPTTL]: ttl }, { scenario, transcript });
      return {
        ...trial,
        observations: [
          { ...trial.observations[0], rule: "set-keepttl", steps: transcript.map((_, at) => at) },
        ],
      };
    };
    const oracle = side(0, 600, [
      ["SET k v PXAT 1800000000001", "OK"],
      ["PTTL o", "9998"],
      ["TTL k", "600"],
      ["GET k", "v"],
    ]);
    const subject = side(1, -1, [
      ["# wait 3 ms", ""],
      ["SET k v PXAT 1800000000002", "OK"],
      ["PTTL o", "9999"],
      ["TTL k", "-1"],
      ["GET k", "v"],
    ]);
    expect(judge([runOf([oracle, subject])], [], RULES).findings[0].example).toEqual([
      { command: "# wait 3 ms" },
      { command: "SET k v PXAT 1800000000002" },
      { command: "PTTL o" },
      { command: "TTL k", answers: ["600", "-1"] },
    ]);
  });
});

describe("a rule", () => {
  test("is not kept by what a faulty server would pass too, and a run with no other exits 2", () => {
    const report = judged({ [KEEPTTL]: [{ keyspace_hits: 0 }, { keyspace_hits: 0 }, { isWeak: true }] });
    expect(report.pairs[0].rules.filter(({ status }) => status !== "unchecked")).toEqual([]);
    expect([report.exitCode, report.headline]).toEqual([2, expect.stringContaining("no rule was checked")]);
  });

  test("is still broken by that", () => {
    expect(resultOf(judged({ [KEEPTTL]: [1, 2, { isWeak: true }] }), "set-keepttl").status).toBe("broken");
  });

  test.each([1, 2])("is unchecked where its need is not met, whatever the value (%i)", (value) => {
    const report = judged({ [KEEPTTL]: [1, value, {}, { unmet: { "set-keepttl": "it needs luck" } }] });
    expect(resultOf(report, "set-keepttl")).toMatchObject({ status: "unchecked", reason: "it needs luck" });
  });
});

describe("a level", () => {
  test("has a score out of all its rules", () => {
    const all = (wanted) => RULES.filter(({ level }) => level === wanted).length;
    expect(judged(MIXED).pairs[0].scores).toEqual([
      { level: "contract", kept: 3, broken: 1, unchecked: all("contract") - 4 },
      { level: "detail", kept: 0, broken: 2, unchecked: all("detail") - 2 },
      { level: "internals", kept: 0, broken: 0, unchecked: all("internals") },
    ]);
  });

  test("fails on nothing deeper", () => {
    const { [KEEPTTL]: _, ...details } = MIXED;
    expect(judged(details, { level: "contract" })).toMatchObject({ exitCode: 0, findings: [] });
    expect(judged(details, { level: "detail" }).exitCode).toBe(1);
    expect(listed(judged(MIXED, { level: "contract" }))).toEqual(["contract set-keepttl 1"]);
  });
});

describe("a known divergence", () => {
  const entry = { scenario, observation: KEEPTTL, reason: "on purpose" };
  const exitCode = (value, known, rest = {}, check = undefined) =>
    judged({ [KEEPTTL]: [0, value] }, { known: [known], ...rest }, check).exitCode;

  test("holds only for its value, give or take the margin", () => {
    expect([11, 12].map((value) => exitCode(value, { ...entry, value: 11 }))).toEqual([0, 1]);
    expect([12, 400].map((value) => exitCode(value, { ...entry, value: 11 }, {}, within(5)))).toEqual([0, 1]);
    expect([null, 3].map((value) => exitCode(value, { ...entry, value: null }))).toEqual([0, 1]);
  });

  test("may be intermittent", () => {
    expect([0, 11, 400].map((value) => exitCode(value, { ...entry, value: 11, intermittent: true }))).toEqual(
      [0, 0, 1],
    );
  });

  test("may cover a rule, up to a number of observations, and is stale once a whole run keeps it", () => {
    const rule = { rule: "set-keepttl", reason: "on purpose" };
    expect([
      exitCode(1, rule),
      exitCode(1, { ...rule, observations: 0 }),
      exitCode(1, { ...rule, rule: "getex" }),
    ]).toEqual([0, 1, 1]);
    expect([exitCode(0, rule), exitCode(0, rule, { isWhole: true })]).toEqual([0, 1]);
  });

  test.each([false, true])("is written so that each of several runs passes (by rule: %s)", (isByRule) => {
    const runs = [1, 0, 2].map((value, index) =>
      runWith(
        {
          ...MIXED,
          GETEX: [0, value, { rule: "getex" }],
          COPY: [1, 0, { rule: "persist" }, { missing: ["COPY"] }],
        },
        { startedAt: `run ${index}`, isWhole: true },
      ),
    );
    const { known, knownFrom } = entriesFor(runs, RULES, isByRule);
    expect(runs.map((run) => judge([{ ...run, known, knownFrom }], [], RULES).exitCode)).toEqual([0, 0, 0]);
    expect(JSON.stringify(known).match(/"intermittent"|\w\?"/g)).toHaveLength(1);
  });
});

describe("a known file", () => {
  const reason = "on purpose";
  const kept = { a: [1, 1] };
  const unmet = { ...kept, [KEEPTTL]: [1, 1, {}, { unmet: { "set-keepttl": "it needs CONFIG SET" } }] };
  const listing = { known: [{ unchecked: "set-keepttl", reason }], knownFrom: "whole" };

  test("fails the run when a rule can no longer be checked, unless it is of a format that lists none", () => {
    expect(judged(unmet, { knownFrom: "whole" })).toMatchObject({
      exitCode: 1,
      lost: [{ rule: { id: "set-keepttl" } }],
    });
    expect([judged(unmet, listing).exitCode, judged(unmet).exitCode]).toEqual([0, 0]);
  });

  test("from a whole run does not hold a part of one to a rule that other scenarios check", () => {
    const exitCode = (knownFrom) => judged(unmet, { knownFrom, leftOut: ["set-keepttl"] }).exitCode;
    expect([exitCode("whole"), exitCode("part")]).toEqual([0, 1]);
  });

  test("keeps its reasons when it is written anew", () => {
    expect(entriesFor([runWith(unmet, listing)], RULES, false).known).toEqual(listing.known);
  });

  test("is stale once such a rule is checked", () => {
    expect(judged({ [KEEPTTL]: [1, 1] }, listing)).toMatchObject({ exitCode: 1, stale: listing.known });
  });

  test("lists missing commands once, and no others pass with them", () => {
    const known = [{ missing: ["COPY", "MOVE"], reason }];
    const lacking = (name) => [1, 0, {}, { missing: [name] }];
    expect(judged({ ...kept, b: lacking("COPY DB") }, { known }).exitCode).toBe(0);
    expect(judged({ b: lacking("COPY"), c: lacking("DUMP") }, { known }).findings).toMatchObject([
      { missing: ["DUMP"], isKnown: false },
      { missing: ["COPY"], isKnown: true },
    ]);
    expect(judged({ MOVE: [1, 1] }, { known }).stale).toEqual([{ missing: ["MOVE"], reason }]);
  });
});

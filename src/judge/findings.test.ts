import { describe, expect, test } from "vitest";
import { RULES } from "../../suites/rules/index.ts";
import { within } from "../core/index.ts";
import { runOf, trialOf } from "../testing/runs.ts";
import { entriesFor } from "./first-known.ts";
import { judge } from "./judge.ts";

const scenario = "ttl-commands/strings-effects";
const KEEPTTL = "SET key new KEEPTTL, on live string";

/** Each case is the oracle's value and the subject's. */
const runWith = (cases, rest = {}, check = undefined) =>
  runOf(
    [0, 1].map((side) =>
      trialOf(
        side,
        Object.fromEntries(Object.entries(cases).map(([name, values]) => [name, values[side]])),
        { scenario },
        check,
      ),
    ),
    rest,
  );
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

  test("have one for a missing command, even where it was only to set something up", () => {
    const values = (ttl) => ({ [KEEPTTL]: ttl, "GETEX key, on expired string": ttl });
    const sides = [
      trialOf(0, values(1), { scenario, transcript: [["COPY a b", "1"]] }),
      trialOf(1, values(2), { scenario, transcript: [["COPY a b", "(error) ERR unknown command"]] }),
    ];
    expect(judge([runOf(sides)], [], RULES).findings).toMatchObject([
      { summary: "COPY is missing.", rows: [{}, {}] },
    ]);
  });

  test("do not blame expiry for a command that is as wrong on a missing key", () => {
    const wrong = [{ reply: "" }, { reply: null }];
    const report = judged({
      "GETRANGE key 0 0, on a missing key": wrong,
      "GETRANGE key 0 0, on expired string": wrong,
    });
    expect(listed(report)).toEqual(["contract ordinary-replies 2"]);
  });

  test("mark the step that differs, whatever waits and clocks do", () => {
    const side = (target, ttl, transcript) => {
      const trial = trialOf(target, { [KEEPTTL]: ttl }, { scenario, transcript });
      return { ...trial, observations: [{ ...trial.observations[0], steps: transcript.map((_, at) => at) }] };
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

describe("a level", () => {
  test("has a score", () => {
    expect(judged(MIXED).pairs[0].scores).toEqual([
      { level: "contract", kept: 4, checked: 5 },
      { level: "detail", kept: 0, checked: 2 },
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
        { ...MIXED, "GETEX key, on live string": [0, value] },
        { startedAt: `run ${index}`, isWhole: true },
      ),
    );
    const known = entriesFor(runs, RULES, isByRule);
    expect(runs.map((run) => judge([{ ...run, known }], [], RULES).exitCode)).toEqual([0, 0, 0]);
    expect(known.filter(({ intermittent }) => intermittent)).toHaveLength(1);
  });
});

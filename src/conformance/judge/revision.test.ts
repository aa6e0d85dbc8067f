import { describe, expect, test } from "vitest";
import { runOf, trialOf } from "../../dev/testing/runs.ts";
import { knownToJson, parseKnown } from "../record/known.ts";
import { revisedText } from "../record/known-text.ts";
import { judge } from "./judge.ts";
import { entriesFor, revisionOf } from "./revision.ts";

/** For each scenario, the subject's values. The oracle's are all 0, and a name's first letter is its rule. */
function runWith(scenarios, rest = {}) {
  const trials = Object.entries(scenarios).flatMap(([scenario, values]) =>
    [0, 1].map((side) => {
      const trial = trialOf(side, values, { scenario });
      const observations = trial.observations.map((it) => ({
        ...it,
        rule: it.name[0],
        value: side === 0 ? 0 : it.value,
        missing: side === 1 && it.value === "missing" ? [it.name] : undefined,
        unmet: side === 1 && it.value === "unmet" ? { [it.name[0]]: "it needs more" } : undefined,
      }));
      return { ...trial, observations };
    }),
  );
  const notes = Object.entries(scenarios).map(([id, values]) => ({
    id,
    rules: Object.keys(values).map((name) => name[0]),
  }));
  return runOf(trials, { scenarios: notes, ...rest });
}

const BOTH = { "s/one": { a1: 1, a2: 2, a3: 0, b1: 1 }, "s/two": { a4: 4 } };
const withOne = (values) => ({ ...BOTH, "s/one": { ...BOTH["s/one"], ...values } });
const written = (...runs) =>
  knownToJson(
    entriesFor(
      runs.map((it) => runWith(it)),
      [],
      false,
    ),
  );
const opened = (text) => parseKnown("known.json", text);
const judged = (scenarios, text) => {
  const { known, knownFrom } = opened(text);
  return judge([runWith(scenarios, { known, knownFrom })], []);
};
const revised = (text, ...runs) =>
  revisedText(
    opened(text),
    revisionOf(
      opened(text),
      runs.map((it) => runWith(it)),
      [],
      false,
    ),
  );

describe("a finding's entry", () => {
  const text = written(BOTH);

  test("is one for all its observations, and holds for a part of the run", () => {
    expect(opened(text).known.map(({ rule }) => rule)).toEqual(["a", "b"]);
    expect([BOTH, { "s/two": BOTH["s/two"] }].map((it) => judged(it, text).exitCode)).toEqual([0, 0]);
  });

  test.each([
    ["a further observation", { a3: 1 }, "a3"],
    ["another value", { a2: 3 }, "a2"],
  ])("does not hide %s, which alone is shown", (_, values, name) => {
    const { exitCode, findings } = judged(withOne(values), text);
    const shown = findings.filter(({ isKnown }) => !isKnown).flatMap(({ rows }) => rows);
    expect([exitCode, ...shown.map(({ observation }) => observation)]).toEqual([1, name]);
  });

  test("fails the run once one observation is fixed, but not if that could not be tried", () => {
    expect(judged(withOne({ a2: 0 }), text)).toMatchObject({ exitCode: 1, stale: [{ rule: "a" }] });
    expect(judged(withOne({ a2: "unmet" }), text).exitCode).toBe(0);
  });

  test("lets a time move that the oracle does not have", () => {
    const timed = written(withOne({ a2: 36000 }));
    expect([35999, 18000].map((a2) => judged(withOne({ a2 }), timed).exitCode)).toEqual([0, 1]);
  });

  test("from several runs lets vary only what varied", () => {
    const merged = written(BOTH, withOne({ a1: 0, a2: 5 }));
    const exitCodes = [{ a1: 0 }, { a2: 9 }, { a1: 9 }, { a2: 0 }].map(
      (values) => judged(withOne(values), merged).exitCode,
    );
    expect(exitCodes).toEqual([0, 0, 1, 1]);
  });

  test("that an earlier release wrote still holds", () => {
    const stored = `{"format": 3, "divergences": [
      {"rule": "a", "cause": "5fx75b", "seen": {"s/two": "5hcwg60i"}, "reason": "later"}]}`;
    expect(judged({ "s/two": BOTH["s/two"] }, stored).exitCode).toBe(0);
  });

  test("is refused with the cause if its marks are damaged", () => {
    expect(() => opened(text.replace('"s/two": "', '"s/two": "x'))).toThrow(/divergences\[0\].*marks/);
  });
});

describe("a file that is brought up to date", () => {
  const text = `// ours\n${written(BOTH)}`.replace(
    '"It is not fixed yet.",',
    "'#12', /* soon */ ticket: 12,",
  );

  test("stays as it is if nothing changed, or if its scenarios were not run", () => {
    expect([revised(text, BOTH), revised(text, { "s/three": { a5: 0 } })]).toEqual([text, text]);
  });

  test("drops what is fixed, takes in what is new, and keeps what the user wrote", () => {
    const now = withOne({ a1: 0, a2: 7, a3: 1, b1: 0, c1: 1 });
    const next = revised(text, { "s/one": now["s/one"] });
    expect(next).toMatch(/^\/\/ ours\n.*'#12', \/\* soon \*\/ ticket: 12,/s);
    expect(opened(next).known.map(({ rule }) => rule)).toEqual(["a", "c"]);
    expect([judged(now, next).exitCode, judged(BOTH, next).exitCode]).toEqual([0, 1]);
  });

  test.each([1, 2, 3])("may have format %i, and any layout", (format) => {
    const entry = (name, value) =>
      `{scenario: "s/one", observation: "${name}", value: ${value}, reason: "r-${name}"}`;
    const old = `{format: ${format}, divergences: [ // first\r\n${entry("a3", "3 /* inner */")}, ${entry("a1", 9)},
      {scenario: "s/other", observation: "x", reason: "elsewhere"}, {missing: ["GET", "DUMP"], reason: "later"},
      ${entry("GET", 1)} // last\r\n]}`;
    const now = withOne({ GET: 0, DUMP: "missing", u1: "unmet", v1: "unmet" });
    const next = revised(old, now);
    expect(next).toMatch(/first.*inner.*last/s);
    expect(opened(next).known).toMatchObject([
      { observation: "a1", value: 1, reason: "r-a1" },
      { reason: "elsewhere" },
      { missing: ["DUMP"], reason: "later" },
      ...["a", "b"].map((rule) => ({ rule })),
      ...["D", "u", "v"].map((unchecked) => ({ unchecked })),
    ]);
    expect(next).toContain('"rule": ["D", "u", "v"]');
    expect(revised(next, now)).toBe(next);
  });

  test("keeps its unchecked rules in one list", () => {
    const old = written({ "s/one": { a1: 0, u1: "unmet", v1: "unmet" } });
    const next = revised(old, { "s/one": { a1: 0, u1: 0, v1: "unmet", w1: "unmet" } });
    expect(next).toBe(old.replace('["u", "v"]', '["v", "w"]'));
  });
});

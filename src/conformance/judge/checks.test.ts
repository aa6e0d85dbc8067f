import fc from "fast-check";
import { expect, test } from "vitest";
import { distribution, errorPrefix, exact, expecting, shift, unordered, within } from "../../core/index.ts";
import { applyCheck } from "./checks.ts";

const around = (centre, spread, count = 20) =>
  Array.from({ length: count }, (_, index) => centre + spread * (index / (count - 1) - 0.5));

test.each([
  ["exact tells a number from its digits", exact, [1], ["1"], "diverge"],
  ["exact minds order", exact, [["a", "b"]], [["b", "a"]], "diverge"],
  ["exact looks at every trial", exact, [1, 1], [1, 2], "diverge"],
  ["unordered ignores order at any depth", unordered, [{ r: ["a", "b"] }], [{ r: ["b", "a"] }], "agree"],
  ["unordered counts repeats", unordered, [["a", "a", "b"]], [["a", "b", "b"]], "diverge"],
  ["an error prefix ignores the rest", errorPrefix(1), [{ error: "OOM a" }], [{ error: "OOM b" }], "agree"],
  ["an error prefix minds its words", errorPrefix(2), [{ error: "ERR a" }], [{ error: "ERR b" }], "diverge"],
  ["an error never agrees with a value", errorPrefix(1), [{ error: "OOM" }], ["OOM"], "diverge"],
  ["a subject is held to what is expected", expecting([]), [[]], [[], ["lost"]], "diverge"],
  ["a wrong oracle does not accuse a right subject", expecting([]), [["lost"]], [[]], "agree"],
  ["the oracle's very fault is excused", expecting({}), [{ lost: 1, moved: 2 }], [{ lost: 1 }], "agree"],
  ["the oracle's fault excuses no other", expecting({}), [{ lost: 1 }], [{ lost: 1, moved: 2 }], "diverge"],
  ["a margin includes its edge", within(2), [10], [12], "agree"],
  ["past a margin diverges", within(2), [10], [12.1], "diverge"],
  ["an error is not within any margin", within(99), [1], [{ error: "ERR" }], "diverge"],
  [
    "errors on both sides are no agreement",
    within(99),
    [{ error: "ERR" }],
    [{ error: "ERR" }],
    "inconclusive",
  ],
  [
    "an interval inside the margin agrees",
    distribution(0.03),
    around(0.9, 0.02),
    around(0.91, 0.02),
    "agree",
  ],
  ["an interval outside it diverges", distribution(0.03), around(0.9, 0.02), around(0.8, 0.02), "diverge"],
  [
    "an interval across it is inconclusive",
    distribution(0.03),
    around(0.9, 0.3),
    around(0.9, 0.3),
    "inconclusive",
  ],
  ["too few trials decide nothing", distribution(0.03), [1, 1, 1], [1, 1, 1], "inconclusive"],
])("%s", (_, check, oracle, subject, status) => {
  expect(applyCheck(check, oracle, subject).status).toBe(status);
});

test("the interval for 20 trials a side ends at the tabled rank of the Mann–Whitney test", () => {
  // The 400 differences are 1 to 400, and the two-sided 1% critical value of U is 105.
  const sample = Array.from({ length: 20 }, (_, index) => 20 * (index + 1));
  const baseline = Array.from({ length: 20 }, (_, index) => index);
  expect(shift(sample, baseline)).toEqual({ estimate: 200.5, low: 106, high: 295 });
});

test("moving a sample moves its interval by as much", () => {
  const sample = fc.array(fc.integer({ min: 0, max: 1000 }), { minLength: 8, maxLength: 20 });
  const property = fc.property(sample, sample, fc.integer({ min: 1, max: 50 }), (a, b, by) => {
    const { estimate, low, high } = shift(a, b);
    expect(
      shift(
        a.map((value) => value + by),
        b,
      ),
    ).toEqual({ estimate: estimate + by, low: low + by, high: high + by });
  });
  fc.assert(property, { seed: 1 });
});

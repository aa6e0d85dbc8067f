import { isDeepStrictEqual } from "node:util";
import { median } from "simple-statistics";
import { figure } from "../core/figures.ts";
import { type Check, isErrorReply, type Value } from "../core/observation.ts";
import { shift } from "../core/statistics.ts";

export interface Ruling {
  readonly status: "agree" | "diverge" | "inconclusive";
  readonly oracle: Value;
  readonly subject: Value;
  readonly margin?: number;
  readonly detail: string;
}

/** Applies `change` from the leaves up. */
function deeply(value: Value, change: (value: Value) => Value): Value {
  if (Array.isArray(value)) return change(value.map((item) => deeply(item, change)));
  if (typeof value !== "object" || value === null) return change(value);
  return change(
    Object.fromEntries(Object.entries(value).map(([field, item]) => [field, deeply(item, change)])),
  );
}

const inTextOrder = (a: Value, b: Value): number =>
  Buffer.compare(Buffer.from(JSON.stringify(a)), Buffer.from(JSON.stringify(b)));

export function canonical(check: Check, value: Value): Value {
  if (check.kind === "unordered")
    return deeply(value, (it) => (Array.isArray(it) ? it.toSorted(inTextOrder) : it));
  if (check.kind !== "error-prefix") return value;
  return deeply(value, (it) =>
    isErrorReply(it) ? { error: it.error.split(" ", check.words).join(" ") } : it,
  );
}

/** Trial by trial; the first that differs is the one reported. */
function compareValues(check: Check, oracle: readonly Value[], subject: readonly Value[]): Ruling {
  const differing = oracle
    .slice(0, subject.length)
    .findIndex(
      (value, trial) => !isDeepStrictEqual(canonical(check, value), canonical(check, subject[trial] ?? null)),
    );
  const shown = Math.max(differing, 0);
  return {
    status: differing < 0 ? "agree" : "diverge",
    oracle: oracle[shown] ?? null,
    subject: subject[shown] ?? null,
    detail: differing > 0 ? `in trial ${differing + 1}` : "",
  };
}

function compareDistributions(
  margin: number,
  oracle: readonly number[],
  subject: readonly number[],
): Pick<Ruling, "status" | "detail"> {
  const { estimate, low, high } = shift(subject, oracle);
  const isInside = low >= -margin && high <= margin;
  const isOutside = low > margin || high < -margin;
  return {
    status: isInside ? "agree" : isOutside ? "diverge" : "inconclusive",
    detail: `difference ${figure(estimate)}, 99% interval ${figure(low)} to ${figure(high)}, from ${oracle.length} and ${subject.length} trials`,
  };
}

const areNumbers = (values: readonly Value[]): values is number[] =>
  values.every((value) => typeof value === "number");

/** Compares one observation, given its value in each trial of each side. */
export function applyCheck(check: Check, oracle: readonly Value[], subject: readonly Value[]): Ruling {
  if (!("margin" in check)) return compareValues(check, oracle, subject);
  const { margin } = check;
  if (!areNumbers(oracle) || !areNumbers(subject)) {
    const oddOne = (values: readonly Value[]): Value =>
      values.reduce((a, b) => (typeof a === "number" ? b : a));
    const status = areNumbers(oracle) ? "diverge" : "inconclusive";
    return {
      status,
      oracle: oddOne(oracle),
      subject: oddOne(subject),
      margin,
      detail: "a number was expected",
    };
  }
  const medians = { oracle: median(oracle), subject: median(subject), margin };
  if (check.kind === "distribution") return { ...medians, ...compareDistributions(margin, oracle, subject) };
  const difference = medians.subject - medians.oracle;
  return {
    ...medians,
    status: Math.abs(difference) <= margin ? "agree" : "diverge",
    detail: `difference ${figure(difference)}`,
  };
}

import { isDeepStrictEqual } from "node:util";
import { median } from "simple-statistics";
import { figure } from "../../core/figures.ts";
import { type Check, exact, expecting, type Value } from "../../core/observation.ts";
import { shift } from "../../core/statistics.ts";
import { canonical, differences } from "./differences.ts";

export interface Ruling {
  readonly status: "agree" | "diverge" | "inconclusive";
  readonly oracle: Value;
  readonly subject: Value;
  readonly margin?: number;
  readonly detail: string;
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

/** The oracle only excuses, and need not be there. A fault of its own may come and go, so any of its trials can. */
function holdToExpected(wanted: Value, oracle: readonly Value[], subject: readonly Value[]): Ruling {
  const isWrong = (value: Value): boolean => differences(exact, wanted, value).length > 0;
  const excuseFor = (value: Value): Value | undefined =>
    oracle.find((excuse) => differences(expecting(wanted), excuse, value).length === 0);
  const failing = subject.findIndex((value) => isWrong(value) && excuseFor(value) === undefined);
  const shown = failing >= 0 ? failing : Math.max(subject.findIndex(isWrong), 0);
  const own = subject[shown] ?? null;
  const isExcused = failing < 0 && isWrong(own);
  const oraclesFault = isExcused ? excuseFor(own) : oracle.find(isWrong);
  const remarks = [
    shown > 0 && `in trial ${shown + 1}`,
    oracle.length === 0 && "judged without the oracle",
    oraclesFault !== undefined &&
      (isExcused ? "the oracle is wrong in the same way" : "the oracle has a fault here"),
  ];
  return {
    status: failing < 0 ? "agree" : "diverge",
    oracle: oraclesFault === undefined ? wanted : oraclesFault,
    subject: own,
    detail: remarks.filter(Boolean).join("; "),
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
  if (check.kind === "expected") return holdToExpected(check.value, oracle, subject);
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

import { deadlineOf, type KeyHistory, NEVER, setsDeadline } from "./operation.ts";

/** One probe may miss a fault, as when the cycle takes the key just before it. */
const PROBES = 10;

/** What a history would have shown of a faulty server. */
export interface Reach {
  /** Keys that all go this much early, or this much late, would have been seen. Infinity if none would. */
  readonly resolutionMs: number;
  /** Whether keys were looked at between a deadline that was put off and the new one. */
  readonly triesRenewals: boolean;
  /** Whether keys were looked at again after they had been found missing or deleted. */
  readonly triesRevivals: boolean;
}

const finest = (errorsMs: readonly number[]): number =>
  errorsMs.toSorted((a, b) => a - b)[PROBES - 1] ?? Infinity;

export function reachOf(histories: readonly KeyHistory[]): Reach {
  const [earlyMs, lateMs]: [number[], number[]] = [[], []];
  let [renewals, revivals] = [0, 0];
  for (const { rounds } of histories) {
    let [deadline, former, isGone] = [NEVER, NEVER, false];
    for (const operation of rounds.flat()) {
      const { action, sight, sentMs, repliedMs } = operation;
      if (sight !== "unknown") {
        if (repliedMs < deadline.earliestMs) earlyMs.push(deadline.latestMs - sentMs);
        if (sentMs > deadline.latestMs) lateMs.push(repliedMs - deadline.earliestMs);
        if (sentMs > former.latestMs && repliedMs < deadline.earliestMs && !isGone) renewals++;
        if (isGone) revivals++;
      }
      isGone ||= sight === "missing";
      if (action === "delete") [deadline, former, isGone] = [NEVER, NEVER, true];
      else if (setsDeadline(operation))
        [deadline, former, isGone] = [deadlineOf(operation), isGone ? NEVER : deadline, false];
    }
  }
  return {
    resolutionMs: Math.max(finest(earlyMs), finest(lateMs)),
    triesRenewals: renewals >= PROBES,
    triesRevivals: revivals >= PROBES,
  };
}

import { SHORT_LIFETIMES_MS, WAIT_MS } from "./step.ts";

/** The steps between two waits go out as one pipeline, and the server ran them between these two times. */
export interface Burst {
  readonly startMs: number;
  readonly endMs: number;
  /** It starts no short lifetime. */
  readonly isQuiet?: boolean;
}

/** After this long, the long lifetimes would round to another whole second. */
const LONGEST_SEQUENCE_MS = 480;

/** Whether every short lifetime that began in `origin` is over during `burst`, or not, as planned. */
function isOnPlan(origin: Burst, burst: Burst, waitsBetween: number): boolean {
  return SHORT_LIFETIMES_MS.every((lifetimeMs) =>
    waitsBetween * WAIT_MS < lifetimeMs
      ? burst.endMs < origin.startMs + lifetimeMs
      : burst.startMs > origin.endMs + lifetimeMs,
  );
}

/** How many bursts ran clear of every possible deadline. From the first that did not, all are void. */
export function soundBursts(bursts: readonly Burst[]): number {
  const firstVoid = bursts.findIndex(
    (burst, index) =>
      burst.endMs - (bursts[0]?.startMs ?? 0) > LONGEST_SEQUENCE_MS ||
      bursts
        .slice(0, index + 1)
        .some((origin, earlier) => !origin.isQuiet && !isOnPlan(origin, burst, index - earlier)),
  );
  return firstVoid < 0 ? bursts.length : firstVoid;
}

/** How much longer than their waits the bursts took. */
export function driftMs(bursts: readonly Burst[]): number {
  const [first, last] = [bursts[0], bursts.at(-1)];
  return first && last ? last.endMs - first.startMs - (bursts.length - 1) * WAIT_MS : 0;
}

const STEPS_A_DOUBLING = 4;
const FIRST_MS = 1000;

/** The times after a trace's end for which memory is worked out: from a second to a little over a year. */
export const HORIZON_MS: readonly number[] = Array.from(
  { length: 25 * STEPS_A_DOUBLING + 1 },
  (_, step) => FIRST_MS * 2 ** (step / STEPS_A_DOUBLING),
);

/** A key that lives longer than this fills memory as one without a TTL does. */
export const LONGEST_LIFE_MS = 365 * 86_400_000;

/** The first step of the horizon by which a key with this TTL has gone. */
export const stepOf = (ttlMs: number): number =>
  Math.max(Math.ceil(STEPS_A_DOUBLING * Math.log2(ttlMs / FIRST_MS)), 0);

/** When memory that follows `curve` from `nowBytes` first passes `limitBytes`; Infinity if not within the horizon. */
export function timeToReach(limitBytes: number, nowBytes: number, curve: readonly number[]): number {
  if (nowBytes > limitBytes) return 0;
  const step = curve.findIndex((bytes) => bytes > limitBytes);
  if (step < 0) return Number.POSITIVE_INFINITY;
  const [fromMs, fromBytes] = [HORIZON_MS[step - 1] ?? 0, curve[step - 1] ?? nowBytes];
  const share = (limitBytes - fromBytes) / ((curve[step] as number) - fromBytes);
  return fromMs + share * ((HORIZON_MS[step] as number) - fromMs);
}

export interface Lifetime {
  readonly label: string;
  readonly ms: number;
}

/** Far enough from a power of two that a slow machine stays on the same side of it, and no whole second. */
const ASIDE_MS = 5321;

const over = (bits: number, unit: "ms" | "s", roughly: string): Lifetime => ({
  label: `a lifetime just over 2^${bits} ${unit} (${roughly})`,
  ms: 2 ** bits * (unit === "s" ? 1000 : 1) + ASIDE_MS,
});

/** A server may keep a lifetime or a deadline in any of these widths, signed or not. */
export const LIFETIMES: readonly Lifetime[] = [
  { label: "a lifetime under a second", ms: 789 },
  over(15, "ms", "33 s"),
  over(16, "ms", "66 s"),
  over(24, "ms", "5 hours"),
  over(16, "s", "18 hours"),
  { label: "a lifetime just under 2^31 ms (25 days)", ms: 2 ** 31 - ASIDE_MS },
  over(31, "ms", "25 days"),
  over(32, "ms", "50 days"),
  over(25, "s", "a year"),
  over(28, "s", "9 years"),
  // Its deadline is past 2038, where 31 bits of seconds end.
  over(30, "s", "34 years"),
  over(31, "s", "68 years"),
  over(32, "s", "136 years"),
  // Past 64 bits of nanoseconds.
  over(45, "ms", "11 centuries"),
];

import { medianSorted } from "simple-statistics";

export interface Shift {
  readonly estimate: number;
  readonly low: number;
  readonly high: number;
}

/** The normal quantile for a two-sided 99%. */
const Z_99 = 2.576;
export const Z_95 = 1.96;

/**
 * The Hodges–Lehmann estimate of how far `sample` lies above `baseline`, with its 99% interval.
 * With too few trials for that confidence (under 5 a side) the interval is unbounded.
 */
export function shift(sample: readonly number[], baseline: readonly number[]): Shift {
  const differences = sample.flatMap((a) => baseline.map((b) => a - b)).sort((a, b) => a - b);
  const pairs = differences.length;
  const spread = Math.sqrt((pairs * (sample.length + baseline.length + 1)) / 12);
  // How many differences lie beyond each end, by the normal approximation to Mann–Whitney's U.
  const beyond = Math.round(pairs / 2 - Z_99 * spread);
  return {
    estimate: medianSorted(differences),
    low: differences[beyond] ?? Number.NEGATIVE_INFINITY,
    high: differences[pairs - 1 - beyond] ?? Number.POSITIVE_INFINITY,
  };
}

/** With fewer readings, not even the lowest and the highest enclose the true median with 95% confidence. */
export const ENOUGH_FOR_A_MEDIAN = 6;

/** The median, with the readings that enclose the true one with 95% confidence. With too few, it is their range. */
export function medianWithInterval(readings: readonly number[]): Shift {
  const sorted = readings.toSorted((a, b) => a - b);
  const beyond = Math.max(0, Math.floor((sorted.length - Z_95 * Math.sqrt(sorted.length)) / 2 - 0.5));
  return {
    estimate: medianSorted(sorted),
    low: sorted[beyond] as number,
    high: sorted.at(-1 - beyond) as number,
  };
}

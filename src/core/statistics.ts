import { medianSorted, probit } from "simple-statistics";

export interface Shift {
  readonly estimate: number;
  readonly low: number;
  readonly high: number;
}

const Z_99 = probit(0.995);

/**
 * The Hodges–Lehmann estimate of how far `sample` lies above `baseline`, with its 99% interval.
 * With too few trials for that confidence (under 6 a side) the interval is unbounded.
 */
export function shift(sample: readonly number[], baseline: readonly number[]): Shift {
  const differences = sample.flatMap((a) => baseline.map((b) => a - b)).sort((a, b) => a - b);
  const pairs = differences.length;
  const spread = Math.sqrt((pairs * (sample.length + baseline.length + 1)) / 12);
  const rank = Math.floor(pairs / 2 - Z_99 * spread);
  return {
    estimate: medianSorted(differences),
    low: differences[rank - 1] ?? Number.NEGATIVE_INFINITY,
    high: differences[pairs - rank] ?? Number.POSITIVE_INFINITY,
  };
}

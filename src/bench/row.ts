import { median } from "simple-statistics";
import { markdownTable } from "../report/markdown.ts";

/** One line of the benchmark's table. */
export interface Row {
  readonly work: string;
  readonly keyfall: string;
  readonly comparedWith: string;
  readonly result: string;
  readonly target: string;
  readonly isMet: boolean;
}

export interface Pair {
  readonly ours: number;
  readonly theirs: number;
  readonly ratio: number;
}

type Measure = () => number | Promise<number>;

/**
 * Medians over rounds in which the two sides take turns to go first, so that a drift in the machine's
 * speed meets both. The first round only warms up.
 */
export async function interleave(rounds: number, ours: Measure, theirs: Measure): Promise<Pair> {
  const pairs: Pair[] = [];
  for (let round = 0; round <= rounds; round++) {
    const [first, second] = round % 2 === 0 ? [ours, theirs] : [theirs, ours];
    const results = [await first(), await second()];
    const [our, their] = (round % 2 === 0 ? results : results.reverse()) as [number, number];
    if (round > 0) pairs.push({ ours: our, theirs: their, ratio: our / their });
  }
  const middle = (field: keyof Pair): number => median(pairs.map((pair) => pair[field]));
  return { ours: middle("ours"), theirs: middle("theirs"), ratio: middle("ratio") };
}

export function perSecond(rate: number): string {
  return `${Number(rate.toPrecision(3)).toLocaleString("en")}/s`;
}

/** A row for a rate that has to reach `minRatio` times another's. */
export function speedRow(work: string, other: string, { ours, theirs, ratio }: Pair, minRatio: number): Row {
  return {
    work,
    keyfall: perSecond(ours),
    comparedWith: `${other}, ${perSecond(theirs)}`,
    result: `${ratio.toFixed(2)}×`,
    target: `≥ ${minRatio}×`,
    isMet: ratio >= minRatio,
  };
}

export const speedTable = (rows: readonly Row[]): string =>
  markdownTable(
    ["work", "keyfall", "compared with", "result", "target", "met"],
    rows.map((row) => [
      row.work,
      row.keyfall,
      row.comparedWith,
      row.result,
      row.target,
      row.isMet ? "yes" : "no",
    ]),
  );

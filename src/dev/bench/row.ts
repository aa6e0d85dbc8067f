import { median } from "simple-statistics";
import { markdownTable } from "../../conformance/report/markdown.ts";
import { significant } from "../../core/figures.ts";

/** One line of the benchmark's table. */
export interface Row {
  readonly work: string;
  readonly keyfall: string;
  readonly comparedWith: string;
  readonly result: string;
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

const rough = (value: number): string => significant(value).toLocaleString("en");
const perSecond = (rate: number): string => `${rough(rate)}/s`;
const nanoseconds = (time: number): string => `${rough(time)} ns`;

const rowIn =
  (unit: (value: number) => string) =>
  (work: string, other: string, { ours, theirs, ratio }: Pair): Row => ({
    work,
    keyfall: unit(ours),
    comparedWith: `${other}, ${unit(theirs)}`,
    result: `${ratio.toFixed(2)}×`,
  });

export const speedRow = rowIn(perSecond);
export const timeRow = rowIn(nanoseconds);

export const speedTable = (rows: readonly Row[]): string =>
  markdownTable(
    ["work", "keyfall", "compared with", "ratio"],
    rows.map((row) => [row.work, row.keyfall, row.comparedWith, row.result]),
  );

import { figure, percent, significant } from "../../core/figures.ts";
import type { Shift } from "../../core/statistics.ts";
import { column, type TextColumn, wordColumn } from "../../output/text-table.ts";
import { type BenchmarkResult, type Standing, WINNING_MARGIN } from "../judge/benchmarks.ts";

export const rough = (value: number): string => figure(significant(value));

const withInterval = ({ estimate, low, high }: Shift, text: (value: number) => string): string =>
  `${text(estimate)} (${text(low)}–${text(high)})`;

export const HOW_TO_READ =
  "The servers take turns, and those that keyfall starts get a fresh process in each round. A figure is the median of the rounds, with its 95% interval. " +
  `A server is marked best only if it beats every other real server by more than ${percent(WINNING_MARGIN)}, over the whole interval of their ratio.`;

export const titleOf = ({ measure, unit }: BenchmarkResult): string => `${measure} (${unit})`;

export const definitionOf = ({ definition, better }: BenchmarkResult): string =>
  definition
    ? `${definition} ${better === "higher" ? "Higher" : "Lower"} is better.`
    : "An earlier release recorded this in one process for each server, so its interval leaves out the noise between processes.";

export const standingColumns = ({ baseline, unit }: BenchmarkResult): TextColumn<Standing>[] => [
  wordColumn("server", ({ label, isWinner }) => (isWinner ? `${label} (best)` : label)),
  column(unit, ({ value }) => withInterval(value, rough)),
  column("ratio", ({ label, ratio }) => {
    if (!ratio) return "";
    return label === baseline?.label ? "1" : withInterval(ratio, (value) => value.toFixed(2));
  }),
  column("rounds", ({ rounds }) => String(rounds)),
];

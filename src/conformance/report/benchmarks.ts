import { figure, significant } from "../../core/figures.ts";
import { groupsOf } from "../../core/group-by.ts";
import type { BenchmarkRow } from "../judge/report.ts";

const rough = (value: number): string => figure(significant(value));

/** A header, then a row for each measure with a cell for each target. */
export function benchmarkTable(benchmarks: readonly BenchmarkRow[]): [header: string[], ...rows: string[][]] {
  const targets = [...new Set(benchmarks.map(({ target }) => target))];
  const rows = groupsOf(benchmarks, ({ measure }) => measure).map((same) => [
    `${same[0].measure} (${same[0].unit})`,
    ...targets.map((name) => {
      const row = same.find(({ target }) => target === name);
      return row ? `${rough(row.value)} (${rough(row.low)}–${rough(row.high)})` : "";
    }),
  ]);
  return [["measure", ...targets], ...rows];
}

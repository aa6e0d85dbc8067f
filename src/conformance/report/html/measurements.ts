import { groupsOf } from "../../../core/group-by.ts";
import { type Child, h } from "../../../output/html/dom.ts";
import { disclosure, numberColumn, table } from "../../../output/html/page.ts";
import { barChart } from "../../../output/html/plot.ts";
import type { Report, ThroughputRow } from "../../judge/report.ts";
import { benchmarkTable } from "../benchmarks.ts";

export function throughputList(throughput: readonly ThroughputRow[]): Child[] {
  return groupsOf(throughput, (row) => row.oracle).map((rows, index, all) => {
    const charts = groupsOf(rows, (row) => row.pipeline).map((same) => {
      const bars = same.map((row) => ({
        group: row.workload,
        series: `${row.target} (${row.role})`,
        value: row.opsPerSecond,
      }));
      return h(
        "figure",
        barChart(`Pipeline of ${same[0].pipeline}`, "operations a second, through one client", bars),
      );
    });
    const figures = table<ThroughputRow>(
      [
        { title: "Workload", cell: (row) => row.workload },
        { title: "Target", cell: (row) => row.target },
        numberColumn("Pipeline", (row) => row.pipeline),
        numberColumn("Operations a second", (row) => row.opsPerSecond),
        numberColumn("p50, ms", (row) => row.p50Ms),
        numberColumn("p99, ms", (row) => row.p99Ms),
        numberColumn("Ratio to oracle, by server CPU", (row) => row.ratioToOracle),
        numberColumn("From", (row) => row.ratioLow),
        numberColumn("To", (row) => row.ratioHigh),
      ],
      rows,
    );
    const content = [h("div.plots", charts), disclosure(false, "Figures", figures)];
    return all.length === 1 ? content : disclosure(index === 0, `Beside ${rows[0].oracle}`, content);
  });
}

export function benchmarkList({ benchmarks }: Report): Child[] {
  const [header, ...rows] = benchmarkTable(benchmarks);
  const columns = header.map((title, at) => ({ title, isNumber: at > 0, cell: (row: string[]) => row[at] }));
  return rows.length > 0
    ? [table(columns, rows), h("p.faint", "Each cell is a median, with its 95% interval.")]
    : [];
}

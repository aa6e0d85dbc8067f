import { type Child, h } from "../../../output/html/dom.ts";
import { type Interval, intervalChart } from "../../../output/html/interval-chart.ts";
import { disclosure, numberColumn, table } from "../../../output/html/page.ts";
import type { BenchmarkResult } from "../../judge/benchmarks.ts";
import type { Report, ThroughputRow } from "../../judge/report.ts";
import { definitionOf, HOW_TO_READ, rough, standingColumns, titleOf } from "../benchmarks.ts";

function chartOf(result: BenchmarkResult): Element {
  const areRatios = result.standings.every(({ ratio }) => ratio);
  const rows = result.standings.map(
    ({ label, value, ratio, isWinner, isEngine }): Interval => ({
      ...((areRatios && ratio) || value),
      name: label,
      text: `${rough(value.estimate)}${isWinner ? " best" : ""}`,
      tone: isWinner ? "best" : isEngine ? "faint" : "plain",
    }),
  );
  return intervalChart(
    titleOf(result),
    areRatios ? `ratio to ${result.baseline?.label}` : result.unit,
    rows,
    areRatios,
  );
}

const figureOf = (result: BenchmarkResult): HTMLElement =>
  h(
    "figure",
    chartOf(result),
    h("figcaption", definitionOf(result)),
    disclosure(false, "Figures", table(standingColumns(result), result.standings)),
  );

function clientsView(throughput: readonly ThroughputRow[]): HTMLElement {
  const columns = [
    { title: "Workload", cell: (row: ThroughputRow) => row.workload },
    { title: "Target", cell: (row: ThroughputRow) => row.target },
    numberColumn<ThroughputRow>("Pipeline", (row) => row.pipeline),
    numberColumn<ThroughputRow>("Operations a second", (row) => row.opsPerSecond),
    numberColumn<ThroughputRow>("p50, ms", (row) => row.p50Ms),
    numberColumn<ThroughputRow>("p99, ms", (row) => row.p99Ms),
  ];
  return disclosure(
    false,
    "What the client saw",
    h("p.faint", "One Node client limits these rates. A latency is that of a whole pipeline."),
    table(columns, throughput),
  );
}

export const benchmarkList = ({ benchmarks, throughput }: Report): Child[] => [
  benchmarks.some(({ definition }) => definition) && h("p", HOW_TO_READ),
  benchmarks.length > 0 && h("div.plots", benchmarks.map(figureOf)),
  throughput.length > 0 && clientsView(throughput),
];

import type { PlotPoint } from "../../../core/chart.ts";
import { figure } from "../../../core/figures.ts";
import { groupsOf } from "../../../core/group-by.ts";
import { type Child, h } from "../../../output/html/dom.ts";
import { disclosure, table } from "../../../output/html/page.ts";
import { lineChart } from "../../../output/html/plot.ts";
import type { KeyFigure, PairSummary, PlotData, Report } from "../../judge/report.ts";
import { valueText } from "../values.ts";

const MAX_LISTED_POINTS = 40;

const distinct = <T>(values: readonly T[]): T[] => [...new Set(values)];

/** A column for each target, so that its values can be read. */
function byTarget<Row extends { readonly target: string }>(
  title: string,
  rows: readonly Row[],
  nameOf: (row: Row) => string,
  textOf: (row: Row) => string,
): HTMLElement {
  const columns = distinct(rows.map(({ target }) => target)).map((target) => ({
    title: target,
    isNumber: true,
    cell(same: Row[]): Child {
      const own = same.find((row) => row.target === target);
      return own ? textOf(own) : "not run";
    },
  }));
  return table<Row[]>(
    [{ title, cell: ([first]) => first && nameOf(first) }, ...columns],
    groupsOf(rows, nameOf),
  );
}

/** A curve has too many points for a table, and each side has its own. */
function pointTable({ x, y, points }: PlotData): Child {
  const nameOf = (point: PlotPoint): string => `${point.line}, ${x.label} ${figure(point.x)}`;
  const isCurve = groupsOf(points, (point) => point.target).some((own) => own.length > MAX_LISTED_POINTS);
  const isShared = groupsOf(points, nameOf).every(
    (same) => same.length === distinct(points.map(({ target }) => target)).length,
  );
  return (
    !isCurve &&
    isShared &&
    disclosure(
      false,
      "Figures",
      byTarget(y.label, points, nameOf, (point) => figure(point.y)),
    )
  );
}

function plotFigure(plot: PlotData, absent: readonly string[]): HTMLElement {
  const hasIntervals = plot.points.some(({ low }) => low !== undefined);
  const caption = [plot.about, hasIntervals && "Bars are 95% intervals of the mean."];
  return h(
    "figure",
    lineChart(plot),
    h("figcaption", caption.filter(Boolean).join(" ")),
    absent.map((remark) => h("p.notice", remark)),
    pointTable(plot),
  );
}

/** The pair's part of a plot: more than two targets in one cannot be read. */
function plotOfPair(report: Report, { oracle, subject }: PairSummary, plot: PlotData): Child {
  const points = distinct([oracle, subject]).flatMap((name) =>
    plot.points.filter(({ target }) => target === name),
  );
  if (points.length === 0) return false;
  const absent = [oracle, subject]
    .filter((name) => !points.some(({ target }) => target === name))
    .map((name) => {
      const ending = report.comparisons.find(
        (row) =>
          plot.scenarios.includes(row.scenario) &&
          row.oracle.name === oracle &&
          row.subject.name === subject &&
          row.status !== "agree",
      );
      return `${name} is not drawn (${ending?.detail || "only the engine has this mechanism"}).`;
    });
  return plotFigure({ ...plot, points }, absent);
}

const figureTable = (figures: readonly KeyFigure[]): HTMLElement =>
  byTarget(
    "Observation",
    figures,
    ({ scenario, observation }) => `${scenario.replace(/^.*?\//, "")}: ${observation}`,
    ({ value }) => (typeof value === "number" ? figure(value) : valueText(value)),
  );

/** Each suite's key figures and plots. The suites that feature figures come first. */
function experimentsOfPair(report: Report, pair: PairSummary): Child[] {
  const figures = [pair.oracle, pair.subject].flatMap((name) =>
    report.keyFigures.filter(({ target }) => target === name),
  );
  return distinct([...figures, ...report.plots].map(({ suite }) => suite)).flatMap((suite) => {
    const own = figures.filter((it) => it.suite === suite);
    const plots = report.plots
      .filter((plot) => plot.suite === suite)
      .map((plot) => plotOfPair(report, pair, plot));
    if (own.length === 0 && !plots.some(Boolean)) return [];
    return [h("h3", suite), own.length > 0 && figureTable(own), h("div.plots", plots)];
  });
}

export function experimentList(report: Report): Child[] {
  return report.pairs.flatMap((pair, index, all) => {
    const content = experimentsOfPair(report, pair);
    if (all.length === 1 || content.length === 0) return content;
    return [disclosure(index === 0, `${pair.subject} against ${pair.oracle}`, content)];
  });
}

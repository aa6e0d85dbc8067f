import * as Plot from "@observablehq/plot";
import type { LineChart, PlotPoint } from "../../core/chart.ts";
import { figure } from "../../core/figures.ts";
import type { Axis } from "../../core/scenario.ts";
import { printable, shortened } from "../../core/text.ts";
import { document, fill, svg } from "./dom.ts";

interface LegendEntry {
  readonly label: string;
  readonly colour: string;
  readonly dashes?: string;
}

/** On a phone a plot is about 340 pixels wide, where this leaves its text more than 12 high. */
const WIDTH = 360;
const FILE_WIDTH = 500;
const FONT_PX = 13;
/** There is no browser here to measure text. */
export const CHARACTER_PX = 7.2;
const TITLE_CHARACTER_PX = 9;
const ROW_PX = 19;
const SWATCH_PX = 30;
const MAX_LABEL_LENGTH = 60;
const MAX_DOTS_ON_A_LINE = 16;
const INK = "#1c2128";
/** Okabe and Ito's colours, which most colour-blind readers can tell apart, and three more. */
const COLOURS = "#0072b2 #d55e00 #009e73 #cc79a7 #e69f00 #56b4e9 #6f4e9c #8c564b #7f7f7f".split(" ");
const DASHES = ["none", "6 4", "1.5 3.5", "9 3 1.5 3"];
/** Plot's own markers are numbered across the process, so a chart would depend on those drawn before it. */
const INTERVAL_END: Plot.SymbolType = {
  draw(context: CanvasPath): void {
    context.moveTo(-3, 0);
    context.lineTo(3, 0);
  },
};

const cycle = (choices: readonly string[], index: number): string =>
  choices[index % choices.length] as string;
const distinct = <T>(values: readonly T[]): T[] => [...new Set(values)];
const label = (text: string): string => shortened(printable(text), MAX_LABEL_LENGTH);
/** Lines that end between words where they can. */
const wrapped = (text: string, length: number): string[] =>
  text.match(new RegExp(`\\S.{0,${length - 1}}(?=\\s|$)|\\S{${length}}`, "g")) ?? [];
const axisLabel = (text: string): string =>
  wrapped(label(text), Math.floor(WIDTH / CHARACTER_PX) - 11).join("\n");
const compact = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 4 });
export const tickText = (value: number): string => (value < 10_000 ? figure(value) : compact.format(value));
const fitsOn = ({ log }: Axis, value: number): boolean => Number.isFinite(value) && (!log || value > 0);

function scaleOf(axis: Axis, values: readonly number[]): Plot.ScaleOptions {
  const few = distinct(values);
  const ticks = axis.log && few.length <= 8 ? few : 5;

  return {
    label: axisLabel(axis.label),
    type: axis.log ? "log" : "linear",
    ticks,
    tickFormat: tickText,
    labelArrow: "none",
  };
}

/**
 * A colour for each line and a dash pattern for each target; with one line, a colour for each target too.
 * A target without a name stays out of the legend.
 */
export function lineChart({ title, x, y, points: all }: LineChart, width = WIDTH): Element {
  const points = all.filter((point) => fitsOn(x, point.x) && fitsOn(y, point.y));
  const lines = distinct(points.map((point) => point.line));
  const targets = distinct(points.map((point) => point.target));
  const colourOf = (line: number, target: number): string => cycle(COLOURS, lines.length > 1 ? line : target);
  const hasDots = distinct(points.map((point) => point.x)).length <= MAX_DOTS_ON_A_LINE;
  const marks = targets.flatMap((target, t) =>
    lines.flatMap((line, l) => {
      const series = points.filter((point) => point.target === target && point.line === line);
      return seriesMarks(series, colourOf(l, t), t, y, hasDots);
    }),
  );
  const legend: LegendEntry[] = [
    ...(lines.length > 1 ? lines : []).map((line, l) => ({ label: line, colour: colourOf(l, 0) })),
    ...targets.filter(Boolean).map((target, t) => ({
      label: `${hasDots ? (t === 0 ? "● " : "○ ") : ""}${lines.length > 1 ? target : `${target}: ${lines[0]}`}`,
      colour: lines.length > 1 ? INK : colourOf(0, t),
      dashes: cycle(DASHES, t),
    })),
  ];
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  return framed(title, legend, {
    width,
    height: 280,
    marginLeft: 50,
    x: { ...scaleOf(x, xs), labelAnchor: "center", inset: 8 },
    y: { ...scaleOf(y, ys), ticks: 5, grid: true, nice: !y.log },
    marks,
  });
}

function seriesMarks(
  series: PlotPoint[],
  stroke: string,
  target: number,
  y: Axis,
  hasDots: boolean,
): Plot.Markish[] {
  const intervals = series.filter(({ low }) => low !== undefined && fitsOn(y, low));
  // Later targets are rings, so that one at the same place does not hide the first.
  const position = { x: "x", y: "y", stroke };
  return [
    Plot.ruleX(intervals, { x: "x", y1: "low", y2: "high", stroke }),
    ["low", "high"].map((end) => Plot.dot(intervals, { x: "x", y: end, stroke, symbol: INTERVAL_END })),
    Plot.line(series, { ...position, strokeWidth: 1.75, strokeDasharray: cycle(DASHES, target) }),
    hasDots
      ? Plot.dot(series, {
          ...position,
          ...(target === 0 ? { r: 2.5, fill: stroke } : { r: 3 + 2.5 * target, strokeWidth: 1.25 }),
        })
      : null,
  ];
}

/** The title and the legend go inside the picture, so that it stands alone. Plot's own are HTML. */
export function framed(title: string, legend: readonly LegendEntry[], options: Plot.PlotOptions): Element {
  const { width = WIDTH } = options;
  const extraFor = (scale?: Plot.ScaleOptions): number => (String(scale?.label).includes("\n") ? FONT_PX : 0);
  const margins = { marginTop: 30 + extraFor(options.y), marginBottom: 44 + extraFor(options.x) };
  const plot = Plot.plot({ document, width, ...margins, ...options });
  plot.querySelector("style")?.remove();
  const titleLines = wrapped(printable(title), Math.floor(width / TITLE_CHARACTER_PX));
  let [left, top] = [0, (titleLines.length + 1) * ROW_PX + 2];
  const entries = legend.map(({ label: text, colour, dashes = "none" }) => {
    const room = SWATCH_PX + label(text).length * CHARACTER_PX + 12;
    if (left > 0 && left + room > width) [left, top] = [0, top + ROW_PX];
    const lines = wrapped(label(text), Math.floor((width - SWATCH_PX) / CHARACTER_PX));
    const swatch = { x1: 4, x2: SWATCH_PX - 4, y1: -4, y2: -4, stroke: colour, "stroke-width": 2.5 };
    const entry = svg(
      "g",
      { transform: `translate(${left},${top})` },
      svg("line", { ...swatch, "stroke-dasharray": dashes }),
      lines.map((line, row) => svg("text", { x: SWATCH_PX, y: row * ROW_PX }, line)),
    );
    left += room;
    top += Math.max(0, lines.length - 1) * ROW_PX;
    return entry;
  });
  const plotTop = top + 14;
  const height = plotTop + (options.height ?? 0);
  const font = { "font-family": "system-ui, sans-serif", "font-size": FONT_PX, fill: INK, color: INK };
  return svg(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", role: "img", viewBox: `0 0 ${width} ${height}`, ...font },
    svg("title", {}, title),
    svg("rect", { width, height, fill: "white" }),
    titleLines.map((line, row) =>
      svg("text", { x: 4, y: (row + 1) * ROW_PX - 2, "font-size": 15, "font-weight": 600 }, line),
    ),
    entries,
    fill(plot, { y: plotTop, "font-size": FONT_PX }, []),
  );
}

/** One chart as an SVG file. */
export const renderChartSvg = (chart: LineChart): string =>
  `${fill(lineChart(chart, FILE_WIDTH), { width: 1.4 * FILE_WIDTH }, []).outerHTML}\n`;

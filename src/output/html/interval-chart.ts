import * as Plot from "@observablehq/plot";
import { printable, shortened } from "../../core/text.ts";
import { CHARACTER_PX, framed, tickText } from "./plot.ts";

export interface Interval {
  readonly name: string;
  readonly estimate: number;
  readonly low: number;
  readonly high: number;
  /** Written at the row's end. */
  readonly text: string;
  readonly tone: keyof typeof COLOURS;
}

const COLOURS = { best: "#007a59", plain: "#0072b2", faint: "#7f7f7f" };
const ROW_PX = 20;
const MAX_NAME_LENGTH = 24;
const MAX_AXIS_LENGTH = 42;

/** A row for each estimate, with its interval. Ratios get a logarithmic axis and a line at 1. */
export function intervalChart(
  title: string,
  axis: string,
  all: readonly Interval[],
  areRatios: boolean,
): Element {
  const rows = all.map((row, y) => ({ ...row, y, name: shortened(printable(row.name), MAX_NAME_LENGTH) }));
  const ends = rows.flatMap(({ low, high }) => [low, high]);
  const isLog = areRatios && Math.min(...ends) > 0;
  // The least width of the axis keeps noise from looking like a difference.
  const domain = isLog ? [Math.min(0.5, ...ends), Math.max(2, ...ends)] : [0, Math.max(...ends)];
  const [from = 0, to = 0] = domain;
  const factor = Math.max(2, Math.floor(Math.max(to, 1 / from)));
  const colour = ({ tone }: Interval): string => COLOURS[tone];
  const roomFor = (field: "name" | "text"): number =>
    14 + CHARACTER_PX * Math.max(...rows.map((row) => row[field].length));
  return framed(title, [], {
    height: 60 + ROW_PX * rows.length,
    marginTop: 0,
    marginLeft: roomFor("name"),
    marginRight: roomFor("text"),
    x: {
      type: isLog ? "log" : "linear",
      domain,
      inset: 6,
      label: shortened(printable(axis), MAX_AXIS_LENGTH),
      labelAnchor: "right",
      labelArrow: "none",
      ticks: isLog ? [1 / factor, 1, factor].filter((tick) => tick >= from && tick <= to) : 2,
      tickFormat: tickText,
    },
    y: { type: "point", label: null, tickSize: 0, tickFormat: (y: number) => rows[y]?.name },
    color: { type: "identity" },
    marks: [
      areRatios ? Plot.ruleX([1], { strokeOpacity: 0.4 }) : null,
      Plot.ruleY(rows, { y: "y", x1: "low", x2: "high", stroke: colour, strokeWidth: 2 }),
      Plot.dot(rows, { y: "y", x: "estimate", fill: colour, r: 3.5 }),
      Plot.text(rows, { y: "y", text: "text", frameAnchor: "right", textAnchor: "start", dx: 8 }),
    ],
  });
}

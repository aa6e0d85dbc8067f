import * as Plot from "@observablehq/plot";
import { counted, shortened } from "../../../core/text.ts";
import { sizeText } from "../../../core/units.ts";
import { document, fill, h } from "../../../output/html/dom.ts";
import { clockText } from "../findings/finding.ts";
import { isOver } from "../findings/storms.ts";
import type { Inspection } from "../inspection.ts";

const [WIDTH, FONT_PX, BAR_PX] = [620, 13, 42];
const [BLUE, ORANGE, GREY, INK] = ["#0072b2", "#d55e00", "#d8dee4", "#1c2128"];
const [MAX_BARS, MAX_LABELS, MAX_LABEL_LENGTH] = [10, 4, 60];
const TICK_SECONDS = [1, 60, 3600, 86_400, 30 * 86_400, 730 * 86_400];

function figureOf(title: string, caption: string, options: Plot.PlotOptions): Element {
  const plot = Plot.plot({ document, width: WIDTH, ...options });
  plot.querySelector("style")?.remove();
  const style = `background: white; color: ${INK}`;
  fill(plot, { role: "img", "aria-label": title, "font-size": FONT_PX, style }, []);
  return h("figure", h("h3", title), plot, h("figcaption", caption));
}

/** Bars of two parts. Each label lies above its bar, where it has the whole width. */
function stackedBars(
  title: string,
  caption: string,
  colours: readonly [string, string],
  bars: readonly { readonly label: string; readonly parts: readonly [number, number] }[],
): Element {
  const rows = bars.map(({ label, parts: [first, second] }, y) => ({ label, y, first, end: first + second }));
  const place = { y: "y", insetTop: 20, insetBottom: 4 };
  return figureOf(title, caption, {
    height: 10 + BAR_PX * rows.length,
    margin: 5,
    x: { axis: null },
    y: { axis: null, type: "band", padding: 0 },
    marks: [
      Plot.barX(rows, { ...place, x1: 0, x2: "first", fill: colours[0] }),
      Plot.barX(rows, { ...place, x1: "first", x2: "end", fill: colours[1] }),
      Plot.text(rows, { y: "y", text: "label", frameAnchor: "left", dy: -11 }),
    ],
  });
}

export function limitChart({ servers }: Inspection): Element | false {
  const bars = servers.flatMap(({ name, memoryBytes, settings: { maxmemory } }) =>
    maxmemory
      ? {
          label: `${servers.length > 1 ? `${shortened(name, MAX_LABEL_LENGTH)}: ` : ""}${sizeText(memoryBytes)} of ${sizeText(maxmemory)}`,
          parts: [memoryBytes, Math.max(maxmemory - memoryBytes, 0)] as const,
        }
      : [],
  );
  return (
    bars.length > 0 &&
    stackedBars("How full it is", "Blue is in use, and grey is free below maxmemory.", [BLUE, GREY], bars)
  );
}

export function memoryChart({ patterns }: Inspection): Element | false {
  const bars = patterns.slice(0, MAX_BARS).map(({ pattern, bytes, bytesWithoutTtl }) => ({
    label: `${shortened(pattern, MAX_LABEL_LENGTH)}, ${sizeText(bytes)}`,
    parts: [bytes - bytesWithoutTtl, bytesWithoutTtl] as const,
  }));
  return (
    bars.length > 0 &&
    stackedBars(
      "The largest patterns",
      "Blue keys have a TTL, and orange ones have none.",
      [BLUE, ORANGE],
      bars,
    )
  );
}

export function timelineChart({ servers, storms, nowMs }: Inspection): Element | false {
  const secondsTo = (ms: number): number => Math.max((ms - nowMs) / 1000, 1);
  const points = servers.flatMap(({ timeline }, shard) =>
    timeline.map(({ untilMs, peakKeys }) => ({ shard, x: secondsTo(untilMs), y: peakKeys })),
  );
  const spikes = storms
    .filter((storm) => !isOver(storm, nowMs))
    .map(({ atMs, keys, unit, pattern, patterns }) => ({
      x: secondsTo(atMs),
      y: keys,
      label: `${counted(keys, unit)}, ${shortened(pattern, MAX_LABEL_LENGTH / 3)}${patterns.length > 1 ? " and more" : ""}\n${clockText(atMs)}`,
    }));
  if (points.length + spikes.length === 0) return false;
  const lastSeconds = 2 * [...points, ...spikes].reduce((most, { x }) => Math.max(most, x), 60);
  const top = [...points, ...spikes].reduce((most, { y }) => Math.max(most, y), 1);
  const shareOf = (seconds: number): number => Math.log(seconds) / Math.log(lastSeconds);
  const labelled: typeof spikes = [];
  for (const spike of spikes.toSorted((a, b) => b.y - a.y)) {
    const isClear = labelled.every(
      ({ x, y }) => Math.abs(shareOf(x) - shareOf(spike.x)) > 0.6 || y - spike.y > top / 6,
    );
    if (isClear && labelled.length < MAX_LABELS) labelled.push(spike);
  }
  const labels = (textAnchor: "start" | "end"): Plot.Markish =>
    Plot.text(
      labelled.filter(({ x }) => shareOf(x) < 0.5 === (textAnchor === "start")),
      { x: "x", y: "y", text: "label", textAnchor, lineAnchor: "bottom", dy: -6, fill: INK, stroke: "white" },
    );
  return figureOf(
    "When the keys come due",
    "The blue line has the most keys that come due in one second. Each storm is orange, and as high as all its keys. Times are in UTC, and lie closer the further ahead they are.",
    {
      height: 320,
      marginTop: 44,
      marginLeft: 56,
      marginBottom: 44,
      marginRight: 40,
      x: {
        type: "log",
        domain: [1, lastSeconds],
        label: null,
      },
      y: { label: null, grid: true, ticks: 5, tickFormat: "~s", domain: [0, top] },
      marks: [
        // As `text`, because a log scale blanks most of what a `tickFormat` gives.
        Plot.axisX(
          TICK_SECONDS.filter((seconds) => seconds <= lastSeconds),
          {
            text: (seconds: number) =>
              clockText(nowMs + 1000 * seconds).replace(/(.*) (.*):\d+ UTC/, "$2\n$1"),
          },
        ),
        Plot.line(points, { x: "x", y: "y", z: "shard", stroke: BLUE, curve: "step-before" }),
        Plot.ruleX(spikes, { x: "x", y1: 0, y2: "y", stroke: ORANGE, strokeWidth: 3 }),
        labels("start"),
        labels("end"),
      ],
    },
  );
}

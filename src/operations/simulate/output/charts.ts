import type { PlotPoint } from "../../../core/chart.ts";
import { groupsOf } from "../../../core/group-by.ts";
import { percent } from "../../../core/index.ts";
import { h } from "../../../output/html/dom.ts";
import { lineChart } from "../../../output/html/plot.ts";
import { HORIZON_MS, timeToReach } from "../growth/horizon.ts";
import type { Outlook } from "../growth/outlook.ts";
import { unitOf } from "../setting.ts";
import type { Prediction, Sweep } from "../sweep.ts";

const MAX_PATTERNS_DRAWN = 5;
const TIME_UNITS = Object.entries({ days: 86_400_000, hours: 3_600_000, minutes: 60_000, seconds: 1000 });
/** The chart goes on for this many times as long as it takes to show the level, or to pass every limit. */
const SPAN_FACTOR = 1.5;
const SHORTEST_SPAN_MS = 60_000;
/** With more points a line gets no dots. */
const POINTS = 60;

/** One for each combination of the settings besides size and policy. */
export function hitRatioCharts({ predictions, ceiling }: Sweep, best: Prediction | undefined): HTMLElement[] {
  const unit = unitOf(predictions);
  const limited = predictions
    .filter((row) => row.maxmemory > 0)
    .toSorted((a, b) => a.maxmemory - b.maxmemory);
  const point = (row: Prediction, line: string, hitRatio: number, target = "simulated"): PlotPoint => ({
    target,
    line,
    x: row.maxmemory / unit.bytes,
    y: 100 * hitRatio,
  });
  return groupsOf(limited, (row) => `${row.samples} ${row.jitter} ${row.hz} ${row.effort}`).map((rows) => {
    const [{ samples, jitter, policy, hz, effort }] = rows;
    const sizes = rows.filter((row) => row.policy === policy);
    const open = rows.filter(({ isLowerBound }) => isLowerBound).map(({ maxmemory }) => maxmemory);
    const points = [
      ...rows.map((row) => point(row, row.policy, row.hitRatio)),
      ...sizes.map((row) => point(row, "exact LRU", row.exactLruHitRatio)),
      ...(ceiling === undefined ? [] : sizes.map((row) => point(row, "ceiling", ceiling))),
      // A second target is drawn as a ring.
      ...(best && rows.includes(best)
        ? [point(best, best.policy, best.hitRatio, `recommended: ${unit.text(best.maxmemory)}`)]
        : []),
    ];
    const title = [
      `maxmemory-samples ${samples}, ${jitter > 0 ? percent(jitter) : "no"} jitter`,
      hz && `hz ${hz}`,
      effort && `effort ${effort}`,
      open.length > 0 && `lower bounds from ${unit.text(Math.min(...open))} on`,
    ]
      .filter(Boolean)
      .join(", ");
    const x = { label: `maxmemory, ${unit.name}`, log: true };
    return h("figure", lineChart({ title, x, y: { label: "hit ratio, %" }, points }));
  });
}

function bytesAt(timeMs: number, nowBytes: number, curve: readonly number[]): number {
  const step = HORIZON_MS.findIndex((each) => each >= timeMs);
  const [fromMs, fromBytes] = [HORIZON_MS[step - 1] ?? 0, curve[step - 1] ?? nowBytes];
  const share = (timeMs - fromMs) / ((HORIZON_MS[step] as number) - fromMs);
  return fromBytes + share * ((curve[step] as number) - fromBytes);
}

export function growthChart(
  { predictions }: Sweep,
  outlook: Outlook,
  best: Prediction | undefined,
): HTMLElement {
  const unit = unitOf(predictions);
  const limitBytes = best?.maxmemory ?? Math.max(...predictions.map(({ maxmemory }) => maxmemory));
  const tellingMs = Number.isFinite(outlook.levelBytes)
    ? outlook.levelsAfterMs
    : timeToReach(Math.max(limitBytes, 2 * outlook.nowBytes), outlook.nowBytes, outlook.curve);
  const spanMs = Math.min(Math.max(SPAN_FACTOR * tellingMs, SHORTEST_SPAN_MS), HORIZON_MS.at(-2) as number);
  const [timeName, timeMs] = TIME_UNITS.find(([, ms]) => spanMs >= 3 * ms) as [string, number];
  const line = (name: string, bytesOf: (atMs: number) => number): PlotPoint[] =>
    Array.from({ length: POINTS + 1 }, (_, index) => {
      const atMs = (index * spanMs) / POINTS;
      return { target: "", line: name, x: atMs / timeMs, y: bytesOf(atMs) / unit.bytes };
    });
  const points = [
    ...line("used_memory", (atMs) => bytesAt(atMs, outlook.nowBytes, outlook.curve)),
    ...(limitBytes > 0 ? line(best ? "recommended limit" : "largest limit", () => limitBytes) : []),
    ...outlook.trends
      .slice(0, MAX_PATTERNS_DRAWN)
      .flatMap(({ pattern, isCache, nowBytes, curve }) =>
        line(isCache ? `${pattern} (cache)` : pattern, (atMs) => bytesAt(atMs, nowBytes, curve)),
      ),
  ];
  return h(
    "figure",
    lineChart({
      title: "Memory if nothing is evicted",
      x: { label: `${timeName} after the trace` },
      y: { label: `memory, ${unit.name}` },
      points,
    }),
  );
}

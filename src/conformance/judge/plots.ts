import { mean, sampleStandardDeviation } from "simple-statistics";
import type { PlotPoint } from "../../core/chart.ts";
import { groupsOf } from "../../core/group-by.ts";
import type { Observation } from "../../core/observation.ts";
import type { Chart } from "../../core/scenario.ts";
import { Z_95 } from "../../core/statistics.ts";
import type { Run } from "../record/format.ts";
import { suiteOf } from "./comparisons.ts";
import type { PlotData } from "./report.ts";
import { byName, completed, trialsOf } from "./trials.ts";

type Point = Omit<PlotPoint, "target" | "line">;

const isNumber = (value: unknown): value is number => typeof value === "number";

function meanPoint(x: number, observations: readonly Observation[] = []): Point[] {
  const values = observations.map(({ value }) => value).filter(isNumber);
  if (values.length < 2) return values.map((y) => ({ x, y }));
  const y = mean(values);
  const halfWidth = (Z_95 * sampleStandardDeviation(values)) / Math.sqrt(values.length);
  return [{ x, y, low: y - halfWidth, high: y + halfWidth }];
}

function pointsOf(line: Chart["lines"][number], seen: ReadonlyMap<string, Observation[]>): Point[] {
  if ("points" in line) return line.points.flatMap(([x, name]) => meanPoint(x, seen.get(name)));
  const curve = seen.get(line.curve)?.[0]?.value;
  return (Array.isArray(curve) ? curve : []).flatMap((pair) =>
    Array.isArray(pair) && isNumber(pair[0]) && isNumber(pair[1]) ? [{ x: pair[0], y: pair[1] }] : [],
  );
}

/** The scenarios' charts with their data. A target that several runs share is drawn once. */
export function plotsOf(runs: readonly Run[]): PlotData[] {
  const drawn = new Set<string>();
  const parts = runs.flatMap((run) =>
    run.scenarios.flatMap(({ id, about, charts = [] }) =>
      run.targets.flatMap(({ name: target }, position) => {
        const key = JSON.stringify([id, target]);
        const seen = byName(completed(trialsOf(run.trials, position, id)));
        if (seen.size === 0 || drawn.has(key)) return [];
        drawn.add(key);
        return charts.map(({ title, x, y, lines }): PlotData => {
          const points = lines.flatMap((line) =>
            pointsOf(line, seen).map((point) => ({ ...point, target, line: line.label })),
          );
          return { suite: suiteOf(id), scenarios: [id], title, about, x, y, points };
        });
      }),
    ),
  );
  const plots = groupsOf(
    parts.filter(({ points }) => points.length > 0),
    ({ suite, title }) => `${suite}/${title}`,
  );
  return plots.map((same) => ({
    ...same[0],
    scenarios: [...new Set(same.flatMap(({ scenarios }) => scenarios))],
    about: [...new Set(same.flatMap(({ about }) => about ?? []))].join(" "),
    points: same.flatMap(({ points }) => points),
  }));
}

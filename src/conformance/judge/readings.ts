import { groupsOf } from "../../core/group-by.ts";
import type { RecordedMeasure, Run, Throughput } from "../record/format.ts";
import { completed, trialsOf } from "./trials.ts";

/** What a run's targets gave for one measure. */
export interface Readings extends RecordedMeasure {
  readonly measure: string;
  /** By target, then by round. Records before keyfall 0.7 have no rounds, and no definitions: these are one process's. */
  readonly byTarget: ReadonlyMap<number, ReadonlyMap<number, number>>;
}

function ofBenchmarks({ scenarios, targets, trials }: Run): Readings[] {
  const valuesOf = (target: number, id: string, measure: string): Map<number, number> =>
    new Map(
      completed(trialsOf(trials, target, id)).flatMap(({ trial, observations }) =>
        [observations.find(({ name }) => name === measure)?.value]
          .flat()
          .flatMap((value, index) => (typeof value === "number" ? [[trial + index, value] as const] : [])),
      ),
    );
  return scenarios.flatMap(({ id, measures = {} }) =>
    Object.entries(measures).map(([measure, about]) => ({
      ...about,
      measure,
      byTarget: new Map(targets.map((_, target) => [target, valuesOf(target, id, measure)])),
    })),
  );
}

function ofWorkload(speeds: readonly [Throughput, ...Throughput[]]): Readings[] {
  const [{ workload, pipeline, about, rates }] = speeds;
  const by = (values: "cpuUs" | "rates"): Readings["byTarget"] =>
    new Map(speeds.map((speed) => [speed.target, new Map(speed[values]?.entries())]));
  const depth = pipeline === 1 ? "one at a time" : `${pipeline} at a time`;
  const define = (what: string): string | undefined =>
    about && `${what} One client sends them ${depth}. ${about}`;
  const cost: Readings = {
    measure: `CPU per ${workload}, pipeline ${pipeline}`,
    unit: "µs",
    better: "lower",
    definition: define("The server's own CPU time for each request, from INFO."),
    byTarget: by("cpuUs"),
  };
  // The client limits the rate, so it is shown only for want of something better.
  if (!rates || speeds.every(({ cpuUs }) => cpuUs)) return [cost];
  const rate: Readings = {
    measure: `${workload} a second, pipeline ${pipeline}`,
    unit: "requests/s",
    better: "higher",
    definition: define("The requests answered in a second, which the client limits too."),
    byTarget: by("rates"),
  };
  return [cost, rate];
}

export const readingsOf = (run: Run): Readings[] => [
  ...ofBenchmarks(run),
  ...groupsOf(run.throughput, ({ workload, pipeline }) => `${workload} ${pipeline}`).flatMap(ofWorkload),
];

import { groupsOf } from "../../core/group-by.ts";
import { medianWithInterval, type Shift } from "../../core/statistics.ts";
import type { Run, Throughput } from "../record/format.ts";
import type { BenchmarkRow, ThroughputRow } from "./report.ts";
import { completed } from "./trials.ts";

/** How many times as much the server does in a second of its own CPU time, turn by turn. */
function ownRatio({ cpuUs }: Throughput, oracle: Throughput | undefined): Shift | undefined {
  const turns = cpuUs?.flatMap((us, turn) =>
    us > 0 && oracle?.cpuUs?.[turn] ? [oracle.cpuUs[turn] / us] : [],
  );
  return turns?.length ? medianWithInterval(turns) : undefined;
}

export function throughputRows(run: Run): ThroughputRow[] {
  return run.throughput.map((own) => {
    const { pair, target, cpuUs, ...speed } = own;
    const oracle = run.pairs[pair]?.oracle;
    const baseline = run.throughput.find(
      (it) =>
        it.pair === pair &&
        it.target === oracle &&
        it.workload === own.workload &&
        it.pipeline === own.pipeline,
    );
    const ratio = ownRatio(own, baseline);
    // Format 1 knew only the rates that the client saw.
    const oldRatio = run.format === 1 && baseline ? own.opsPerSecond / baseline.opsPerSecond : undefined;
    return {
      ...speed,
      target: run.targets[target]?.name ?? "",
      role: target === oracle ? "oracle" : "subject",
      oracle: run.targets[oracle ?? -1]?.name ?? "",
      ratioToOracle: ratio?.estimate ?? oldRatio,
      ratioLow: ratio?.low,
      ratioHigh: ratio?.high,
    };
  });
}

interface Readings extends Pick<BenchmarkRow, "measure" | "unit" | "target"> {
  readonly values: readonly number[];
}

function readingsOf(run: Run): Readings[] {
  const nameOf = (target: number): string => run.targets[target]?.name ?? "";
  const measured = run.scenarios.flatMap(({ id, measures = {} }) =>
    run.targets.flatMap((_, target) =>
      completed(run.trials.filter((trial) => trial.scenario === id && trial.target === target))
        .flatMap(({ observations }) => observations)
        .flatMap(({ name, value }) => {
          const unit = measures[name];
          const values = [value].flat().filter((reading) => typeof reading === "number");
          return unit ? [{ measure: name, unit, target: nameOf(target), values }] : [];
        }),
    ),
  );
  const costs = run.throughput.map(({ workload, pipeline, target, cpuUs = [] }) => ({
    measure: `CPU per ${workload}, pipeline ${pipeline}`,
    unit: "µs",
    target: nameOf(target),
    values: cpuUs,
  }));
  return [...measured, ...costs].filter(({ values }) => values.length > 0);
}

/** One row for each measure and target. A target that several runs share has their readings pooled. */
export function benchmarkRows(runs: readonly Run[]): BenchmarkRow[] {
  return groupsOf(runs.flatMap(readingsOf), ({ measure }) => measure).flatMap((ofMeasure) =>
    groupsOf(ofMeasure, ({ target }) => target).map((same) => {
      const [{ measure, unit, target }] = same;
      const { estimate, low, high } = medianWithInterval(same.flatMap(({ values }) => values));
      return { measure, unit, target, value: estimate, low, high };
    }),
  );
}

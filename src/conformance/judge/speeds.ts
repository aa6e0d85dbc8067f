import { medianWithInterval, type Shift } from "../../core/statistics.ts";
import { isVersion } from "../../core/version.ts";
import type { Run, Throughput } from "../record/format.ts";
import type { ThroughputRow } from "./report.ts";

/** How many times as much the server does in a second of its own CPU time, reading by reading. */
function ownRatio({ cpuUs }: Throughput, oracle: Throughput | undefined): Shift | undefined {
  const turns = cpuUs?.flatMap((us, turn) =>
    us > 0 && oracle?.cpuUs?.[turn] ? [oracle.cpuUs[turn] / us] : [],
  );
  return turns?.length ? medianWithInterval(turns) : undefined;
}

export function throughputRows(run: Run): ThroughputRow[] {
  return run.throughput.map((own) => {
    const { pair, target, workload, pipeline, opsPerSecond, p50Ms, p99Ms } = own;
    const oracle = run.pairs[pair]?.oracle;
    const baseline = run.throughput.find(
      (it) =>
        it.pair === pair && it.target === oracle && it.workload === workload && it.pipeline === pipeline,
    );
    const ratio = ownRatio(own, baseline);
    // keyfall 0.1 knew only the rates that the client saw.
    const oldRatio =
      isVersion(run.keyfall, "0.1") && baseline ? opsPerSecond / baseline.opsPerSecond : undefined;
    return {
      workload,
      pipeline,
      opsPerSecond,
      p50Ms,
      p99Ms,
      target: run.targets[target]?.name ?? "",
      role: target === oracle ? "oracle" : "subject",
      oracle: run.targets[oracle ?? -1]?.name ?? "",
      ratioToOracle: ratio?.estimate ?? oldRatio,
      ratioLow: ratio?.low,
      ratioHigh: ratio?.high,
    };
  });
}

import type { Claim } from "../core/claim.ts";
import { groupBy } from "../core/group-by.ts";
import type { Run } from "../record/format.ts";
import { judgeClaims } from "./claims.ts";
import { comparePairs, staleEntries } from "./comparisons.ts";
import { plotsOf } from "./plots.ts";
import type { Report, ThroughputRow } from "./report.ts";
import { exitCodeOf, headlineOf, summarizePair } from "./summary.ts";

export const hasServerDied = (run: Run): boolean => run.trials.some(({ outcome }) => outcome === "died");

function throughputRows(run: Run): ThroughputRow[] {
  return run.throughput.map(({ pair, target, ...speed }) => {
    const oracle = run.pairs[pair]?.oracle;
    const baseline = run.throughput.find(
      (it) =>
        it.pair === pair &&
        it.target === oracle &&
        it.workload === speed.workload &&
        it.pipeline === speed.pipeline,
    );
    return {
      ...speed,
      target: run.targets[target]?.name ?? "",
      role: target === oracle ? "oracle" : "subject",
      oracle: run.targets[oracle ?? -1]?.name ?? "",
      ratioToOracle: baseline && speed.opsPerSecond / baseline.opsPerSecond,
    };
  });
}

/** Observations in, judgement out. */
export function judge(runs: readonly Run[], claims: readonly Claim[]): Report {
  const judged = runs.map((run) => ({ run, pairs: comparePairs(run) }));
  const stale = judged.flatMap(({ run, pairs }) => staleEntries(run.known, pairs));
  const samePairs = groupBy(
    judged.flatMap(({ pairs }) => pairs),
    ({ oracle, subject }) => JSON.stringify([oracle.name, subject.name]),
  );
  const merged = [...samePairs].map(([names, parts]) => ({
    names: JSON.parse(names) as [oracle: string, subject: string],
    comparisons: parts.flatMap(({ comparisons }) => comparisons),
  }));
  const pairs = merged.map(({ names, comparisons }) => summarizePair(...names, comparisons));
  const isIncomplete = runs.some(hasServerDied);
  return {
    exitCode: exitCodeOf(pairs, stale.length, isIncomplete),
    headline: headlineOf(pairs, stale.length, isIncomplete),
    notices: [...new Set(runs.flatMap(({ notices }) => notices))],
    runs: runs.map(({ trials, throughput, ...header }) => header),
    pairs,
    comparisons: merged.flatMap(({ comparisons }) => comparisons),
    stale,
    verdicts: judgeClaims(claims, runs),
    throughput: runs.flatMap(throughputRows),
    plots: plotsOf(runs),
  };
}

import type { Claim } from "../core/claim.ts";
import { groupBy } from "../core/group-by.ts";
import type { Rule } from "../core/rule.ts";
import type { Run } from "../record/format.ts";
import { judgeClaims } from "./claims.ts";
import { comparePairs, downTo } from "./comparisons.ts";
import { keyFiguresOf } from "./experiments.ts";
import { findingsOf } from "./findings.ts";
import { staleEntries } from "./known.ts";
import { plotsOf } from "./plots.ts";
import type { Report } from "./report.ts";
import { benchmarkRows, throughputRows } from "./speeds.ts";
import { exitCodeOf, headlineOf, summarizePair } from "./summary.ts";

export const hasServerDied = (run: Run): boolean => run.trials.some(({ outcome }) => outcome === "died");

/** Observations in, judgement out. */
export function judge(runs: readonly Run[], claims: readonly Claim[], rules: readonly Rule[] = []): Report {
  const judged = runs.map((run) => ({ run, pairs: comparePairs(run, rules) }));
  const stale = judged.flatMap(({ run, pairs }) => staleEntries(run, pairs));
  const samePairs = groupBy(
    judged.flatMap(({ run, pairs }) =>
      pairs.map((pair) => ({ ...pair, comparisons: downTo(run.level ?? "internals", pair.comparisons) })),
    ),
    ({ oracle, subject }) => JSON.stringify([oracle.name, subject.name]),
  );
  const merged = [...samePairs].map(([names, parts]) => ({
    names: JSON.parse(names) as [oracle: string, subject: string],
    comparisons: parts.flatMap(({ comparisons }) => comparisons),
  }));
  const pairs = merged.map(({ names, comparisons }) => summarizePair(...names, comparisons));
  const comparisons = merged.flatMap((pair) => pair.comparisons);
  const isIncomplete = runs.some(hasServerDied);
  return {
    exitCode: exitCodeOf(pairs, stale.length, isIncomplete),
    headline: headlineOf(pairs, stale.length, isIncomplete),
    notices: [...new Set(runs.flatMap(({ notices }) => notices))],
    runs: runs.map(({ trials, throughput, ...header }) => header),
    pairs,
    findings: findingsOf(comparisons),
    comparisons,
    stale,
    verdicts: judgeClaims(claims, runs),
    throughput: runs.flatMap(throughputRows),
    benchmarks: benchmarkRows(runs),
    keyFigures: keyFiguresOf(runs),
    plots: plotsOf(runs),
  };
}

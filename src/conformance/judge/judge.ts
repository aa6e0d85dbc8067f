import type { Claim } from "../../core/claim.ts";
import { groupsOf } from "../../core/group-by.ts";
import { byLevel, type Rule } from "../../core/rule.ts";
import type { Run } from "../record/format.ts";
import { benchmarkResults } from "./benchmarks.ts";
import { judgeClaims } from "./claims.ts";
import { comparePairs, downTo } from "./comparisons.ts";
import { keyFiguresOf } from "./experiments.ts";
import { findingsOf } from "./findings.ts";
import { oracleFaultsOf } from "./oracle-faults.ts";
import { otherOraclesFor } from "./other-oracles.ts";
import { lostRules, staleEntries } from "./outdated.ts";
import { plotsOf } from "./plots.ts";
import type { Report } from "./report.ts";
import { ruleResults } from "./rule-results.ts";
import { throughputRows } from "./speeds.ts";
import { exitCodeOf, headlineOf, summarizePair } from "./summary.ts";

export const hasServerDied = (run: Run): boolean => run.trials.some(({ outcome }) => outcome === "died");

/** Observations in, judgement out. */
export function judge(runs: readonly Run[], claims: readonly Claim[], rules: readonly Rule[] = []): Report {
  const judged = runs.map((run) => ({ run, pairs: comparePairs(run, rules) }));
  const stale = judged.flatMap(({ run, pairs }) => staleEntries(run, pairs));
  const lost = judged.flatMap(({ run, pairs }) => lostRules(run, pairs));
  const merged = groupsOf(
    judged.flatMap(({ run, pairs }) =>
      pairs.map((pair) => ({ ...pair, level: run.level ?? "internals", leftOut: run.leftOut })),
    ),
    ({ oracle, subject }) => JSON.stringify([oracle.name, subject.name]),
  ).map((parts) => {
    const comparisons = parts.flatMap((part) => downTo(part.level, part.comparisons));
    const allRules = new Map(parts.flatMap((part) => part.rules.map((rule) => [rule.id, rule])));
    const leftOut = parts[0].leftOut?.filter((id) => parts.every((part) => part.leftOut?.includes(id)));
    const results = ruleResults(
      [...allRules.values()],
      { level: parts.toSorted(byLevel).at(-1)?.level, leftOut },
      comparisons,
    );
    const { oracle, subject } = parts[0];
    const newFindings = findingsOf(comparisons).filter(({ isKnown }) => !isKnown).length;
    return {
      comparisons,
      summary: {
        ...summarizePair(oracle.name, subject.name, comparisons, results, newFindings),
        otherOracles: otherOraclesFor(runs, oracle.name, subject.name),
      },
    };
  });
  const pairs = merged.map(({ summary }) => summary);
  const comparisons = merged.flatMap((pair) => pair.comparisons);
  const oracleFaults = oracleFaultsOf(runs, rules);
  const isIncomplete = runs.some(hasServerDied);
  return {
    exitCode: exitCodeOf(pairs, stale.length + lost.length, isIncomplete),
    headline: headlineOf(pairs, { stale, lost, oracleFaults }, isIncomplete),
    notices: [...new Set(runs.flatMap(({ notices }) => notices))],
    runs: runs.map(({ trials, throughput, ...header }) => header),
    pairs,
    findings: findingsOf(comparisons),
    oracleFaults,
    comparisons,
    stale,
    lost,
    verdicts: judgeClaims(claims, runs),
    throughput: runs.flatMap(throughputRows),
    benchmarks: runs.flatMap(benchmarkResults),
    keyFigures: keyFiguresOf(runs),
    plots: plotsOf(runs),
  };
}

import { EXIT, type ExitCode } from "../../core/exit.ts";
import { groupBy } from "../../core/group-by.ts";
import { counted } from "../../core/text.ts";
import {
  type Comparison,
  type PairSummary,
  type Report,
  type RuleResult,
  STATUSES,
  type Status,
  WHOLE_SCENARIO,
} from "./report.ts";
import { scoresOf } from "./rule-results.ts";

type Counts = PairSummary["counts"];

const comparedIn = (counts: Counts): number => counts.agree + counts.diverge + counts.known;

const isNoneChecked = (rules: readonly RuleResult[]): boolean =>
  rules.every(({ status }) => status === "unchecked");

function sentenceOf(
  oracle: string,
  subject: string,
  counts: Counts,
  findings: number,
  skips: readonly (string | false)[],
): string {
  const total = counted(comparedIn(counts), "observation");
  const differing = counts.diverge + counts.known;
  const result =
    comparedIn(counts) === 0
      ? `Nothing could be compared between ${subject} and ${oracle}`
      : differing > 0
        ? `${subject} differs from ${oracle} in ${differing.toLocaleString("en-US")} of ${total}${findings > 0 ? `, with ${counted(findings, "new finding")}` : ""}`
        : `${subject} agrees with ${oracle} on ${total}`;
  const remarks = [
    counts.known > 0 && `${counts.known} of them known`,
    ...skips,
    counts.error > 0 && `${counted(counts.error, "scenario")} ended in an error`,
    counts.inconclusive > 0 && `${counts.inconclusive} inconclusive`,
  ];
  return `${[result, ...remarks.filter(Boolean)].join("; ")}.`;
}

export function summarizePair(
  oracle: string,
  subject: string,
  comparisons: readonly Comparison[],
  rules: readonly RuleResult[],
  newFindings: number,
): Omit<PairSummary, "otherOracles"> {
  const byStatus = groupBy(comparisons, ({ status }) => status);
  const counts = Object.fromEntries(
    STATUSES.map((status) => [status, byStatus.get(status)?.length ?? 0]),
  ) as Record<Status, number>;
  const scenarios = new Set(comparisons.map(({ scenario }) => scenario)).size;
  const skipped = (byStatus.get("skipped") ?? []).filter(({ observation }) => observation === WHOLE_SCENARIO);
  const leftOut = counts.skipped - skipped.length;
  const skips = [...groupBy(skipped, ({ detail }) => detail)]
    .map(([reason, rows]) => ({ reason, scenarios: rows.length }))
    .sort((a, b) => b.scenarios - a.scenarios);
  return {
    oracle,
    subject,
    counts,
    rules,
    scores: scoresOf(rules),
    scenarios,
    skips,
    sentence: sentenceOf(oracle, subject, counts, newFindings, [
      comparedIn(counts) > 0 && isNoneChecked(rules) && "no rule was checked",
      skipped.length > 0 && `${skipped.length} of ${counted(scenarios, "scenario")} skipped`,
      leftOut > 0 && `${counted(leftOut, "observation")} not comparable`,
    ]),
  };
}

/** A divergence is a firm answer even where other comparisons have none, but not after a server's death. */
export function exitCodeOf(
  pairs: readonly PairSummary[],
  outdatedEntries: number,
  hasServerDied: boolean,
): ExitCode {
  if (hasServerDied) return EXIT.untrustworthy;
  if (outdatedEntries > 0 || pairs.some(({ counts }) => counts.diverge > 0)) return EXIT.diverge;
  const isInDoubt = ({ counts, rules }: PairSummary): boolean =>
    counts.error + counts.inconclusive > 0 || isNoneChecked(rules);
  return pairs.length === 0 || pairs.some(isInDoubt) ? EXIT.untrustworthy : EXIT.agree;
}

export function headlineOf(
  pairs: readonly PairSummary[],
  { stale, lost, oracleFaults }: Pick<Report, "stale" | "lost" | "oracleFaults">,
  hasServerDied: boolean,
): string {
  // A release against itself shows that the scenarios are steady, and nothing about a subject.
  const distinct = pairs.filter(({ oracle, subject }) => oracle !== subject);
  const ownPairs = pairs.length - distinct.length;
  const agreeing = distinct.filter((pair) => exitCodeOf([pair], 0, false) === EXIT.agree).length;
  const compared = counted(
    distinct.reduce((total, { counts }) => total + comparedIn(counts), 0),
    "observation",
  );
  const regained = stale.filter((entry) => "unchecked" in entry).length;
  const gone = stale.length - regained;
  return [
    hasServerDied && "A server died, so these results are incomplete.",
    pairs.length === 1
      ? pairs[0]?.sentence
      : `Subject and oracle agree in ${agreeing} of ${counted(distinct.length, "pair")}, over ${compared}.`,
    pairs.length > 1 && ownPairs > 0 && `Not counted: ${counted(ownPairs, "server")} compared with itself.`,
    ...[...groupBy(oracleFaults, ({ rows }) => rows[0].oracle.name)].map(
      ([oracle, faults]) =>
        `${oracle} itself breaks ${counted(new Set(faults.map(({ rule }) => rule.id)).size, "rule")}.`,
    ),
    gone > 0 && `${counted(gone, "known divergence")} did not occur.`,
    regained > 0 && `${counted(regained, "rule")} that the known file has as unchecked can now be checked.`,
    lost.length > 0 && `${counted(lost.length, "rule")} can no longer be checked.`,
  ]
    .filter(Boolean)
    .join(" ");
}

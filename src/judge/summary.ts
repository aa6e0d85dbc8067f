import { EXIT, type ExitCode } from "../core/exit.ts";
import { groupBy } from "../core/group-by.ts";
import { counted } from "../core/text.ts";
import { type Comparison, type PairSummary, STATUSES, type Status } from "./report.ts";

type Counts = PairSummary["counts"];

const comparedIn = (counts: Counts): number => counts.agree + counts.diverge + counts.known;

function sentenceOf(oracle: string, subject: string, counts: Counts, scenarios: number): string {
  const total = counted(comparedIn(counts), "observation");
  const differing = counts.diverge + counts.known;
  const result =
    comparedIn(counts) === 0
      ? `Nothing could be compared between ${subject} and ${oracle}`
      : differing > 0
        ? `${subject} differs from ${oracle} in ${differing.toLocaleString("en-US")} of ${total}`
        : `${subject} agrees with ${oracle} on ${total}`;
  const remarks = [
    counts.known > 0 && `${counts.known} of them known`,
    counts.skipped > 0 && `${counts.skipped} of ${counted(scenarios, "scenario")} skipped`,
    counts.error > 0 && `${counted(counts.error, "scenario")} ended in an error`,
    counts.inconclusive > 0 && `${counts.inconclusive} inconclusive`,
  ];
  return `${[result, ...remarks.filter(Boolean)].join("; ")}.`;
}

export function summarizePair(
  oracle: string,
  subject: string,
  comparisons: readonly Comparison[],
): PairSummary {
  const byStatus = groupBy(comparisons, ({ status }) => status);
  const counts = Object.fromEntries(
    STATUSES.map((status) => [status, byStatus.get(status)?.length ?? 0]),
  ) as Record<Status, number>;
  const scenarios = new Set(comparisons.map(({ scenario }) => scenario)).size;
  const skips = [...groupBy(byStatus.get("skipped") ?? [], ({ detail }) => detail)]
    .map(([reason, rows]) => ({ reason, scenarios: rows.length }))
    .sort((a, b) => b.scenarios - a.scenarios);
  return {
    oracle,
    subject,
    counts,
    scenarios,
    skips,
    sentence: sentenceOf(oracle, subject, counts, scenarios),
  };
}

/** A divergence is a firm answer even where other comparisons have none, but not after a server's death. */
export function exitCodeOf(
  pairs: readonly PairSummary[],
  staleEntries: number,
  hasServerDied: boolean,
): ExitCode {
  if (hasServerDied) return EXIT.untrustworthy;
  if (staleEntries > 0 || pairs.some(({ counts }) => counts.diverge > 0)) return EXIT.diverge;
  const isInDoubt = ({ counts }: PairSummary): boolean =>
    counts.error + counts.inconclusive > 0 || comparedIn(counts) === 0;
  return pairs.length === 0 || pairs.some(isInDoubt) ? EXIT.untrustworthy : EXIT.agree;
}

export function headlineOf(
  pairs: readonly PairSummary[],
  staleEntries: number,
  hasServerDied: boolean,
): string {
  const agreeing = pairs.filter((pair) => exitCodeOf([pair], 0, false) === EXIT.agree).length;
  const compared = counted(
    pairs.reduce((total, { counts }) => total + comparedIn(counts), 0),
    "observation",
  );
  return [
    hasServerDied && "A server died, so these results are incomplete.",
    pairs.length === 1
      ? pairs[0]?.sentence
      : `Subject and oracle agree in ${agreeing} of ${pairs.length} pairs, over ${compared}.`,
    staleEntries > 0 && `${counted(staleEntries, "known divergence")} did not occur.`,
  ]
    .filter(Boolean)
    .join(" ");
}

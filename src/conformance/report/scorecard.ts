import type { ExitCode } from "../../core/exit.ts";
import { groupsOf } from "../../core/group-by.ts";
import type { PairSummary, Report, RuleResult, RuleStatus, Score } from "../judge/report.ts";
import { scoresOf } from "../judge/rule-results.ts";

/** One result for a whole report, however many oracles and subjects it has. */
export interface Scorecard {
  readonly exitCode: ExitCode;
  /** Some subject ran only chosen suites or scenarios, so a rule that it kept may still be broken in the others. */
  readonly isPartial: boolean;
  readonly oracles: readonly string[];
  readonly subjects: readonly string[];
  readonly scores: readonly Score[];
}

/** One oracle that shows a rule to be kept is enough, since another may lack the feature. */
const ACROSS_ORACLES: readonly RuleStatus[] = ["broken", "kept", "unchecked"];
const ACROSS_SUBJECTS: readonly RuleStatus[] = ["broken", "unchecked", "kept"];

/** Each rule gets the first status of `order` that it has in any list. A list that lacks it has not checked it. */
function combined(lists: readonly (readonly RuleResult[])[], order: readonly RuleStatus[]): RuleResult[] {
  return groupsOf(lists.flat(), ({ rule }) => rule.id).map((results) => {
    const statuses = results.map(({ status }) => status);
    if (results.length < lists.length) statuses.push("unchecked");
    return { ...results[0], status: order.find((status) => statuses.includes(status)) ?? "unchecked" };
  });
}

export function scorecardOf({ exitCode, pairs: allPairs, runs }: Report): Scorecard {
  // As in the headline: a release against itself says nothing about a subject.
  const distinct = allPairs.filter(({ oracle, subject }) => oracle !== subject);
  const pairs = distinct.length > 0 ? distinct : allPairs;
  const bySubject = groupsOf(pairs, ({ subject }) => subject);
  const ranWhole = ({ subject: name }: PairSummary): boolean =>
    runs.some((run) => run.isWhole && run.pairs.some(({ subject }) => run.targets[subject]?.name === name));
  const results = bySubject.map((own) =>
    combined(
      own.map(({ rules }) => rules),
      ACROSS_ORACLES,
    ),
  );
  return {
    exitCode,
    isPartial: !pairs.every(ranWhole),
    oracles: [...new Set(pairs.map(({ oracle }) => oracle))],
    subjects: bySubject.map(([{ subject }]) => subject),
    scores: scoresOf(combined(results, ACROSS_SUBJECTS)),
  };
}

export const contractScore = ({ scores }: Scorecard): Score | undefined =>
  scores.find(({ level }) => level === "contract");

import { lackText } from "../../core/capabilities.ts";
import { groupBy, groupsOf } from "../../core/group-by.ts";
import { byLevel, isWithin, LEVELS, type Rule } from "../../core/rule.ts";
import { counted, listOf } from "../../core/text.ts";
import type { Run } from "../record/format.ts";
import { titlesOf } from "./findings.ts";
import type { Breach, Comparison, RuleResult, RuleStatus, Score } from "./report.ts";

const SHOWN_NEEDS = 3;

type Unchecked = Pick<RuleResult, "reason" | "dueTo">;

/** The rule's own need if that is among the reasons, or else the commonest needs of its scenarios. */
function commonest({ needs: own = [] }: Rule, reasons: readonly string[]): string {
  const ranked = groupsOf(reasons, (reason) => reason)
    .sort((a, b) => b.length - a.length)
    .map(([reason]) => reason);
  const first = own.map((need) => lackText(need)).find((reason) => ranked.includes(reason));
  if (first || !ranked[0]?.startsWith("it needs ")) return first ?? ranked[0] ?? "";
  const sets = ranked.flatMap((reason) => /^it needs (.*)/s.exec(reason)?.[1] ?? []);
  const needs = [...new Set(sets.flatMap((set) => set.split(/, (?=[A-Z])/)))];
  const listed = listOf(needs, SHOWN_NEEDS);
  return sets.length > 1 ? `its scenarios need ${listed}` : `it needs ${listed}`;
}

function whyUnchecked(rule: Rule, rows: readonly Comparison[], isLeftOut: boolean): Unchecked {
  const reasons = rows.flatMap(({ undecided }) => undecided[rule.id] ?? []);
  const of = (side: string): string[] =>
    reasons.flatMap((reason) => (reason.startsWith(`${side}: `) ? [reason.slice(side.length + 2)] : []));
  if (of("subject").length > 0) return { reason: commonest(rule, of("subject")), dueTo: "subject" };
  if (isLeftOut) return { reason: "its scenarios were not all selected", dueTo: "run" };
  if (of("oracle").length > 0)
    return { reason: commonest(rule, of("oracle")).replace(/^its? /, "on the oracle $&"), dueTo: "oracle" };
  if (rows.some(({ status }) => status === "diverge" || status === "known"))
    return { reason: "another fault hides it", dueTo: "subject" };
  return { reason: "no scenario that would show a breach of it was run", dueTo: "run" };
}

const isInDoubt = ({ status, breaches }: Comparison): boolean =>
  status === "error" || status === "inconclusive" || (status === "known" && breaches.length === 0);

function resultOf(rule: Rule, rows: readonly Comparison[], isLeftOut: boolean): RuleResult {
  const titlesIn = (breaches: readonly Breach[]): string[] =>
    titlesOf(breaches.filter((breach) => breach.rule.id === rule.id));
  const titles = titlesIn(rows.flatMap(({ breaches }) => breaches));
  if (titles.length > 0) {
    const more = titles.length > 1 ? ` (and ${counted(titles.length - 1, "other finding")})` : "";
    return { rule, status: "broken", reason: `${titles[0]}${more}` };
  }
  const [shared] = titlesIn(rows.flatMap(({ sharedBreaches = [] }) => sharedBreaches));
  if (shared) return { rule, status: "broken", reason: `${shared}, just as on the oracle`, isShared: true };
  const doubt = rows.find(isInDoubt);
  if (doubt)
    return {
      rule,
      status: "unchecked",
      reason: `${doubt.scenario} was left undecided: ${doubt.detail}`,
      dueTo: "run",
    };
  const upheld = rows.filter(({ upholds }) => upholds.some(({ id }) => id === rule.id)).length;
  if (upheld === 0) return { rule, status: "unchecked", ...whyUnchecked(rule, rows, isLeftOut) };
  return { rule, status: "kept", reason: `${counted(upheld, "observation")} would have shown a breach` };
}

/** What one pair's comparisons say about each rule down to the level. */
export function ruleResults(
  rules: readonly Rule[],
  { level, leftOut = [] }: Pick<Run, "level" | "leftOut">,
  comparisons: readonly Comparison[],
): RuleResult[] {
  const touching = groupBy(
    comparisons.flatMap((row) => {
      const ids = [...row.about, ...row.upholds, ...row.breaches.map(({ rule }) => rule)].map(({ id }) => id);
      return [...new Set(ids)].map((id) => ({ id, row }));
    }),
    ({ id }) => id,
  );
  return rules
    .filter((rule) => isWithin(rule.level, level ?? "internals"))
    .toSorted(byLevel)
    .map((rule) =>
      resultOf(rule, touching.get(rule.id)?.map(({ row }) => row) ?? [], leftOut.includes(rule.id)),
    );
}

export const scoresOf = (results: readonly RuleResult[]): Score[] =>
  LEVELS.flatMap((level) => {
    const own = results.filter(({ rule }) => rule.level === level);
    const count = (wanted: RuleStatus): number => own.filter(({ status }) => status === wanted).length;
    return own.length > 0
      ? [{ level, kept: count("kept"), broken: count("broken"), unchecked: count("unchecked") }]
      : [];
  });

import { groupBy, groupsOf } from "../core/group-by.ts";
import { byLevel, isWithin, LEVELS, type Rule } from "../core/rule.ts";
import { counted } from "../core/text.ts";
import type { Run } from "../record/format.ts";
import { titlesOf } from "./findings.ts";
import type { Comparison, RuleResult, RuleStatus, Score } from "./report.ts";

const SHOWN_REASONS = 3;

type Unchecked = Pick<RuleResult, "reason" | "dueTo">;

/** Reasons of the form "it needs X" become one, with the commonest needs. */
function commonest(reasons: readonly string[]): string {
  const ranked = groupsOf(reasons, (reason) => reason)
    .sort((a, b) => b.length - a.length)
    .map(([reason]) => reason);
  const needs = ranked.flatMap((reason) => /^it needs (.*)/s.exec(reason)?.[1] ?? []);
  if (!ranked[0]?.startsWith("it needs ")) return ranked[0] ?? "";
  const isMoreThan = (need: string, other: string): boolean =>
    other !== need && other.split(", ").every((part) => need.split(", ").includes(part));
  const least = needs.filter((need) => !needs.some((other) => isMoreThan(need, other)));
  return `it needs ${least.slice(0, SHOWN_REASONS).join("; or ")}`;
}

function whyUnchecked({ id }: Rule, rows: readonly Comparison[], isLeftOut: boolean): Unchecked {
  const reasons = rows.flatMap(({ undecided }) => undecided[id] ?? []);
  const of = (side: string): string[] =>
    reasons.flatMap((reason) => (reason.startsWith(`${side}: `) ? [reason.slice(side.length + 2)] : []));
  if (of("subject").length > 0) return { reason: commonest(of("subject")), dueTo: "subject" };
  if (isLeftOut) return { reason: "its scenarios were not all selected", dueTo: "run" };
  if (of("oracle").length > 0)
    return { reason: commonest(of("oracle")).replace(/^its? /, "on the oracle $&"), dueTo: "oracle" };
  if (rows.some(({ status }) => status === "diverge" || status === "known"))
    return { reason: "another fault hides it", dueTo: "subject" };
  return { reason: "no scenario that would show a breach of it was run", dueTo: "run" };
}

const isInDoubt = ({ status, breaches }: Comparison): boolean =>
  status === "error" || status === "inconclusive" || (status === "known" && breaches.length === 0);

function resultOf(rule: Rule, rows: readonly Comparison[], isLeftOut: boolean): RuleResult {
  const titles = titlesOf(
    rows.flatMap(({ breaches }) => breaches.filter((breach) => breach.rule.id === rule.id)),
  );
  if (titles.length > 0) {
    const more = titles.length > 1 ? ` (and ${counted(titles.length - 1, "other finding")})` : "";
    return { rule, status: "broken", reason: `${titles[0]}${more}` };
  }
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

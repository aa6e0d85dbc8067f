import { groupsOf } from "../core/group-by.ts";
import { LEVELS, type Rule } from "../core/rule.ts";
import { type ExampleStep, exampleOf } from "./example.ts";
import type { Comparison, Finding, RuleResult, Score } from "./report.ts";
import { byLevel } from "./rulebook.ts";

const LISTED_COMMANDS = 5;
/** More than any transcript has steps. */
const INDIRECT = 1000;

/** A short example is better, and one whose replies show the difference better still. */
const length = (example: readonly ExampleStep[]): number =>
  example.length +
  (example.some(({ command, answers }) => answers && !command.startsWith("#")) ? 0 : INDIRECT);

/** Most observations are named after their command. */
function commandsIn(rows: readonly Comparison[]): string {
  const names = [...new Set(rows.flatMap(({ observation }) => /^[A-Z]{3,}\b/.exec(observation) ?? []))];
  if (names.length === 0) return "";
  const more = names.length > LISTED_COMMANDS ? ` and ${names.length - LISTED_COMMANDS} more` : "";
  return ` Seen with ${names.slice(0, LISTED_COMMANDS).join(", ")}${more}.`;
}

function findingOf(rows: readonly Comparison[]): Finding {
  const [best] = rows
    .map((row) => ({ row, example: exampleOf(row) }))
    .sort((a, b) => byLevel(a.row.rule, b.row.rule) || length(a.example) - length(b.example));
  const { row, example } = best as NonNullable<typeof best>;
  const summary = row.cause?.summary ?? row.rule.says;
  return {
    rule: row.rule,
    summary: summary === row.rule.says ? summary + commandsIn(rows) : summary,
    isKnown: row.status === "known",
    example,
    rows: [row, ...rows.filter((other) => other !== row)],
  };
}

const isBroken = ({ status, cause }: Comparison): boolean =>
  cause !== undefined && (status === "diverge" || status === "known");

/** One finding for each cause: new ones first, then the worst level, then the largest. */
export const findingsOf = (comparisons: readonly Comparison[]): Finding[] =>
  groupsOf(comparisons.filter(isBroken), (row) =>
    JSON.stringify([row.oracle.name, row.subject.name, row.status, row.cause?.id]),
  )
    .map(findingOf)
    .sort(
      (a, b) =>
        Number(a.isKnown) - Number(b.isKnown) || byLevel(a.rule, b.rule) || b.rows.length - a.rows.length,
    );

/** The rules that one pair's comparisons put to the test. */
export function ruleResults(comparisons: readonly Comparison[]): RuleResult[] {
  const results = new Map<string, { rule: Rule; observations: number; broken: number }>();
  for (const row of comparisons.filter((it) => it.status === "agree" || isBroken(it))) {
    for (const rule of new Set([row.rule, ...row.checked])) {
      const result = results.get(rule.id) ?? { rule, observations: 0, broken: 0 };
      results.set(rule.id, result);
      result.observations++;
      if (rule === row.rule && isBroken(row)) result.broken++;
    }
  }
  return [...results.values()];
}

export const scoresOf = (results: readonly RuleResult[]): Score[] =>
  LEVELS.map((level) => {
    const own = results.filter(({ rule }) => rule.level === level);
    return { level, checked: own.length, kept: own.filter(({ broken }) => broken === 0).length };
  }).filter(({ checked }) => checked > 0);

import { groupBy } from "../../core/group-by.ts";
import { isWithin } from "../../core/rule.ts";
import type { KnownEntry, KnownMissing, KnownObservation, KnownRule, Run } from "../record/format.ts";
import { isRetired } from "../record/former-rules.ts";
import { covers, fallsUnder, isAbout, type JudgedPair, placeOf } from "./known.ts";
import { type Comparison, type LostRule, type RuleResult, WHOLE_SCENARIO } from "./report.ts";
import { ruleResults } from "./rule-results.ts";

/** Whether the entry's divergence occurred, had its chance and did not, or had none. */
type Chance = "occurred" | "missed" | "none";

function chanceOfObservation(
  { level = "internals" }: Run,
  entry: KnownObservation,
  rows: readonly Comparison[],
): Chance {
  const own = rows.find((row) => placeOf(row) === placeOf(entry));
  if (own && own.status !== "agree") return own.status === "known" ? "occurred" : "none";
  if (own) return isWithin(own.rule.level, level) ? "missed" : "none";
  const isCutShort = rows.some(
    ({ observation, missing }) => observation === WHOLE_SCENARIO || missing.length > 0,
  );
  return isCutShort || isRetired(entry.scenario, entry.observation) || level !== "internals"
    ? "none"
    : "missed";
}

/** Only a run of all its scenarios can show that a rule is kept. */
function chanceOfRule(
  { isWhole }: Run,
  entry: KnownRule,
  rows: readonly Comparison[],
  results: readonly RuleResult[],
): Chance {
  if (rows.some((row) => row.status !== "agree" && row.status !== "skipped" && fallsUnder(row, entry)))
    return "occurred";
  return isWhole && results.some(({ rule, status }) => rule.id === entry.rule && status === "kept")
    ? "missed"
    : "none";
}

/** A command is there if the observation that tries it, and has it as its name, agrees. */
function chanceOfMissing({ missing: [known = ""] }: KnownMissing, rows: readonly Comparison[]): Chance {
  if (rows.some(({ missing }) => missing.some((name) => covers(known, name)))) return "occurred";
  const isThere = ({ observation, status }: Comparison): boolean =>
    status === "agree" && observation === known.toUpperCase();
  return rows.some(isThere) ? "missed" : "none";
}

const eachByItself = (entry: KnownEntry): KnownEntry[] =>
  "missing" in entry ? entry.missing.map((name) => ({ ...entry, missing: [name] })) : [entry];

/** Entries that had their chance to occur and did not. One whose scenario was skipped or left undecided had none. */
export function staleEntries(run: Run, pairs: readonly JudgedPair[]): KnownEntry[] {
  const indexed = pairs.map((pair) => ({
    ...pair,
    byScenario: groupBy(pair.comparisons, ({ scenario }) => scenario),
    results: ruleResults(pair.rules, run, pair.comparisons),
  }));
  return run.known.flatMap(eachByItself).filter((entry) => {
    const chances = indexed
      .filter(({ oracle }) => isAbout(entry, oracle))
      .map(({ comparisons, byScenario, results }): Chance => {
        if ("rule" in entry) return chanceOfRule(run, entry, comparisons, results);
        if ("missing" in entry) return chanceOfMissing(entry, comparisons);
        if ("scenario" in entry) return chanceOfObservation(run, entry, byScenario.get(entry.scenario) ?? []);
        const result = results.find(({ rule }) => rule.id === entry.unchecked);
        return !result ? "none" : result.status === "unchecked" ? "occurred" : "missed";
      });
    return !entry.intermittent && chances.includes("missed") && !chances.includes("occurred");
  });
}

/** Rules that the subject gives no way to check, though the known file does not say so. */
export function lostRules(run: Run, pairs: readonly JudgedPair[]): LostRule[] {
  if (!run.knownFrom) return [];
  // In the whole run that the file is from, a scenario that is left out here may have checked the rule.
  const excused = run.knownFrom === "whole" ? (run.leftOut ?? []) : [];
  return pairs.flatMap(({ oracle, subject, rules, comparisons }) => {
    const listed = run.known.flatMap((entry) =>
      "unchecked" in entry && isAbout(entry, oracle) ? [entry.unchecked] : [],
    );
    return ruleResults(rules, run, comparisons)
      .filter(({ rule, dueTo }) => dueTo === "subject" && ![...listed, ...excused].includes(rule.id))
      .map((result) => ({ ...result, oracle: oracle.name, subject: subject.name }));
  });
}

import { groupBy } from "../../core/group-by.ts";
import { GENERAL_RULES, isWithin } from "../../core/rule.ts";
import type { KnownEntry, KnownMissing, KnownObservation, KnownRule, Run } from "../record/format.ts";
import { isRetired } from "../record/former-rules.ts";
import { covers, fallsUnder, isAbout, type JudgedPair, placeOf } from "./known.ts";
import { causeMark, isOfFinding, type Marked, marksIn, nameMark, seenOf, valueMarks } from "./marks.ts";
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

/** The rows of one scenario. One that is gone from a finished scenario no longer differs. */
function chanceOfMark({ entry, mark, name }: Marked, rows: readonly Comparison[]): Chance {
  const own = rows.filter(({ observation }) => nameMark(observation) === name);
  const shows = (row: Comparison): boolean =>
    row.breaches.some((breach) => [causeMark(row, breach), ...valueMarks(row, breach)].includes(mark));
  if (own.some(shows)) return "occurred";
  // A scenario that now stops at a missing command has not crashed.
  const isCutShort = ({ observation, breaches }: Comparison): boolean =>
    observation === WHOLE_SCENARIO &&
    !(breaches.length > 0 && entry.rule === GENERAL_RULES.keepsAnswering.id);
  if (own.length === 0) return rows.length === 0 || rows.some(isCutShort) ? "none" : "missed";
  const isDecided = ({ status, undecided, breaches }: Comparison): boolean =>
    (status === "agree" || breaches.length > 0) && !(entry.rule in undecided);
  return own.some(isDecided) ? "missed" : "none";
}

/** The parts of an entry that can cease to hold by themselves: each missing command, and each mark. */
export function partsOf(entry: KnownEntry): KnownEntry[] {
  if ("missing" in entry) return entry.missing.map((name) => ({ ...entry, missing: [name] }));
  if (!("seen" in entry) || entry.anywhere) return [entry];
  return marksIn(entry).map(({ scenario, mark, isIntermittent }) => ({
    ...entry,
    seen: { [scenario]: mark },
    intermittent: entry.intermittent || isIntermittent || undefined,
  }));
}

/** Undoes `partsOf`, for those parts that are left. */
export function withParts(entry: KnownEntry, parts: readonly KnownEntry[]): KnownEntry[] {
  if (parts.length === 0) return [];
  if ("missing" in entry)
    return [{ ...entry, missing: parts.flatMap((part) => ("missing" in part ? part.missing : [])) }];
  if (!("seen" in entry) || entry.anywhere) return [...parts];
  const marks = parts.flatMap((part) =>
    ("seen" in part ? marksIn(part) : []).map((it) => ({
      ...it,
      isIntermittent: Boolean(part.intermittent && !entry.intermittent),
    })),
  );
  return [{ ...entry, seen: seenOf(marks) }];
}

/** Tells of a part of an entry what became of it in a run. One whose scenario was left out or undecided had no chance. */
export function chancesIn(run: Run, pairs: readonly JudgedPair[]): (part: KnownEntry) => Chance {
  const indexed = pairs.map((pair) => ({
    ...pair,
    byScenario: groupBy(pair.comparisons, ({ scenario }) => scenario),
    breaches: pair.comparisons.flatMap(({ breaches }) => breaches),
    results: ruleResults(pair.rules, run, pair.comparisons),
  }));
  return (entry) => {
    const chances = indexed
      .filter(({ oracle }) => isAbout(entry, oracle))
      .map(({ comparisons, byScenario, breaches, results }): Chance => {
        const rowsOf = (scenario: string): Comparison[] => byScenario.get(scenario) ?? [];
        if ("seen" in entry) {
          if (!results.some(({ rule }) => rule.id === entry.rule)) return "none";
          if (entry.anywhere && breaches.some((breach) => isOfFinding(breach, entry))) return "occurred";
          const own = marksIn(entry).map((marked) => chanceOfMark(marked, rowsOf(marked.scenario)));
          if (own.includes("occurred")) return "occurred";
          const isAllRun =
            run.isWhole || Object.keys(entry.seen).every((scenario) => byScenario.has(scenario));
          return isAllRun && own.includes("missed") ? "missed" : "none";
        }
        if ("rule" in entry) return chanceOfRule(run, entry, comparisons, results);
        if ("missing" in entry) return chanceOfMissing(entry, comparisons);
        if ("scenario" in entry) return chanceOfObservation(run, entry, rowsOf(entry.scenario));
        const result = results.find(({ rule }) => rule.id === entry.unchecked);
        return !result ? "none" : result.status === "unchecked" ? "occurred" : "missed";
      });
    return chances.includes("occurred") ? "occurred" : chances.includes("missed") ? "missed" : "none";
  };
}

/** Entries that had their chance to occur and did not, each cut down to the parts that did not. */
export function staleEntries(run: Run, pairs: readonly JudgedPair[]): KnownEntry[] {
  if (run.known.length === 0) return [];
  const chanceOf = chancesIn(run, pairs);
  return run.known.flatMap((entry) =>
    withParts(
      entry,
      partsOf(entry).filter((part) => !part.intermittent && chanceOf(part) === "missed"),
    ),
  );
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

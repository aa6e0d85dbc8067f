import { withoutImplied } from "../../core/features.ts";
import { groupsOf } from "../../core/group-by.ts";
import type { Rule } from "../../core/rule.ts";
import type { Known, KnownEntry, Run } from "../record/format.ts";
import { isAboutMissing } from "./causes.ts";
import { comparePairs, downTo } from "./comparisons.ts";
import { titlesOf } from "./findings.ts";
import { canBeKnown, hasValue, waysOf } from "./known.ts";
import type { Comparison, RuleResult } from "./report.ts";
import { ruleResults } from "./rule-results.ts";

/** One row, and which of the merged runs it is from. */
interface Sighting {
  readonly row: Comparison;
  readonly run: Run;
}

/** A missing command has an entry of its own. */
const differs = ({ row }: Sighting): boolean =>
  (row.status === "known" || canBeKnown(row)) && !row.breaches.some(isAboutMissing);

/** Until someone writes why, the reason is what was seen. */
const firstReason = ({ status, breaches, detail }: Comparison): string =>
  status === "known" || breaches.length === 0 ? detail : `${titlesOf(breaches).join(". ")}.`;

function observationEntry(sightings: readonly Sighting[]): KnownEntry[] {
  const [first, ...others] = sightings.filter(differs);
  if (!first) return [];
  const { row } = first;
  const breaks = [...new Set([first, ...others].flatMap((it) => waysOf(it.row)))].sort();
  const value = row.check.kind === "expected" ? { breaks } : row.subject.value;
  const isSteady = value !== undefined && others.every((other) => hasValue(other.row, value));
  const intermittent = sightings.some((it) => !differs(it) && it.row.status !== "skipped") || undefined;
  const { scenario, observation } = row;
  return [
    { scenario, observation, value: isSteady ? value : undefined, intermittent, reason: firstReason(row) },
  ];
}

const rulesOf = ({ rule, breaches }: Comparison): Rule[] => [rule, ...breaches.map((breach) => breach.rule)];

function ruleEntry(rule: Rule, sightings: readonly Sighting[]): KnownEntry[] {
  const breaks = (it: Sighting): boolean =>
    (differs(it) || it.row.breaches.length > 0) && rulesOf(it.row).includes(rule);
  const own = sightings.filter(({ row }) => [...rulesOf(row), ...row.about, ...row.upholds].includes(rule));
  const { row } = own.find((it) => breaks(it) && differs(it)) ?? {};
  if (!row) return [];
  const counts = groupsOf(own, ({ run }) => run).map((part) => part.filter(breaks).length);
  const known = row.breaches.find((breach) => breach.rule === rule)?.known;
  const reason = known ?? (row.status === "known" ? row.detail : `It does not hold yet: ${rule.says}`);
  return [
    {
      rule: rule.id,
      observations: Math.max(...counts),
      intermittent: counts.includes(0) || undefined,
      reason,
    },
  ];
}

function missingEntries(sightings: readonly Sighting[]): KnownEntry[] {
  const breaches = sightings.flatMap(({ row }) => row.breaches.filter(isAboutMissing));
  return groupsOf(breaches, ({ known }) => known).map((alike) => ({
    missing: withoutImplied(alike.flatMap(({ topics }) => topics)).sort(),
    reason: alike[0].known ?? "The server does not have these yet.",
  }));
}

function uncheckedEntry(results: readonly RuleResult[], earlier: readonly KnownEntry[]): KnownEntry[] {
  const first = results.find(({ dueTo }) => dueTo === "subject");
  const intermittent = results.some(({ status }) => status !== "unchecked") || undefined;
  if (!first) return [];
  const unchecked = first.rule.id;
  const { reason } = earlier.find((entry) => "unchecked" in entry && entry.unchecked === unchecked) ?? first;
  return [{ unchecked, intermittent, reason }];
}

/** Entries under which these runs pass. What differs in only some of them is intermittent. */
export function entriesFor(runs: readonly Run[], rules: readonly Rule[], isByRule: boolean): Known {
  const pairs = runs.flatMap((run) => comparePairs(run, rules).map((pair) => ({ ...pair, run })));
  const byOracle = groupsOf(pairs, ({ oracle }) => oracle.name);
  const known = byOracle.flatMap((own) => {
    const sightings = own.flatMap(({ comparisons, run }) =>
      downTo(run.level ?? "internals", comparisons).map((row) => ({ row, run })),
    );
    const broken = new Set(sightings.filter(differs).flatMap(({ row }) => rulesOf(row)));
    const results = own.flatMap((pair) => ruleResults(pair.rules, pair.run, pair.comparisons));
    const entries = [
      ...missingEntries(sightings),
      ...(isByRule
        ? [...broken].flatMap((rule) => ruleEntry(rule, sightings))
        : groupsOf(sightings, ({ row }) => `${row.scenario}\n${row.observation}`).flatMap(observationEntry)),
      ...groupsOf(results, ({ rule }) => rule.id).flatMap((alike) => uncheckedEntry(alike, own[0].run.known)),
    ];
    return entries.map((entry) => ({
      ...entry,
      oracle: byOracle.length > 1 ? own[0].oracle.name : undefined,
    }));
  });
  return { known, knownFrom: runs.some(({ isWhole }) => isWhole) ? "whole" : "part" };
}

import { withoutImplied } from "../../core/features.ts";
import { groupsOf } from "../../core/group-by.ts";
import { byLevel, type Rule } from "../../core/rule.ts";
import type { KnownEntry, KnownFinding, KnownObservation, Run } from "../record/format.ts";
import { isAboutMissing } from "./causes.ts";
import { titlesOf } from "./findings.ts";
import { canBeKnown, hasValue, placeOf, waysOf } from "./known.ts";
import { causeMark, causeOf, seenOf, valueMarks } from "./marks.ts";
import type { Breach, Comparison } from "./report.ts";

export const NOT_YET = "The server does not have these yet.";

/** One row, and which of the merged runs it is from. */
export interface Sighting {
  readonly row: Comparison;
  readonly run: Run;
}

interface BreachIn {
  readonly row: Comparison;
  readonly breach: Breach;
}

/** A missing command has an entry of its own. */
const differs = ({ row }: Sighting): boolean =>
  (row.status === "known" || canBeKnown(row)) && !row.breaches.some(isAboutMissing);

/** Until someone writes why, the reason is what was seen. */
const firstReason = ({ status, breaches, detail }: Comparison): string =>
  status === "known" || breaches.length === 0 ? detail : `${titlesOf(breaches).join(". ")}.`;

export function observationEntry(sightings: readonly Sighting[]): KnownObservation[] {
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

/** A measurement may move within its margin, which no mark could allow for. An error is no finding. */
const needsOwnEntry = ({ row }: Sighting): boolean => row.margin !== undefined || row.breaches.length === 0;

/** A value that is not the same in all the runs is not held fast. */
function marksOf(alike: readonly [BreachIn, ...BreachIn[]]): string[] {
  const [{ row, breach }] = alike;
  const values = new Set(alike.map((it) => valueMarks(it.row, it.breach).join()));
  return values.size === 1 ? valueMarks(row, breach) : [causeMark(row, breach)];
}

function findingEntries(sightings: readonly Sighting[]): KnownFinding[] {
  const breaches = sightings.flatMap(({ row }) => row.breaches.map((breach) => ({ row, breach })));
  return groupsOf(breaches, ({ breach }) => JSON.stringify([causeOf(breach), breach.known]))
    .sort(([a], [b]) => byLevel(a.breach.rule, b.breach.rule))
    .map((alike) => {
      const [{ breach }] = alike;
      const finding = `${titlesOf(alike.map((it) => it.breach))[0]}.`;
      const marks = groupsOf(alike, ({ row }) => placeOf(row)).flatMap((own) =>
        marksOf(own).map((mark) => ({ scenario: own[0].row.scenario, mark })),
      );
      return {
        rule: breach.rule.id,
        finding,
        reason: breach.known ?? "It is not fixed yet.",
        cause: causeOf(breach),
        anywhere: alike.some((it) => it.breach.isAnywhere) || undefined,
        seen: seenOf(marks),
      };
    });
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
    reason: alike[0].known ?? NOT_YET,
  }));
}

/** Entries that cover these rows of one oracle: about one for each finding, or one for each broken rule. */
export function entriesCovering(sightings: readonly Sighting[], isByRule: boolean): KnownEntry[] {
  const differing = sightings.filter(differs);
  const missing = missingEntries(sightings);
  if (isByRule) {
    const broken = new Set(differing.flatMap(({ row }) => rulesOf(row)));
    return [...missing, ...[...broken].flatMap((rule) => ruleEntry(rule, sightings))];
  }
  const ownPlaces = new Set(differing.filter(needsOwnEntry).map(({ row }) => placeOf(row)));
  const hasOwnEntry = ({ row }: Sighting): boolean => ownPlaces.has(placeOf(row));
  return [
    ...missing,
    ...findingEntries(differing.filter((it) => !hasOwnEntry(it))),
    ...groupsOf(sightings.filter(hasOwnEntry), ({ row }) => placeOf(row)).flatMap(observationEntry),
  ];
}

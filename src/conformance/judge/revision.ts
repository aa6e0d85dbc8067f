import { groupsOf } from "../../core/group-by.ts";
import type { Rule } from "../../core/rule.ts";
import type { Known, KnownEntry, KnownUnchecked, RecordedTarget, Run } from "../record/format.ts";
import type { Revision } from "../record/known-text.ts";
import { comparePairs, downTo } from "./comparisons.ts";
import { countUnder, hasValue, isAbout, isRuleEntry, type JudgedPair, placeOf, withKnown } from "./known.ts";
import { marksIn, seenOf } from "./marks.ts";
import { entriesCovering, NOT_YET, observationEntry, type Sighting } from "./new-entries.ts";
import { chancesIn, lostRules, partsOf, withParts } from "./outdated.ts";

const NO_WAY = "The server gives no way to check these yet. rules.csv says what each needs.";

interface Judged {
  readonly run: Run;
  readonly pairs: readonly JudgedPair[];
}

const under = (judged: readonly Judged[], known: Known): Judged[] =>
  judged.map(({ run, pairs }) => ({
    run: { ...run, ...known },
    pairs: pairs.map((pair) => withKnown(pair, known.known)),
  }));

/** The rows of the levels that were asked for. */
const sightingsByOracle = (judged: readonly Judged[]): [RecordedTarget, Sighting[]][] =>
  groupsOf(
    judged.flatMap(({ run, pairs }) => pairs.map((pair) => ({ ...pair, run }))),
    ({ oracle }) => oracle.name,
  ).map((own) => [
    own[0].oracle,
    own.flatMap(({ comparisons, run }) =>
      downTo(run.level ?? "internals", comparisons).map((row) => ({ row, run })),
    ),
  ]);

/** An observation's entry takes the value that it has now, and a rule's entry the count. */
function withPresentValue(entry: KnownEntry, judged: readonly Judged[]): KnownEntry {
  const own = judged.flatMap(({ run, pairs }) =>
    pairs.filter(({ oracle }) => isAbout(entry, oracle)).map(({ comparisons }) => ({ run, comparisons })),
  );
  if (isRuleEntry(entry) && entry.observations !== undefined) {
    const counts = own.map(({ comparisons }) => countUnder(comparisons, entry));
    const isAllSeen = Math.max(0, ...counts) > 0 && own.some(({ run }) => run.isWhole);
    return { ...entry, observations: Math.max(...counts, isAllSeen ? 0 : entry.observations) };
  }
  if (!("scenario" in entry)) return entry;
  const { scenario, value } = entry;
  const sightings = own.flatMap(({ run, comparisons }) =>
    comparisons
      .filter((row) => row.scenario === scenario && placeOf(row) === placeOf(entry))
      .map((row) => ({ row, run })),
  );
  const [present] = observationEntry(sightings);
  const holds = ({ row }: Sighting): boolean =>
    value === undefined || row.status !== "diverge" || hasValue(row, value);
  return !present || sightings.every(holds) ? entry : { ...entry, value: present.value };
}

function uncovered({ row, run }: Sighting): Sighting {
  if (row.status === "known") return { row: { ...row, status: "skipped", breaches: [] }, run };
  return { row: { ...row, breaches: row.breaches.filter(({ known }) => known === undefined) }, run };
}

/** An entry with a new one's observations or commands in it, if they belong there. */
function joined(entry: KnownEntry, more: KnownEntry): KnownEntry | undefined {
  if ("seen" in entry && "seen" in more && entry.rule === more.rule && entry.cause === more.cause)
    return { ...entry, seen: seenOf([...marksIn(entry), ...marksIn(more)]) };
  // Nobody has given that reason, so it cannot be untrue of another command.
  if ("missing" in entry && "missing" in more && entry.reason === NOT_YET)
    return { ...entry, missing: [...entry.missing, ...more.missing].sort() };
  return undefined;
}

/** Gives what is left of an entry: without what is fixed, and with what came and went as intermittent. */
function pruner(judged: readonly Judged[]): (entry: KnownEntry) => KnownEntry[] {
  const tellers = judged.map(({ run, pairs }) => ({ run, chanceOf: chancesIn(run, pairs) }));
  function pruned(part: KnownEntry): KnownEntry[] {
    const chances = tellers
      .filter(({ run }) => !("scenario" in part) || run.scenarios.some(({ id }) => id === part.scenario))
      .map(({ chanceOf }) => chanceOf(part));
    if (part.intermittent || !chances.includes("missed")) return [part];
    return chances.includes("occurred") ? [{ ...part, intermittent: true }] : [];
  }
  return (entry) => withParts(entry, partsOf(entry).flatMap(pruned));
}

function uncheckedEntries(judged: readonly Judged[], namesOracles: boolean): KnownUnchecked[] {
  const lost = judged.flatMap(({ run, pairs }) => lostRules(run, pairs));
  return groupsOf(lost, ({ rule, oracle }) => `${rule.id} ${oracle}`).map(([{ rule, oracle }]) => ({
    unchecked: rule.id,
    reason: NO_WAY,
    oracle: namesOracles ? oracle : undefined,
  }));
}

const compared = (runs: readonly Run[], rules: readonly Rule[]): Judged[] =>
  runs.map((run) => ({ run, pairs: comparePairs({ ...run, known: [] }, rules) }));

const extentOf = (runs: readonly Run[]): Revision["knownFrom"] =>
  runs.some(({ isWhole }) => isWhole) ? "whole" : "part";

/** What a known file has to become for these runs to pass. What they did not try stays as it is. */
export function revisionOf(
  file: Known,
  runs: readonly Run[],
  rules: readonly Rule[],
  isByRule: boolean,
): Revision {
  const judged = compared(runs, rules);
  const knownFrom = file.knownFrom === "whole" ? "whole" : extentOf(runs);
  const entries = file.known.map((entry) => withPresentValue(entry, judged));
  const before = under(judged, { known: entries, knownFrom });
  const byOracle = sightingsByOracle(before);
  const namesOracles = byOracle.length > 1;
  const added: KnownEntry[] = uncheckedEntries(before, namesOracles);
  for (const [oracle, sightings] of byOracle) {
    for (const entry of entriesCovering(sightings.map(uncovered), isByRule)) {
      const unions = entries.map((own) => (isAbout(own, oracle) ? joined(own, entry) : undefined));
      const place = unions.findIndex(Boolean);
      if (place >= 0) entries[place] = unions[place] as KnownEntry;
      else added.push({ ...entry, oracle: namesOracles ? oracle.name : undefined });
    }
  }
  const prune = pruner(under(judged, { known: [...entries, ...added], knownFrom }));
  return { knownFrom, entries: entries.map((entry) => prune(entry)[0]), added: added.flatMap(prune) };
}

/** A new file's entries. Those of the file that the runs were given lend their reasons. */
export function entriesFor(runs: readonly Run[], rules: readonly Rule[], isByRule: boolean): Known {
  const judged = compared(runs, rules);
  const byOracle = sightingsByOracle(judged.flatMap((own) => under([own], { known: own.run.known })));
  const namesOracles = byOracle.length > 1;
  const divergences = byOracle.flatMap(([{ name }, sightings]) =>
    entriesCovering(sightings, isByRule).map((entry) => ({
      ...entry,
      oracle: namesOracles ? name : undefined,
    })),
  );
  const earlier = runs.flatMap(({ known }) => known).filter((entry) => "unchecked" in entry);
  const knownFrom = extentOf(runs);
  const after = under(judged, { known: divergences, knownFrom });
  const unchecked = uncheckedEntries(after, namesOracles).map((entry) => ({
    ...entry,
    reason: (earlier.find((it) => it.unchecked === entry.unchecked) ?? entry).reason,
  }));
  return { known: [...divergences, ...unchecked].flatMap(pruner(after)), knownFrom };
}

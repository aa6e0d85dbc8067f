import { createHash } from "node:crypto";
import { withoutImplied } from "../../core/features.ts";
import { groupsOf } from "../../core/group-by.ts";
import { byLevel } from "../../core/rule.ts";
import { listOf } from "../../core/text.ts";
import { isAboutMissing } from "./causes.ts";
import { decisiveCircumstances } from "./circumstances.ts";
import { exampleOf } from "./example.ts";
import type { Breach, Comparison, ExampleStep, Finding } from "./report.ts";

const LISTED_TOPICS = 5;
/** More than any transcript has steps. */
const INDIRECT = 1000;

interface Sighting {
  readonly row: Comparison;
  readonly breach: Breach;
}

type Some<T> = readonly [T, ...T[]];

const causeOf = ({ rule, cause }: Breach): string => `${rule.id} ${cause.id}`;

const largestFirst = <T>(groups: readonly Some<T>[]): Some<T>[] =>
  groups.toSorted((a, b) => b.length - a.length);

function topicsOf(breaches: Some<Breach>): string[] {
  const ranked = largestFirst(
    groupsOf(
      breaches.flatMap(({ topics }) => topics),
      (topic) => topic,
    ),
  ).map(([topic]) => topic);
  return isAboutMissing(breaches[0]) ? withoutImplied(ranked) : ranked;
}

const titleOf = (breaches: Some<Breach>): string =>
  breaches[0].cause.says(listOf(topicsOf(breaches), LISTED_TOPICS));

/** One for each cause, the commonest first. */
export const titlesOf = (breaches: readonly Breach[]): string[] =>
  largestFirst(groupsOf(breaches, causeOf)).map(titleOf);

/** A short example is better, and one whose replies show the difference better still. */
const length = (example: readonly ExampleStep[]): number =>
  example.length +
  (example.some(({ command, answers }) => answers && !command.startsWith("#")) ? 0 : INDIRECT);

/** Those that go wrong in the commonest way, whatever the numbers. */
function typical(sightings: Some<Sighting>): Some<Sighting> {
  const wayOf = ({ breach }: Sighting): string =>
    JSON.stringify(isAboutMissing(breach) ? breach.topics : breach.differences).replace(
      /(?<![-\d])[1-9]\d*/g,
      "N",
    );
  return largestFirst(groupsOf(sightings, wayOf))[0] ?? sightings;
}

/** Of generated cases, those with the fewest circumstances. */
function plainest(sightings: Some<Sighting>): Some<Sighting> {
  const count = ({ row }: Sighting): number => Object.keys(row.circumstances ?? {}).length;
  return groupsOf(sightings, count).sort(([a], [b]) => count(a) - count(b))[0] ?? sightings;
}

const isOfPair = (a: Comparison, b: Comparison): boolean =>
  a.oracle.name === b.oracle.name && a.subject.name === b.subject.name;

function findingOf(sightings: Some<Sighting>, all: readonly Comparison[]): Finding {
  const topics = topicsOf([sightings[0].breach, ...sightings.slice(1).map((it) => it.breach)]);
  const rankOf = (it: Sighting): number => Number(it.breach.topics[0] !== topics[0]);
  const [best] = typical(plainest(sightings))
    .map((sighting) => ({ ...sighting, example: exampleOf(sighting.row, sighting.breach) }))
    .sort((a, b) => rankOf(a) - rankOf(b) || length(a.example) - length(b.example));
  const { row, breach, example } = best as NonNullable<typeof best>;
  const breaches: Some<Breach> = [breach, ...sightings.map((it) => it.breach).filter((it) => it !== breach)];
  const digest = createHash("sha256").update(placeOf({ row, breach })).digest("hex");
  const passing = all.filter(
    (it) => it.status === "agree" && it.upholds.includes(breach.rule) && isOfPair(it, row),
  );
  const decisive = decisiveCircumstances(
    sightings.map((it) => it.row),
    passing,
  );
  return {
    id: `${breach.rule.id.replace(/[^\w-]+/g, "-")}-${digest.slice(0, 8)}`,
    rule: breach.rule,
    // A title that quotes a server's error may have its full stop already.
    summary: `${titleOf(breaches).replace(/\.$/, "")}. ${decisive ?? ""}`.trim(),
    isKnown: breach.known !== undefined,
    example,
    rows: [row, ...new Set(sightings.map((it) => it.row).filter((other) => other !== row))],
    missing: isAboutMissing(breach) ? topicsOf(breaches).sort() : [],
  };
}

const placeOf = ({ row, breach }: Sighting): string =>
  JSON.stringify([row.oracle.name, row.subject.name, breach.known !== undefined, causeOf(breach)]);

/** One finding for each cause: new ones first, then the worst level, then what is missing, then the largest. */
export const findingsOf = (comparisons: readonly Comparison[]): Finding[] =>
  groupsOf(
    comparisons.flatMap((row) => row.breaches.map((breach) => ({ row, breach }))),
    placeOf,
  )
    .map((sightings) => findingOf(sightings, comparisons))
    .sort(
      (a, b) =>
        Number(a.isKnown) - Number(b.isKnown) ||
        byLevel(a.rule, b.rule) ||
        b.missing.length - a.missing.length ||
        b.rows.length - a.rows.length,
    );

import { isDeepStrictEqual } from "node:util";
import type { Flaw } from "../rules/copy-symptoms.ts";
import type { Item, Key, Keyspace } from "./keyspace.ts";

export interface Discrepancy {
  /** As the original has it, or else the copy. */
  readonly key: Key;
  readonly flaw: Flaw;
}

/** The original is read first, and nothing is written to it until the copy has been read. */
export interface Copied {
  readonly original: Keyspace;
  readonly copy: Keyspace;
  /** Where a key travels with its time left, its deadline can be later by as long as the journey took. */
  readonly journeyMs?: number;
  /** The original's keys that the server refused to copy. */
  readonly refused?: ReadonlySet<Key>;
}

type Change = "lost" | "revived" | "changed" | "deadline lost" | "deadline gained" | "deadline moved";

const outlives = ({ deadline }: Item, ms: number): boolean => !deadline || deadline.fromMs > ms;

function changesOf(before: Item | undefined, after: Item | undefined, copied: Copied): Change[] {
  const { original, copy, journeyMs = 0 } = copied;
  // A journey may keep a key alive for that long, counted from whenever it arrived.
  const deadByMs = journeyMs > 0 ? copy.endMs + journeyMs : original.endMs;
  if (!before) return after && outlives(after, deadByMs) ? ["revived"] : [];
  if (!after) return outlives(before, copy.endMs) ? ["lost"] : [];
  const ofValue: Change[] = isDeepStrictEqual(before.value, after.value) ? [] : ["changed"];
  const [was, is] = [before.deadline, after.deadline];
  if (!was || !is) return was || is ? [...ofValue, was ? "deadline lost" : "deadline gained"] : ofValue;
  const hasMoved = is.toMs < was.fromMs || is.fromMs > was.toMs + BigInt(journeyMs);
  return hasMoved ? [...ofValue, "deadline moved"] : ofValue;
}

const namesIn = (...maps: (ReadonlyMap<string, unknown> | undefined)[]): string[] => [
  ...new Set(maps.flatMap((map) => [...(map?.keys() ?? [])])),
];

function flawsOf(before: Key | undefined, after: Key | undefined, copied: Copied): Flaw[] {
  if (before && copied.refused?.has(before))
    return outlives(before, copied.copy.endMs) ? ["key refused"] : [];
  if (before && after && before.type !== after.type) return ["key changed"];
  const ofKey = changesOf(before, after, copied).map((change): Flaw => `key ${change}`);
  // A field's deadline always travels as an instant.
  const ofFields = namesIn(before?.fields, after?.fields)
    .flatMap((name) =>
      changesOf(before?.fields?.get(name), after?.fields?.get(name), { ...copied, journeyMs: 0 }),
    )
    .map((change): Flaw => `field ${change}`);
  if (before && after) return [...ofKey, ...new Set(ofFields)];
  // A hash also ends with its last field.
  return (before ?? after)?.fields && ofFields.length === 0 ? [] : ofKey;
}

/** What time cannot explain, in the order of databases and names. A slow reading excuses more, and never accuses. */
export function discrepancies(copied: Copied): Discrepancy[] {
  const { original, copy } = copied;
  return namesIn(original.keys, copy.keys)
    .sort()
    .flatMap((place) => {
      const [before, after] = [original.keys.get(place), copy.keys.get(place)];
      return flawsOf(before, after, copied).map((flaw) => ({ key: (before ?? after) as Key, flaw }));
    });
}

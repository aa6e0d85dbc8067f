import type { Slice } from "../../reference/base/slice.ts";
import { counted } from "../core/text.ts";
import { ANY, Patterns } from "../snapshot/patterns.ts";
import type { PermanentGroup, Refill, Script } from "./script.ts";

const MAX_GROUPS_NAMED = 4;
const MIN_REFILLS_TO_TRUST = 3;

/**
 * Whether refills like these bring back a key without a TTL. For one that edits have built up to `builtBytes`, they
 * have to be usual and about as large: a leaderboard's first entry also follows a miss.
 */
export function canRebuild(refills: readonly Refill[], builtBytes: number | undefined): boolean {
  const lasting = refills.filter(({ ttlMs }) => ttlMs === 0);
  if (builtBytes === undefined) return lasting.length > 0;
  return lasting.length >= MIN_REFILLS_TO_TRUST && lasting.some(({ bytes = 0 }) => 2 * bytes >= builtBytes);
}

/** Gives the place of a key's group in `script.permanent`, or undefined. */
export function groupFinder(script: Script): (key: Slice, type: string) => number | undefined {
  const places = new Map(script.permanent.map(({ type, pattern }, place) => [`${type} ${pattern}`, place]));
  const patterns = new Patterns(script.patterns);
  return (key, type) => places.get(`${type} ${patterns.patternOf(patterns.find(key))}`);
}

/** Such as `leaderboard (zset), 120 keys like config:* (string)`. */
export function groupsText(groups: readonly PermanentGroup[]): string {
  const texts = groups
    .slice(0, MAX_GROUPS_NAMED)
    .map(
      ({ pattern, type, keys }) =>
        `${pattern.includes(ANY) ? `${counted(keys, "key")} like ` : ""}${pattern} (${type})`,
    );
  const others = groups.length - texts.length;
  return [...texts, ...(others > 0 ? [counted(others, "more group")] : [])].join(", ");
}

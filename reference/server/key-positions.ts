import type { Arguments } from "../base/resp/arguments.ts";
import type { Command } from "./command.ts";

export type KeyPositions = readonly [first: number, last: number, step: number];

const NO_KEYS: KeyPositions = [0, 0, 0];
/** Their first argument says how many keys follow. */
const COUNTS_KEYS = /^([lz]mpop|[sz]intercard|z(inter|union|diff))$/;

/** Every other command that reads or writes has one key, its first argument. A count of keys gives no position. */
const KEY_POSITIONS: readonly (readonly [RegExp, KeyPositions])[] = [
  [
    /^(del|unlink|exists|touch|mget|watch|s(un)?subscribe|pf(count|merge)|s(inter|union|diff)(store)?)$/,
    [1, -1, 1],
  ],
  [/^mset(nx)?$/, [1, -1, 2]],
  [/^(rename(nx)?|copy|lcs|smove|b?lmove|b?rpoplpush|(zrange|geosearch)store)$/, [1, 2, 1]],
  [/^b([lr]pop|zpop(min|max))$/, [1, -2, 1]],
  [/^spublish$/, [1, 1, 1]],
  [/^migrate$/, [3, 3, 1]],
  [/^bitop$/, [2, -1, 1]],
  [/^((object|xinfo|xgroup)\||memory\|usage)/, [2, 2, 1]],
  [
    /^(keys|scan|randomkey|dbsize|flush(db|all)|swapdb|b[lz]mpop|eval.*|fcall.*|function.*|xread(group)?)$/,
    NO_KEYS,
  ],
  [COUNTS_KEYS, NO_KEYS],
];

export function keyPositions({ fullName, flags }: Command): KeyPositions {
  const listed = KEY_POSITIONS.find(([names]) => names.test(fullName));
  if (listed) return listed[1];
  return flags.includes("write") || flags.includes("readonly") ? [1, 1, 1] : NO_KEYS;
}

/** The keys that a read-only command names. A script's reads count one by one. */
export function keysRead(command: Command, args: Arguments): string[] {
  const words = args.texts();
  if (COUNTS_KEYS.test(command.fullName)) return words.slice(2, 2 + Number(words[1]));
  if (command.fullName === "xread") {
    const keysAndIds = words.slice(
      words.findIndex((word) => word.toLowerCase() === "streams") + 1 || words.length,
    );
    return keysAndIds.slice(0, keysAndIds.length / 2);
  }
  const [first, last] = keyPositions(command);
  return first === 0 ? [] : words.slice(first, last + 1 || undefined);
}

import type { Command } from "../../core/session.ts";
import type { PatternTree } from "../snapshot/patterns.ts";
import type { UnsampledGroup } from "./key-groups.ts";
import type { Batch } from "./trace/batch.ts";
import type { WarmLoad } from "./warm/load.ts";

/** A trace that starts empty and shows only sizes comes as batches of rows. Any other comes as steps. */
export type Part = Batch | readonly Step[];

/** What a step means for a cache that holds other keys than the traced server did. */
export type Role =
  /** It is sent as it is. */
  | "plain"
  /** A read that found its key. Where it misses, the application may refill the key. */
  | "hit"
  /** A read that missed. */
  | "miss"
  /** What the application wrote after a miss. Where that read hits, it is not sent. */
  | "refill"
  /** A write to a key with a TTL. Where it creates the key, the application may add the TTL. */
  | "edit";

/** A text by its length, a short text itself, or a collection as DUMP gives it. A text of its weight stands in for a bulky one. */
export type StoredValue = number | string | Buffer;

export const NO_KEY = -1;

/** One command of a trace. */
export interface Step {
  /** Since the trace's first request. */
  readonly timeMs: number;
  readonly database: number;
  readonly command: Command;
  /** The number of its first key, and where that stands in the command. */
  readonly key: number;
  readonly keyAt: number;
  /** Where a lifetime in milliseconds stands in the command; 0 for nowhere. */
  readonly lifetimeAt: number;
  /** The length of a value that the trace does not show. It takes the place of the command's third word. */
  readonly fillerBytes?: number;
  /** For a write to a bulky collection: what the key weighed afterwards, or 0 if it was gone. */
  readonly bulkyBytes?: number;
  readonly role: Role;
  /** Its place in `Script.habits`. */
  readonly habit: number;
  /** For a hit or an edit: the most time that the traced key was seen to have left; 0 if it has no TTL now. */
  readonly longestTtlMs?: number;
  /** For a hit: its weight, if it has no TTL and edits have built it up. */
  readonly builtBytes?: number;
  /** For a hit: whether `--cache` says that the key is rebuilt after a miss. */
  readonly isCache?: boolean;
  /** For a hit: how this very key was last refilled. */
  readonly ownRefill?: Refill;
  /** For a hit: the key's value, if that is news. */
  readonly value?: StoredValue;
}

export interface Refill {
  /** 0 for none. */
  readonly ttlMs: number;
  /** The commands that used the key after the one that created it. An LFU counter shows them. */
  readonly uses: number;
  /** What the key then weighed, where that is known. */
  readonly bytes?: number;
}

/** What the application was seen to do where one command did not find a key of one pattern. */
export interface Habit {
  /** Examples of what it then wrote. None if it mostly wrote nothing. Shortest TTL first. */
  readonly refills: readonly Refill[];
  /** Whether it draws a new TTL for each write, as jitter does, or each key has its own. The trace may not tell. */
  readonly ttls: "drawn" | "own" | "either";
}

/** What a replay needs beside the parts. It is known only once the whole trace has been read. */
export interface Script {
  /** Whether the parts are batches of rows. Then the rest is known from the start. */
  readonly isRows?: boolean;
  /** The wall clock at the first request, where the trace's commands may refer to it. */
  readonly startMs?: number;
  readonly warm?: WarmLoad;
  readonly habits: readonly Habit[];
  /** What sorts keys into groups: the patterns of their names, and those of `--cache`. */
  readonly patterns?: PatternTree;
  readonly cache?: readonly string[];
  readonly unsampled: readonly UnsampledGroup[];
  /** What the trace's clients and kinds of command add to a server without keys. */
  readonly overheadBytes: number;
}

export const ROWS_SCRIPT: Script = {
  isRows: true,
  habits: [],
  unsampled: [],
  overheadBytes: 0,
};

import type { Random } from "../../base/random.ts";
import type { Slice } from "../../base/slice.ts";
import type { TableProfile } from "../../profiles/profile.ts";
import type { Entries, Entry } from "../entries.ts";
import type { EntryList } from "./entry-list.ts";

/** Decides when a table may change size, and is told what it takes. */
export interface TableBudget {
  hasRoomFor(bytes: number): boolean;
  /** Negative for memory that is given back. */
  add(bytes: number): void;
}

/** A table puts off a doubling that would cross maxmemory, until it holds so many times what it was made for. */
export const FORCED_GROWTH_LOAD: Readonly<Record<TableProfile["kind"], number>> = {
  chained: 1.618,
  "lean chains": 1.618,
  "wide buckets": 5,
};

/** How many entries and buckets one of a table's arrays has. */
export type ArrayStatistics = readonly [entries: number, buckets: number];

/**
 * The keys of a database, or those of them with a deadline. How a server lays them out shows from outside, in
 * what the cycle and eviction meet and in `used_memory`, so a profile chooses the kind of table.
 * In Redis: a database's `dict` and `expires`.
 */
export interface KeyTable {
  readonly size: number;
  /** What it allocates for an entry, beside its arrays. */
  readonly entryBytes: number;
  find(key: Slice, hash: number): Entry;
  insert(entry: Entry): void;
  /** The entry has to be in the table. */
  remove(entry: Entry): void;
  /** Forgets every entry, without destroying any. */
  clear(): void;
  /** A copy, so the caller may delete while going through it. */
  all(): Int32Array;

  /** A resize is a gradual move to a second array. */
  readonly isResizing: boolean;
  /** Does so many steps of the move. Any lookup does one. */
  move(steps: number): void;
  shrinkIfSparse(): void;
  /** Makes room for `count` entries at once. */
  reserve(count: number): void;
  statistics(): ArrayStatistics[];

  /** Adds the entries at `cursor` to `found`, and returns the cursor that follows. It misses none, and ends at 0. */
  scan(cursor: number, found: EntryList): number;
  /** The same for the periodic cycle, which may take another order. */
  sweep(cursor: number, found: EntryList): number;
  /** The cycle leaves such a table alone until it has shrunk. */
  readonly isTooSparseToSweep: boolean;

  /** Up to `count` entries, as eviction samples them. The list is valid until the next draw. */
  sample(count: number): EntryList;
  /** As the random policies draw. The table must not be empty. */
  any(): Entry;
  /** As RANDOMKEY draws. The table must not be empty. */
  fair(): Entry;
}

export interface TableParts {
  readonly entries: Entries;
  readonly budget: TableBudget;
  readonly random: Random;
  readonly profile: TableProfile;
}

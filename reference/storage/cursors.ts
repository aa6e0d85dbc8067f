import { NO_ENTRY } from "./entries.ts";
import type { EntryList } from "./entry-list.ts";
import type { Table } from "./table.ts";

/** Adds the entries at `cursor` to `found`, and returns the cursor that follows. */
export type CursorStep = (table: Table, cursor: number, found: EntryList) => number;

export function collectBucket(table: Table, buckets: Int32Array, cursor: number, found: EntryList): void {
  const { entries, link } = table;
  let entry = buckets[cursor & (buckets.length - 1)]!;
  for (; entry !== NO_ENTRY; entry = entries.next(entry, link)) found.push(entry);
}

/** Adds one to the bucket number, carrying from its highest bit downwards. */
function incrementReversed(cursor: number, bucketCount: number): number {
  let next = cursor & (bucketCount - 1);
  let bit = bucketCount >> 1;
  for (; (next & bit) !== 0; bit >>= 1) next ^= bit;
  return next | bit;
}

/** SCAN's order, which misses no entry even if the table is resized between steps. It ends at 0. */
export function scanReversedBits(table: Table, cursor: number, found: EntryList): number {
  if (table.size === 0) return 0;
  const { buckets, nextBuckets } = table;
  if (!table.isRehashing) {
    collectBucket(table, buckets, cursor, found);
    return incrementReversed(cursor, buckets.length);
  }
  const small = buckets.length < nextBuckets.length ? buckets : nextBuckets;
  const large = small === buckets ? nextBuckets : buckets;
  const extraBits = large.length - small.length;
  collectBucket(table, small, cursor, found);
  let next = cursor;
  do {
    collectBucket(table, large, next, found);
    next = incrementReversed(next, large.length);
  } while ((next & extraBits) !== 0);
  return next;
}

/** One bucket after the other, in both arrays while rehashing. */
export function scanAscending(table: Table, cursor: number, found: EntryList): number {
  collectBucket(table, table.buckets, cursor, found);
  if (table.isRehashing) collectBucket(table, table.nextBuckets, cursor, found);
  return (cursor + 1) & 0x3fffffff;
}

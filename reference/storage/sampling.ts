import { type Random, randomBelow } from "../support/random.ts";
import { collectBucket } from "./cursors.ts";
import { type Entry, NO_ENTRY } from "./entries.ts";
import { EntryList } from "./entry-list.ts";
import type { Table } from "./table.ts";

const STEPS_PER_WANTED_ENTRY = 10;
const MIN_EMPTY_RUN = 5;
const FAIR_SAMPLE_SIZE = 15;

/** Redis's ways of drawing entries from a table. None of them is uniform. */
export class Sampler {
  private readonly found = new EntryList();
  private index = 0;
  private emptyRun = 0;

  constructor(
    private readonly random: Random,
    private readonly samplesWholeBuckets: boolean,
  ) {}

  /** Up to `count` entries from neighbouring buckets. The list is valid until the next draw. */
  neighbours(table: Table, count: number): EntryList {
    const wanted = Math.min(count, table.size);
    for (let step = 0; step < wanted && table.isRehashing; step++) table.step();
    const { buckets, nextBuckets, rehashIndex } = table;
    const mask = Math.max(buckets.length, nextBuckets.length) - 1;
    const found = this.found;
    found.clear();
    this.index = this.random.bits() & mask;
    this.emptyRun = 0;
    for (let steps = wanted * STEPS_PER_WANTED_ENTRY; steps > 0 && found.length < wanted; steps--) {
      // While shrinking, the stretch past the new array and before the moved part's end is empty in both.
      if (this.index < rehashIndex && this.index >= nextBuckets.length) this.index = rehashIndex;
      if (this.index >= rehashIndex) this.visit(table, buckets, wanted, mask);
      if (found.length < wanted) this.visit(table, nextBuckets, wanted, mask);
      this.index = (this.index + 1) & mask;
    }
    // The last bucket may hold more than was wanted. Each entry too many gets its chance of a place.
    for (let extra = wanted; extra < found.length && this.samplesWholeBuckets; extra++) {
      const place = randomBelow(this.random, extra + 1);
      if (place < wanted) found.set(place, found.at(extra));
    }
    found.length = Math.min(found.length, wanted);
    return found;
  }

  /** A random bucket that holds entries, then a random entry in it. */
  any(table: Table): Entry {
    if (table.size === 0) return NO_ENTRY;
    table.step();
    const { buckets, nextBuckets, rehashIndex } = table;
    const found = this.found;
    found.clear();
    while (found.length === 0) {
      const index = rehashIndex + randomBelow(this.random, table.bucketCount - rehashIndex);
      if (index < buckets.length) collectBucket(table, buckets, index, found);
      else collectBucket(table, nextBuckets, index - buckets.length, found);
    }
    return found.at(randomBelow(this.random, found.length));
  }

  /** Less biased against long chains than `any`. RANDOMKEY draws this way. */
  fair(table: Table): Entry {
    const found = this.neighbours(table, FAIR_SAMPLE_SIZE);
    return found.length === 0 ? this.any(table) : found.at(randomBelow(this.random, found.length));
  }

  private visit(table: Table, buckets: Int32Array, wanted: number, mask: number): void {
    if (this.index >= buckets.length) return;
    if (buckets[this.index] !== NO_ENTRY) {
      this.emptyRun = 0;
      collectBucket(table, buckets, this.index, this.found);
    } else if (++this.emptyRun >= MIN_EMPTY_RUN && this.emptyRun > wanted) {
      this.index = this.random.bits() & mask;
      this.emptyRun = 0;
    }
  }
}

import { randomBelow } from "../../base/random.ts";
import { BUCKET_BYTES, LEAN_ENTRY_BYTES, powerOfTwoFor, TABLE_ENTRY_BYTES } from "../../values/allocation.ts";
import { type Entry, NO_ENTRY, type TableLink } from "../entries.ts";
import { Chains } from "./chains.ts";
import type { EntryList } from "./entry-list.ts";
import { FORCED_GROWTH_LOAD, type KeyTable, type TableParts } from "./key-table.ts";

const MIN_BUCKETS = 4;
const MIN_FILL_TO_SWEEP = 0.01;
const STEPS_PER_WANTED_ENTRY = 10;
const MIN_EMPTY_RUN = 5;
const FAIR_SAMPLE_SIZE = 15;

const bucketsFor = (entries: number): number => Math.max(MIN_BUCKETS, powerOfTwoFor(entries));

/**
 * Redis's table: about one key a bucket. None of its ways of drawing a key is uniform.
 * In Redis: `sample` is `dictGetSomeKeys`, `any` is `dictGetRandomKey`, and `fair` is `dictGetFairRandomKey` (dict.c).
 */
export class RedisTable extends Chains implements KeyTable {
  readonly entryBytes: number;
  private readonly isLean: boolean;
  private index = 0;
  private emptyRun = 0;

  constructor(parts: TableParts, link: TableLink) {
    super(parts, link, BUCKET_BYTES);
    this.isLean = parts.profile.kind === "lean chains";
    this.entryBytes = this.isLean ? 0 : TABLE_ENTRY_BYTES;
  }

  get isTooSparseToSweep(): boolean {
    return this.bucketCount > MIN_BUCKETS && this.size / this.bucketCount < MIN_FILL_TO_SWEEP;
  }

  shrinkIfSparse(): void {
    if (this.isResizing || this.buckets.length <= MIN_BUCKETS) return;
    // Bucket counts are powers of two, so a fill can equal an eighth, which shrinks, but never a tenth.
    if (this.size / this.buckets.length > this.profile.shrinkBelowFill) return;
    const wanted = bucketsFor(this.size);
    if (!this.profile.shrinkNeedsRoom || this.hasRoomFor(wanted)) this.resize(wanted);
  }

  reserve(count: number): void {
    if (!this.isResizing && count > this.buckets.length) this.resize(bucketsFor(count));
  }

  sweep(cursor: number, found: EntryList): number {
    if (this.profile.sweepOrder === "reversed-bits") return this.scan(cursor, found);
    this.collect(this.buckets, cursor, found);
    if (this.isResizing) this.collect(this.nextBuckets, cursor, found);
    return (cursor + 1) & 0x3fffffff;
  }

  /** From neighbouring buckets. */
  sample(count: number): EntryList {
    const wanted = Math.min(count, this.size);
    for (let step = 0; step < wanted && this.isResizing; step++) this.move(1);
    const { buckets, nextBuckets, movedUpTo, drawn } = this;
    const mask = Math.max(buckets.length, nextBuckets.length) - 1;
    drawn.clear();
    this.index = this.random.bits() & mask;
    this.emptyRun = 0;
    for (let steps = wanted * STEPS_PER_WANTED_ENTRY; steps > 0 && drawn.length < wanted; steps--) {
      // While shrinking, the stretch past the new array and before the moved part's end is empty in both.
      if (this.index < movedUpTo && this.index >= nextBuckets.length) this.index = movedUpTo;
      if (this.index >= movedUpTo) this.visit(buckets, wanted, mask);
      if (drawn.length < wanted) this.visit(nextBuckets, wanted, mask);
      this.index = (this.index + 1) & mask;
    }
    return this.thinned(wanted);
  }

  /** A random bucket that holds entries, then a random entry in it. */
  any(): Entry {
    this.move(1);
    const { buckets, nextBuckets, movedUpTo, drawn } = this;
    drawn.clear();
    while (drawn.length === 0) {
      const index = movedUpTo + randomBelow(this.random, this.bucketCount - movedUpTo);
      if (index < buckets.length) this.collect(buckets, index, drawn);
      else this.collect(nextBuckets, index - buckets.length, drawn);
    }
    return drawn.at(randomBelow(this.random, drawn.length));
  }

  /** Less biased against long chains than `any`. */
  fair(): Entry {
    const drawn = this.sample(FAIR_SAMPLE_SIZE);
    return drawn.length === 0 ? this.any() : drawn.at(randomBelow(this.random, drawn.length));
  }

  /** In a lean chain, a key that finds its bucket empty needs no entry. */
  protected attach(buckets: Int32Array, index: number, entry: Entry): void {
    if (this.isLean) this.note(entry, buckets[index] === NO_ENTRY ? 0 : LEAN_ENTRY_BYTES);
    this.allocate(this.isLean ? this.notes[entry]! : this.entryBytes);
    this.linkAfter(buckets, index, NO_ENTRY, entry);
  }

  protected detached(entry: Entry): void {
    this.allocate(-(this.isLean ? this.notes[entry]! : this.entryBytes));
  }

  protected growIfFull(): void {
    const { size, buckets } = this;
    if (size < buckets.length) return;
    const wanted = bucketsFor(size + 1);
    if (
      size === 0 ||
      size / buckets.length > FORCED_GROWTH_LOAD[this.profile.kind] ||
      this.hasRoomFor(wanted)
    )
      this.resize(wanted);
  }

  private visit(buckets: Int32Array, wanted: number, mask: number): void {
    if (this.index >= buckets.length) return;
    if (buckets[this.index] !== NO_ENTRY) {
      this.emptyRun = 0;
      this.collect(buckets, this.index, this.drawn);
    } else if (++this.emptyRun >= MIN_EMPTY_RUN && this.emptyRun > wanted) {
      this.index = this.random.bits() & mask;
      this.emptyRun = 0;
    }
  }
}

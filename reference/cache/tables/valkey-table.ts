import { randomBelow } from "../../base/random.ts";
import { powerOfTwoFor, WIDE_BUCKET_BYTES } from "../../values/allocation.ts";
import { type Entry, NO_ENTRY, type TableLink } from "../entries.ts";
import { Chains } from "./chains.ts";
import type { EntryList } from "./entry-list.ts";
import { FORCED_GROWTH_LOAD, type KeyTable, type TableParts } from "./key-table.ts";

const SLOTS = 7;
const MIN_KEYS_A_BUCKET_TO_SWEEP = 0.01;

/** A new array is at most 91% full. */
const bucketsFor = (entries: number): number => powerOfTwoFor(Math.ceil((entries * 5) / 32));

/** A full bucket gives up its last slot to point to a further one. */
const needsAnotherBucket = (keys: number): boolean => keys >= SLOTS && (keys - 1) % (SLOTS - 1) === 0;

/**
 * Valkey's table: buckets of seven slots. A key takes the first free slot, and a sample lists a bucket's keys
 * in that order, so among keys of equal age the one that was written first tends to be evicted.
 * In Valkey: hashtable.c. `sample` is `hashtableSampleEntries`, and `scan` is `hashtableScan`.
 */
export class ValkeyTable extends Chains implements KeyTable {
  readonly entryBytes = 0;

  constructor(parts: TableParts, link: TableLink) {
    super(parts, link, WIDE_BUCKET_BYTES);
  }

  get isTooSparseToSweep(): boolean {
    return this.size / this.bucketCount < MIN_KEYS_A_BUCKET_TO_SWEEP;
  }

  shrinkIfSparse(): void {
    const { length } = this.buckets;
    if (this.isResizing || length <= 1 || this.size > length * SLOTS * this.profile.shrinkBelowFill) return;
    this.resize(bucketsFor(this.size));
  }

  reserve(count: number): void {
    if (!this.isResizing && bucketsFor(count) > this.buckets.length) this.resize(bucketsFor(count));
  }

  sweep(cursor: number, found: EntryList): number {
    return this.scan(cursor, found);
  }

  /** Whole buckets, from a random cursor on. */
  sample(count: number): EntryList {
    const wanted = Math.min(count, this.size);
    this.drawn.clear();
    for (let cursor = this.random.bits() >>> 1; this.drawn.length < wanted; )
      cursor = this.scan(cursor, this.drawn);
    this.move(1);
    return this.thinned(wanted);
  }

  any(): Entry {
    return this.oneOf(SLOTS);
  }

  fair(): Entry {
    return this.oneOf(this.size >= this.bucketCount ? 10 * SLOTS : SLOTS);
  }

  protected growIfFull(): void {
    const { size } = this;
    const room = this.buckets.length * SLOTS;
    if (size < room) return;
    const wanted = bucketsFor(size + 1);
    if (size >= room * FORCED_GROWTH_LOAD[this.profile.kind] || this.hasRoomFor(wanted)) this.resize(wanted);
  }

  /** A key's note is its slot, and a chain is in the order of its slots. */
  protected attach(buckets: Int32Array, index: number, entry: Entry): void {
    let [previous, slot] = [NO_ENTRY, 0];
    for (let at = buckets[index]!; at !== NO_ENTRY && this.notes[at] === slot; at = this.after(at)) {
      [previous, slot] = [at, slot + 1];
    }
    if (needsAnotherBucket(slot)) this.allocate(WIDE_BUCKET_BYTES);
    this.note(entry, slot);
    this.linkAfter(buckets, index, previous, entry);
  }

  /** While a bucket has a further one, its last key fills the hole. */
  protected detached(entry: Entry, buckets: Int32Array, index: number, previous: Entry | "moving"): void {
    let [beforeLast, last, keys] = [NO_ENTRY, NO_ENTRY, 0];
    for (let at = buckets[index]!; at !== NO_ENTRY; at = this.after(at))
      [beforeLast, last, keys] = [last, at, keys + 1];
    if (needsAnotherBucket(keys)) this.allocate(-WIDE_BUCKET_BYTES);
    if (previous === "moving" || keys < SLOTS || last === previous) return;
    this.entries.setNext(beforeLast, this.link, NO_ENTRY);
    this.notes[last] = this.notes[entry]!;
    this.linkAfter(buckets, index, previous, last);
  }

  private oneOf(count: number): Entry {
    const drawn = this.sample(count);
    return drawn.at(randomBelow(this.random, drawn.length));
  }
}

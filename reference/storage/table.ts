import type { Slice } from "../support/slice.ts";
import { type Entries, type Entry, type Link, NO_ENTRY } from "./entries.ts";

export const MIN_BUCKETS = 4;
const EMPTY_VISITS_PER_STEP = 10;
const NO_BUCKETS = new Int32Array(0);

/** Decides when a table may change size, and is told what it takes. */
export interface TableBudget {
  mayGrow(buckets: number, load: number): boolean;
  shouldShrink(fill: number, buckets: number): boolean;
  bucketsChanged(added: number): void;
}

function bucketsFor(entries: number): number {
  return entries <= MIN_BUCKETS ? MIN_BUCKETS : 1 << (32 - Math.clz32(entries - 1));
}

/**
 * A hash table of Redis's shape: chained buckets, a power of two of them, and a gradual move to a
 * second array on resizing. The shape is visible from outside, in what the cycle and eviction sample.
 */
export class Table {
  size = 0;
  /** The first entry of each bucket. */
  buckets = NO_BUCKETS;
  /** The array that entries are moving to; empty unless rehashing. */
  nextBuckets = NO_BUCKETS;
  /** Buckets below this have been moved. */
  rehashIndex = 0;
  /** How many entries have yet to move. */
  unmoved = 0;

  constructor(
    readonly entries: Entries,
    readonly link: Link,
    private readonly budget: TableBudget,
  ) {}

  get isRehashing(): boolean {
    return this.nextBuckets !== NO_BUCKETS;
  }

  get bucketCount(): number {
    return this.buckets.length + this.nextBuckets.length;
  }

  find(key: Slice, hash: number): Entry {
    if (this.size === 0) return NO_ENTRY;
    this.step();
    const entry = this.findIn(this.buckets, key, hash);
    return entry === NO_ENTRY && this.isRehashing ? this.findIn(this.nextBuckets, key, hash) : entry;
  }

  insert(entry: Entry): void {
    this.step();
    if (!this.isRehashing && this.size >= this.buckets.length) this.grow();
    this.prepend(this.isRehashing ? this.nextBuckets : this.buckets, entry);
    this.size++;
  }

  /** The entry has to be in the table. */
  remove(entry: Entry): void {
    this.step();
    if (!this.unlink(this.buckets, entry)) this.unlink(this.nextBuckets, entry);
    else if (this.isRehashing) this.unmoved--;
    this.size--;
  }

  /** Forgets every entry, without destroying any. */
  clear(): void {
    this.budget.bucketsChanged(-this.bucketCount);
    this.buckets = this.nextBuckets = NO_BUCKETS;
    this.size = this.rehashIndex = 0;
  }

  /** The share of a pending move that each operation does. */
  step(): void {
    if (this.isRehashing) this.rehash(1);
  }

  shrinkIfSparse(): void {
    if (this.isRehashing || this.buckets.length <= MIN_BUCKETS) return;
    const wanted = bucketsFor(this.size);
    if (this.budget.shouldShrink(this.size / this.buckets.length, wanted)) this.resize(wanted);
  }

  /** Makes room for `count` entries at once, as loading a snapshot does. */
  reserve(count: number): void {
    if (!this.isRehashing && count > this.buckets.length) this.resize(bucketsFor(count));
  }

  /** Moves up to `steps` buckets that hold entries. */
  rehash(steps: number): void {
    const { buckets, entries, link } = this;
    let emptyVisits = steps * EMPTY_VISITS_PER_STEP;
    for (let step = 0; step < steps && this.unmoved > 0; step++) {
      while (buckets[this.rehashIndex] === NO_ENTRY) {
        this.rehashIndex++;
        if (--emptyVisits === 0) return;
      }
      for (let entry = buckets[this.rehashIndex]!; entry !== NO_ENTRY; this.unmoved--) {
        const following = entries.next(entry, link);
        this.prepend(this.nextBuckets, entry);
        entry = following;
      }
      buckets[this.rehashIndex++] = NO_ENTRY;
    }
    if (this.unmoved === 0 && this.isRehashing) this.finishRehash();
  }

  /** Every entry, in bucket order. It is a copy, so the caller may delete while going through it. */
  all(): Int32Array {
    const found = new Int32Array(this.size);
    let count = 0;
    for (const buckets of [this.buckets, this.nextBuckets]) {
      for (let index = 0; index < buckets.length; index++) {
        for (let entry = buckets[index]!; entry !== NO_ENTRY; entry = this.entries.next(entry, this.link)) {
          found[count++] = entry;
        }
      }
    }
    return found;
  }

  private findIn(buckets: Int32Array, key: Slice, hash: number): Entry {
    const { entries, link } = this;
    let entry = buckets[hash & (buckets.length - 1)]!;
    while (entry !== NO_ENTRY && !(entries.hash(entry) === hash && entries.hasKey(entry, key))) {
      entry = entries.next(entry, link);
    }
    return entry;
  }

  private prepend(buckets: Int32Array, entry: Entry): void {
    const index = this.entries.hash(entry) & (buckets.length - 1);
    this.entries.setNext(entry, this.link, buckets[index]!);
    buckets[index] = entry;
  }

  private unlink(buckets: Int32Array, entry: Entry): boolean {
    const { entries, link } = this;
    const index = entries.hash(entry) & (buckets.length - 1);
    let previous = NO_ENTRY;
    for (let at = buckets[index]!; at !== entry; at = entries.next(at, link)) {
      if (at === NO_ENTRY) return false;
      previous = at;
    }
    if (previous === NO_ENTRY) buckets[index] = entries.next(entry, link);
    else entries.setNext(previous, link, entries.next(entry, link));
    return true;
  }

  private grow(): void {
    const wanted = bucketsFor(this.size + 1);
    if (this.size === 0 || this.budget.mayGrow(wanted, this.size / this.buckets.length)) this.resize(wanted);
  }

  private resize(bucketCount: number): void {
    this.budget.bucketsChanged(bucketCount);
    this.nextBuckets = new Int32Array(bucketCount);
    this.unmoved = this.size;
    if (this.buckets === NO_BUCKETS) this.finishRehash();
  }

  private finishRehash(): void {
    this.budget.bucketsChanged(-this.buckets.length);
    this.buckets = this.nextBuckets;
    this.nextBuckets = NO_BUCKETS;
    this.rehashIndex = 0;
  }
}

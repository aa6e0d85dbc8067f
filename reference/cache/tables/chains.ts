import { type Random, randomBelow } from "../../base/random.ts";
import type { Slice } from "../../base/slice.ts";
import type { TableProfile } from "../../profiles/profile.ts";
import { type Entries, type Entry, NO_ENTRY, type TableLink } from "../entries.ts";
import { EntryList } from "./entry-list.ts";
import type { ArrayStatistics, TableBudget, TableParts } from "./key-table.ts";

const EMPTY_VISITS_PER_STEP = 10;
const NO_BUCKETS = new Int32Array(0);

/**
 * What the kinds of table share: a power of two of buckets, each a chain, and a gradual move to a second array.
 * In Redis: dict.c. `move` is `dictRehash`, and `scan` is `dictScan`.
 */
export abstract class Chains {
  size = 0;
  isResizing = false;
  /** The first entry of each bucket. */
  protected buckets = NO_BUCKETS;
  /** The array that entries are moving to; empty unless resizing. */
  protected nextBuckets = NO_BUCKETS;
  /** Buckets below this have been moved. */
  protected movedUpTo = 0;
  private unmoved = 0;
  protected readonly entries: Entries;
  protected readonly budget: TableBudget;
  protected readonly random: Random;
  protected readonly profile: TableProfile;
  protected readonly drawn = new EntryList();
  /** One number for each entry, for the kind of table to use. */
  protected readonly notes: number[] = [];
  private allocatedBytes = 0;

  constructor(
    parts: TableParts,
    protected readonly link: TableLink,
    private readonly bucketBytes: number,
  ) {
    ({ entries: this.entries, budget: this.budget, random: this.random, profile: this.profile } = parts);
  }

  /** Puts the entry into a bucket's chain, and counts what that takes. */
  protected abstract attach(buckets: Int32Array, index: number, entry: Entry): void;
  /** Called once the entry that followed `previous` has left a chain. A chain that moves is emptied from its head. */
  protected abstract detached(
    entry: Entry,
    buckets: Int32Array,
    index: number,
    previous: Entry | "moving",
  ): void;
  protected abstract growIfFull(): void;
  abstract shrinkIfSparse(): void;

  find(key: Slice, hash: number): Entry {
    if (this.size === 0) return NO_ENTRY;
    return this.isResizing ? this.findWhileMoving(key, hash) : this.findIn(this.buckets, key, hash);
  }

  private findWhileMoving(key: Slice, hash: number): Entry {
    this.move(1);
    const entry = this.findIn(this.buckets, key, hash);
    return entry === NO_ENTRY && this.isResizing ? this.findIn(this.nextBuckets, key, hash) : entry;
  }

  insert(entry: Entry): void {
    this.move(1);
    if (!this.isResizing) this.growIfFull();
    this.put(this.isResizing ? this.nextBuckets : this.buckets, entry);
    this.size++;
  }

  remove(entry: Entry): void {
    this.move(1);
    if (!this.unlink(this.buckets, entry)) this.unlink(this.nextBuckets, entry);
    else if (this.isResizing) this.unmoved--;
    this.size--;
    if (this.profile.shrinksOnDelete) this.shrinkIfSparse();
  }

  clear(): void {
    this.allocate(-this.allocatedBytes);
    this.buckets = this.nextBuckets = NO_BUCKETS;
    this.size = this.movedUpTo = 0;
    this.isResizing = false;
  }

  move(steps: number): void {
    if (this.isResizing) this.moveBuckets(steps);
  }

  all(): Int32Array {
    const found = new Int32Array(this.size);
    let count = 0;
    for (const buckets of [this.buckets, this.nextBuckets]) {
      for (let index = 0; index < buckets.length; index++) {
        for (let entry = buckets[index]!; entry !== NO_ENTRY; entry = this.after(entry)) {
          found[count++] = entry;
        }
      }
    }
    return found;
  }

  statistics(): ArrayStatistics[] {
    const { size, unmoved, buckets, nextBuckets } = this;
    return this.isResizing
      ? [
          [unmoved, buckets.length],
          [size - unmoved, nextBuckets.length],
        ]
      : [[size, buckets.length]];
  }

  /** Counting from the highest bit downwards misses no entry, even if the table is resized between steps. */
  scan(cursor: number, found: EntryList): number {
    if (this.size === 0) return 0;
    const { buckets, nextBuckets } = this;
    const small = this.isResizing && nextBuckets.length < buckets.length ? nextBuckets : buckets;
    this.collect(small, cursor, found);
    if (!this.isResizing) return incrementReversed(cursor, buckets.length);
    const large = small === buckets ? nextBuckets : buckets;
    let next = cursor;
    do {
      this.collect(large, next, found);
      next = incrementReversed(next, large.length);
    } while ((next & (large.length - small.length)) !== 0);
    return next;
  }

  protected get bucketCount(): number {
    return this.buckets.length + this.nextBuckets.length;
  }

  protected collect(buckets: Int32Array, cursor: number, found: EntryList): void {
    let entry = buckets[cursor & (buckets.length - 1)]!;
    for (; entry !== NO_ENTRY; entry = this.after(entry)) found.push(entry);
  }

  protected note(entry: Entry, value: number): void {
    while (this.notes.length < entry) this.notes.push(0);
    this.notes[entry] = value;
  }

  protected after(entry: Entry): Entry {
    return this.entries.next(entry, this.link);
  }

  /** At the head if there is no `previous`. */
  protected linkAfter(buckets: Int32Array, index: number, previous: Entry, entry: Entry): void {
    this.entries.setNext(entry, this.link, previous === NO_ENTRY ? buckets[index]! : this.after(previous));
    if (previous === NO_ENTRY) buckets[index] = entry;
    else this.entries.setNext(previous, this.link, entry);
  }

  /** The last bucket of a sample may hold more than was wanted. Each entry too many gets its chance of a place. */
  protected thinned(wanted: number): EntryList {
    const { drawn } = this;
    for (let extra = wanted; extra < drawn.length && this.profile.samplesWholeBuckets; extra++) {
      const place = randomBelow(this.random, extra + 1);
      if (place < wanted) drawn.set(place, drawn.at(extra));
    }
    drawn.length = Math.min(drawn.length, wanted);
    return drawn;
  }

  protected hasRoomFor(buckets: number): boolean {
    return this.budget.hasRoomFor(buckets * this.bucketBytes);
  }

  protected resize(bucketCount: number): void {
    this.allocate(bucketCount * this.bucketBytes);
    this.nextBuckets = new Int32Array(bucketCount);
    this.unmoved = this.size;
    this.isResizing = true;
    if (this.buckets === NO_BUCKETS) this.finishMove();
  }

  /** Moves up to `steps` buckets that hold entries. */
  private moveBuckets(steps: number): void {
    const { buckets } = this;
    let emptyVisits = steps * EMPTY_VISITS_PER_STEP;
    for (let step = 0; step < steps && this.unmoved > 0; step++) {
      while (buckets[this.movedUpTo] === NO_ENTRY) {
        this.movedUpTo++;
        if (--emptyVisits === 0) return;
      }
      for (let entry = buckets[this.movedUpTo]!; entry !== NO_ENTRY; entry = buckets[this.movedUpTo]!) {
        buckets[this.movedUpTo] = this.after(entry);
        this.detached(entry, buckets, this.movedUpTo, "moving");
        this.put(this.nextBuckets, entry);
        this.unmoved--;
      }
      this.movedUpTo++;
    }
    if (this.unmoved === 0) this.finishMove();
  }

  private finishMove(): void {
    this.allocate(-this.buckets.length * this.bucketBytes);
    this.buckets = this.nextBuckets;
    this.nextBuckets = NO_BUCKETS;
    this.isResizing = false;
    this.movedUpTo = 0;
  }

  protected allocate(bytes: number): void {
    this.allocatedBytes += bytes;
    this.budget.add(bytes);
  }

  private findIn(buckets: Int32Array, key: Slice, hash: number): Entry {
    const { entries, link } = this;
    let entry = buckets[hash & (buckets.length - 1)]!;
    while (entry !== NO_ENTRY && !(entries.hash(entry) === hash && entries.hasKey(entry, key))) {
      entry = entries.next(entry, link);
    }
    return entry;
  }

  private put(buckets: Int32Array, entry: Entry): void {
    this.attach(buckets, this.entries.hash(entry) & (buckets.length - 1), entry);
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
    this.detached(entry, buckets, index, previous);
    return true;
  }
}

/** Adds one to the bucket number, carrying from its highest bit downwards. */
function incrementReversed(cursor: number, bucketCount: number): number {
  let next = cursor & (bucketCount - 1);
  let bit = bucketCount >> 1;
  for (; (next & bit) !== 0; bit >>= 1) next ^= bit;
  return next | bit;
}

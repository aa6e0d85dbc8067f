import { ByteHeap, blockBytes, NO_BLOCK } from "../base/byte-heap.ts";
import type { Int64 } from "../base/int64.ts";
import { copyBytes, Slice } from "../base/slice.ts";

/** One key with all that belongs to it. The number is reused once the key is deleted. */
export type Entry = number;
export const NO_ENTRY: Entry = 0;

/** An entry can be in two tables at once, so it has a link for each. */
export const KEY_LINK = 1;
export const DEADLINE_LINK = 2;
export type TableLink = typeof KEY_LINK | typeof DEADLINE_LINK;

/** How a value is stored. An edited string is raw, in a block that does not follow from its length. */
export const Encoding = {
  none: 0,
  embedded: 1,
  raw: 2,
  integer: 3,
  sharedInteger: 4,
  edited: 5,
  collection: 6,
} as const;

// A record is eight 32-bit words and two doubles, side by side so that a lookup misses the cache once.
const WORDS = 12;
const HASH = 0;
const KEY_ADDRESS = 3;
const KEY_LENGTH = 4;
const VALUE_ADDRESS = 5;
const VALUE_LENGTH = 6;
/** From the top: 24 bits of use, 4 of shelf, 1 for a deadline's slot, and 3 of encoding. */
const FLAGS = 7;
const [ENCODING_MASK, SLOT_BIT, SHELF_SHIFT] = [7, 8, 4];
const DOUBLES = 6;
const DEADLINE = 4;
const WEIGHT = 5;

/**
 * The records of all keys, in typed arrays. It knows layout and nothing of Redis.
 * In Redis: one record is a key's `dictEntry` in each table (dict.c), with the `robj` of its value.
 */
export class Entries {
  private words = new Int32Array(WORDS * 256);
  private doubles = new Float64Array(this.words.buffer);
  private neverUsed: Entry = 1;
  private firstFree = NO_ENTRY;
  private readonly heap = new ByteHeap();
  /** Deadlines that a double can only approximate. */
  private readonly hugeDeadlines = new Map<Entry, bigint>();
  private readonly keyView = new Slice();
  private readonly valueView = new Slice();

  create(key: Slice, hash: number, shelf: number): Entry {
    const entry = this.takeRecord();
    const address = this.heap.allocate(key.length);
    copyBytes(key.bytes, key.start, key.end, this.heap.bufferOf(address), this.heap.offsetOf(address));
    const at = entry * WORDS;
    this.words[at + HASH] = hash;
    this.words[at + KEY_ADDRESS] = address;
    this.words[at + KEY_LENGTH] = key.length;
    this.words[at + FLAGS] = shelf << SHELF_SHIFT;
    this.doubles[entry * DOUBLES + DEADLINE] = Infinity;
    this.doubles[entry * DOUBLES + WEIGHT] = 0;
    return entry;
  }

  destroy(entry: Entry): void {
    this.dropValue(entry, 0);
    this.setDeadline(entry, Infinity);
    this.heap.free(this.words[entry * WORDS + KEY_ADDRESS]!, this.keyLength(entry));
    this.setNext(entry, KEY_LINK, this.firstFree);
    this.firstFree = entry;
  }

  hash(entry: Entry): number {
    return this.words[entry * WORDS + HASH]!;
  }

  next(entry: Entry, link: TableLink): Entry {
    return this.words[entry * WORDS + link]!;
  }

  setNext(entry: Entry, link: TableLink, next: Entry): void {
    this.words[entry * WORDS + link] = next;
  }

  keyLength(entry: Entry): number {
    return this.words[entry * WORDS + KEY_LENGTH]!;
  }

  /** Valid until the next call, or until the entry is destroyed. */
  key(entry: Entry): Slice {
    return this.view(this.keyView, this.words[entry * WORDS + KEY_ADDRESS]!, this.keyLength(entry));
  }

  hasKey(entry: Entry, { bytes, start, end }: Slice): boolean {
    if (this.keyLength(entry) !== end - start) return false;
    const address = this.words[entry * WORDS + KEY_ADDRESS]!;
    const held = this.heap.bufferOf(address);
    for (let at = start, heldAt = this.heap.offsetOf(address); at < end; at++, heldAt++) {
      if (bytes[at] !== held[heldAt]) return false;
    }
    return true;
  }

  valueLength(entry: Entry): number {
    return this.words[entry * WORDS + VALUE_LENGTH]!;
  }

  /** Valid until the next call, or until the value changes. */
  value(entry: Entry): Slice {
    const address = this.words[entry * WORDS + VALUE_ADDRESS]!;
    return this.view(this.valueView, address, address === NO_BLOCK ? 0 : this.valueLength(entry));
  }

  /** The value has to be of the same length. */
  overwriteValue(entry: Entry, { bytes, start, end }: Slice): void {
    const address = this.words[entry * WORDS + VALUE_ADDRESS]!;
    copyBytes(bytes, start, end, this.heap.bufferOf(address), this.heap.offsetOf(address));
  }

  /** Makes room for `length` bytes and keeps the first `keep`. The rest is for the caller to fill. */
  resizeValue(entry: Entry, length: number, keep: number): Slice {
    const at = entry * WORDS;
    const held = this.words[at + VALUE_ADDRESS]!;
    if (held === NO_BLOCK || blockBytes(length) !== blockBytes(this.valueLength(entry))) {
      const address = this.heap.allocate(length);
      const { bytes, start } = this.value(entry);
      copyBytes(bytes, start, start + keep, this.heap.bufferOf(address), this.heap.offsetOf(address));
      this.heap.free(held, this.valueLength(entry));
      this.words[at + VALUE_ADDRESS] = address;
    }
    this.words[at + VALUE_LENGTH] = length;
    return this.value(entry);
  }

  /** Frees the value's bytes and records a length alone. */
  dropValue(entry: Entry, length: number): void {
    const at = entry * WORDS;
    this.heap.free(this.words[at + VALUE_ADDRESS]!, this.valueLength(entry));
    this.words[at + VALUE_ADDRESS] = NO_BLOCK;
    this.words[at + VALUE_LENGTH] = length;
  }

  encoding(entry: Entry): number {
    return this.words[entry * WORDS + FLAGS]! & ENCODING_MASK;
  }

  setEncoding(entry: Entry, encoding: number): void {
    this.setFlags(entry, ENCODING_MASK, encoding);
  }

  /** Which database's contents it belongs to. Unlike a database's number, SWAPDB does not change it. */
  shelf(entry: Entry): number {
    return (this.words[entry * WORDS + FLAGS]! & 0xff) >> SHELF_SHIFT;
  }

  /** Whether the key's own block has room for a deadline. */
  hasDeadlineSlot(entry: Entry): boolean {
    return (this.words[entry * WORDS + FLAGS]! & SLOT_BIT) !== 0;
  }

  setDeadlineSlot(entry: Entry, hasSlot: boolean): void {
    this.setFlags(entry, SLOT_BIT, hasSlot ? SLOT_BIT : 0);
  }

  /** The 24 bits that hold the LRU time or the LFU counter. */
  access(entry: Entry): number {
    return this.words[entry * WORDS + FLAGS]! >>> 8;
  }

  setAccess(entry: Entry, access: number): void {
    this.setFlags(entry, ~0xff, access << 8);
  }

  /** What the key and its value add to `used_memory`, the tables aside. */
  weight(entry: Entry): number {
    return this.doubles[entry * DOUBLES + WEIGHT]!;
  }

  setWeight(entry: Entry, bytes: number): void {
    this.doubles[entry * DOUBLES + WEIGHT] = bytes;
  }

  /** Infinity for none. Rounded beyond 2^53, which no comparison with the present can tell. */
  deadlineMs(entry: Entry): number {
    return this.doubles[entry * DOUBLES + DEADLINE]!;
  }

  exactDeadlineMs(entry: Entry): Int64 {
    return this.hugeDeadlines.get(entry) ?? this.deadlineMs(entry);
  }

  setDeadline(entry: Entry, deadlineMs: Int64): void {
    if (typeof deadlineMs === "bigint") {
      this.hugeDeadlines.set(entry, deadlineMs);
      this.doubles[entry * DOUBLES + DEADLINE] = Number(deadlineMs);
      return;
    }
    if (this.hugeDeadlines.size > 0) this.hugeDeadlines.delete(entry);
    this.doubles[entry * DOUBLES + DEADLINE] = deadlineMs;
  }

  private setFlags(entry: Entry, mask: number, bits: number): void {
    const at = entry * WORDS + FLAGS;
    this.words[at] = (this.words[at]! & ~mask) | bits;
  }

  private view(slice: Slice, address: number, length: number): Slice {
    const start = this.heap.offsetOf(address);
    return slice.point(this.heap.bufferOf(address), start, start + length);
  }

  private takeRecord(): Entry {
    const reused = this.firstFree;
    if (reused !== NO_ENTRY) {
      this.firstFree = this.next(reused, KEY_LINK);
      return reused;
    }
    if (this.neverUsed * WORDS === this.words.length) {
      const grown = new Int32Array(this.words.length * 2);
      grown.set(this.words);
      this.words = grown;
      this.doubles = new Float64Array(grown.buffer);
    }
    return this.neverUsed++;
  }
}

import type { Slice } from "../../../../reference/tools.ts";
import { MAX_KEYS, TooManyKeys } from "./limits.ts";

const SLOT = 3;

/**
 * Numbers keys from 0 in order of appearance. It keeps a 64-bit fingerprint in place of each name: a Map
 * stops at 16 million entries, and needs a string for each lookup.
 */
export class KeyIndex {
  size = 0;
  /** For each slot, the two halves of the fingerprint and the key's number plus one. */
  private slots = new Int32Array(1024 * SLOT);
  private mask = 1023;
  /** Of the last name. */
  private low = 0;
  private high = 0;

  /** -1 for a key that has no number. */
  find(name: Slice, database: number): number {
    this.fingerprint(name, database);
    return (this.slots[this.placeOf(this.low, this.high) + 2] as number) - 1;
  }

  numberOf(name: Slice, database: number): number {
    const known = this.find(name, database);
    if (known >= 0) return known;
    if (this.size >= MAX_KEYS) throw new TooManyKeys();
    this.store(this.placeOf(this.low, this.high), this.low, this.high, ++this.size);
    if (this.size > 0.7 * this.mask) this.grow();
    return this.size - 1;
  }

  private fingerprint({ bytes, start, end }: Slice, database: number): void {
    let low = 0x811c9dc5 ^ Math.imul(database, 0x27d4eb2f);
    let high = end - start + database;
    for (let at = start; at < end; at++) {
      const code = bytes[at] as number;
      low = Math.imul(low ^ code, 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high ^ code, 0x85ebca6b) ^ low;
      high ^= high >>> 13;
    }
    this.low = low;
    this.high = high;
  }

  private placeOf(low: number, high: number): number {
    const { slots, mask } = this;
    for (let slot = high & mask; ; slot = (slot + 1) & mask) {
      const at = slot * SLOT;
      if (slots[at + 2] === 0 || (slots[at] === low && slots[at + 1] === high)) return at;
    }
  }

  private store(at: number, low: number, high: number, entry: number): void {
    this.slots[at] = low;
    this.slots[at + 1] = high;
    this.slots[at + 2] = entry;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    this.mask = this.mask * 2 + 1;
    for (let at = 0; at < old.length; at += SLOT) {
      const low = old[at] as number;
      const high = old[at + 1] as number;
      const entry = old[at + 2];
      if (entry) this.store(this.placeOf(low, high), low, high, entry);
    }
  }
}

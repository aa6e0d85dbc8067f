const SLOT = 3;

/**
 * Numbers keys from 0 in order of appearance. It keeps a 64-bit fingerprint in place of each name: a Map
 * stops at 16 million entries, and its keys would hold on to the chunks of text that they were cut from.
 */
export class KeyIndex {
  size = 0;
  /** For each slot, the two halves of the fingerprint and the key's number plus one. */
  private slots = new Int32Array(1024 * SLOT);
  private mask = 1023;

  numberOf(name: string, database: number): number {
    let low = 0x811c9dc5 ^ Math.imul(database, 0x27d4eb2f);
    let high = name.length + database;
    for (let at = 0; at < name.length; at++) {
      const code = name.charCodeAt(at);
      low = Math.imul(low ^ code, 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high ^ code, 0x85ebca6b) ^ low;
      high ^= high >>> 13;
    }
    const at = this.find(low, high);
    const known = this.slots[at + 2];
    if (known) return known - 1;
    this.store(at, low, high, ++this.size);
    if (this.size > 0.7 * this.mask) this.grow();
    return this.size - 1;
  }

  private find(low: number, high: number): number {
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
      if (entry) this.store(this.find(low, high), low, high, entry);
    }
  }
}

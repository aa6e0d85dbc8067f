import { Slice } from "../../base/slice.ts";
import type { Database } from "../database.ts";
import type { Entries, Entry } from "../entries.ts";

/** Known by name, because the key may be deleted, or even set again, while it waits. */
export class Candidate {
  score = 0;
  database: Database | undefined;
  readonly key = new Slice();
}

/**
 * The best candidates seen so far, from the lowest score to the highest. It lasts between evictions.
 * In Redis: `EvictionPoolLRU` (evict.c), which serves the LFU and TTL policies too.
 */
export class Pool {
  size = 0;
  private readonly slots: Candidate[];

  constructor(
    private readonly entries: Entries,
    capacity: number,
  ) {
    this.slots = Array.from({ length: capacity }, () => new Candidate());
  }

  offer(database: Database, entry: Entry, score: number): void {
    const { slots } = this;
    let place = 0;
    while (place < this.size && slots[place]!.score < score) place++;
    let candidate: Candidate;
    if (this.size < slots.length) {
      candidate = slots[this.size]!;
      for (let index = this.size++; index > place; index--) slots[index] = slots[index - 1]!;
    } else {
      if (place-- === 0) return;
      candidate = slots[0]!;
      for (let index = 0; index < place; index++) slots[index] = slots[index + 1]!;
    }
    slots[place] = candidate;
    candidate.score = score;
    candidate.database = database;
    candidate.key.assign(this.entries.key(entry));
  }

  /** Valid until the next offer. */
  takeBest(): Candidate {
    return this.slots[--this.size]!;
  }
}

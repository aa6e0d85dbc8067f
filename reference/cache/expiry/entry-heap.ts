import type { Entry } from "../entries.ts";

/**
 * Entries by a time, soonest first.
 * In Redis 7.4: `ebuckets` (ebuckets.c), which orders hashes by their fields' deadlines. Keys have no such order there.
 */
export class EntryHeap {
  private readonly heap: Entry[] = [];
  private readonly timesMs: number[] = [];
  /** For each entry, its place in the heap plus one. */
  private places = new Int32Array(0);

  get size(): number {
    return this.heap.length;
  }

  get first(): Entry {
    return this.heap[0]!;
  }

  /** Infinity if it is empty. */
  get firstMs(): number {
    return this.timeAt(0);
  }

  set(entry: Entry, atMs: number): void {
    if (entry >= this.places.length) {
      const grown = new Int32Array(entry * 2);
      grown.set(this.places);
      this.places = grown;
    }
    if (this.places[entry] === 0) {
      this.places[entry] = this.heap.push(entry);
      this.timesMs.push(atMs);
    }
    this.settle(entry, atMs, this.places[entry]! - 1);
  }

  /** Whether it was there. */
  delete(entry: Entry): boolean {
    const place = entry < this.places.length ? this.places[entry]! - 1 : -1;
    if (place < 0) return false;
    const [last, lastMs] = [this.heap.pop()!, this.timesMs.pop()!];
    this.places[entry] = 0;
    if (last !== entry) this.settle(last, lastMs, place);
    return true;
  }

  private timeAt(place: number): number {
    return place < this.heap.length ? this.timesMs[place]! : Infinity;
  }

  /** Puts `entry` into the hole at `start`, moving it up or down to where it belongs. */
  private settle(entry: Entry, atMs: number, start: number): void {
    let place = start;
    while (place > 0 && this.timeAt((place - 1) >> 1) > atMs) place = this.fill(place, (place - 1) >> 1);
    for (;;) {
      const left = 2 * place + 1;
      const child = this.timeAt(left + 1) < this.timeAt(left) ? left + 1 : left;
      if (this.timeAt(child) >= atMs) break;
      place = this.fill(place, child);
    }
    this.put(place, entry, atMs);
  }

  private fill(hole: number, from: number): number {
    this.put(hole, this.heap[from]!, this.timesMs[from]!);
    return from;
  }

  private put(place: number, entry: Entry, atMs: number): void {
    this.heap[place] = entry;
    this.timesMs[place] = atMs;
    this.places[entry] = place + 1;
  }
}

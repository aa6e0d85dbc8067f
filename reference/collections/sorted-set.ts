import type { Collection } from "../keyspace/values.ts";
import { OBJECT_BYTES, TABLE_ENTRY_BYTES } from "../memory/model.ts";
import { formatDouble } from "../support/numbers.ts";
import { Footprint, type Layout, packedBytes, tableBytes } from "./layout.ts";

export interface Scored {
  readonly member: string;
  readonly score: number;
}

/** The list's own structures, with a header node of 32 levels. */
const SKIPLIST_BYTES = 688;
/** The mean over the nodes' random heights. */
const SKIPLIST_NODE_BYTES = 46;

const precedes = (a: Scored, b: Scored): boolean =>
  a.score < b.score || (a.score === b.score && a.member < b.member);

export const byRank = (a: Scored, b: Scored): number => (precedes(a, b) ? -1 : 1);

export class SortedSetValue implements Collection {
  readonly type = "zset";
  private readonly ranked: Scored[] = [];
  private readonly scores = new Map<string, number>();
  private readonly footprint = new Footprint();
  private isPacked = true;

  constructor(private readonly layout: Layout) {}

  get size(): number {
    return this.ranked.length;
  }

  get encoding(): string {
    return this.isPacked ? this.layout.profile.collections.packName : "skiplist";
  }

  get allocations(): number {
    return this.isPacked ? 1 : this.size;
  }

  score(member: string): number | undefined {
    return this.scores.get(member);
  }

  rank(member: string): number | undefined {
    const score = this.scores.get(member);
    return score === undefined ? undefined : this.countWhile((held) => precedes(held, { member, score }));
  }

  /** How many of the lowest members pass a test that, once it fails, fails for all higher ones. */
  countWhile(passes: (held: Scored) => boolean): number {
    let [low, high] = [0, this.size];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (passes(this.ranked[middle]!)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** From rank `start` up to, but not including, `end`. */
  slice(start = 0, end = this.size): Scored[] {
    return this.ranked.slice(start, end);
  }

  set(member: string, given: number): void {
    this.delete(member);
    this.makeRoomFor(member, this.size + 1);
    const score =
      given === 0 && this.isPacked && this.layout.profile.collections.packsScoresAsIntegers ? 0 : given;
    const scored = { member, score };
    this.ranked.splice(
      this.countWhile((held) => precedes(held, scored)),
      0,
      scored,
    );
    this.scores.set(member, score);
    this.count(scored, 1);
  }

  /** Leaves the packed encoding if the member is too long for it, or `size` too large. */
  makeRoomFor(member: string, size: number): void {
    const { settings } = this.layout;
    this.isPacked &&=
      size <= settings["zset-max-listpack-entries"] && member.length <= settings["zset-max-listpack-value"];
  }

  /** SORT leaves a sorted set as a skiplist. */
  unpack(): void {
    this.isPacked = false;
  }

  delete(member: string): boolean {
    const rank = this.rank(member);
    if (rank !== undefined) this.removeRange(rank, rank + 1);
    return rank !== undefined;
  }

  removeRange(start: number, end: number): Scored[] {
    const removed = this.ranked.splice(start, end - start);
    for (const scored of removed) {
      this.scores.delete(scored.member);
      this.count(scored, -1);
    }
    return removed;
  }

  words(): string[] {
    return this.ranked.flatMap(({ member, score }) => [formatDouble(score, "shortest"), member]);
  }

  memoryBytes(): number {
    const { size, footprint } = this;
    if (this.isPacked) return OBJECT_BYTES + footprint.packBytes;
    const nodeBytes = size * (TABLE_ENTRY_BYTES + SKIPLIST_NODE_BYTES);
    return OBJECT_BYTES + SKIPLIST_BYTES + tableBytes(this.layout, size) + nodeBytes + footprint.blocks;
  }

  clone(layout = this.layout): SortedSetValue {
    const copy = new SortedSetValue(layout);
    for (const { member, score } of this.ranked) copy.set(member, score);
    copy.isPacked = this.isPacked;
    return copy;
  }

  private count({ member, score }: Scored, times: number): void {
    this.footprint.add(member, times);
    if (!this.isPacked) return;
    this.footprint.packed += times * packedBytes(formatDouble(score, this.layout.profile.replies.doubles));
  }
}

import { formatDouble } from "../base/numbers.ts";
import { RankedList } from "../base/ranked-list.ts";
import type { Collection } from "./collection.ts";
import { embedsMembers, Footprint, type Layout, packedBytes, tableBytes } from "./layout.ts";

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

/** A score as a small sorted set stores it. */
export function packedScore(score: number, { profile }: Layout): string {
  const isWhole =
    profile.collections.packsScoresAsIntegers && Number.isInteger(score) && Math.abs(score) <= 2 ** 62;
  return formatDouble(score, isWhole ? "shortest" : profile.replies.doubles);
}

export class SortedSetValue implements Collection {
  readonly type = "zset";
  private readonly ranked = new RankedList(precedes, ({ score }) => score);
  private readonly scores = new Map<string, number>();
  private readonly footprint = new Footprint();
  private isPacked = true;

  constructor(private readonly layout: Layout) {}

  get size(): number {
    return this.ranked.size;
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
    return this.ranked.countWhile(passes);
  }

  /** From rank `start` up to, but not including, `end`. */
  slice(start = 0, end = this.size): Scored[] {
    return this.ranked.slice(start, end);
  }

  set(member: string, given: number): void {
    const old = this.scores.get(member);
    if (old !== undefined) this.unrank({ member, score: old });
    this.makeRoomFor(member, this.size + 1);
    const score =
      given === 0 && this.isPacked && this.layout.profile.collections.packsScoresAsIntegers ? 0 : given;
    const scored = { member, score };
    this.ranked.add(scored);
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
    const score = this.scores.get(member);
    if (score === undefined) return false;
    this.unrank({ member, score });
    return this.scores.delete(member);
  }

  private unrank(scored: Scored): void {
    this.ranked.delete(scored);
    this.count(scored, -1);
  }

  removeRange(start: number, end: number): Scored[] {
    const removed = this.slice(start, end);
    for (const { member } of removed) this.delete(member);
    return removed;
  }

  words(): string[] {
    return this.slice().flatMap(({ member, score }) => [formatDouble(score, "shortest"), member]);
  }

  memoryBytes(): number {
    const { size, footprint } = this;
    if (this.isPacked) return footprint.packBytes;
    const memberBytes = embedsMembers(this.layout) ? footprint.texts : footprint.blocks;
    return SKIPLIST_BYTES + tableBytes(this.layout, size) + size * SKIPLIST_NODE_BYTES + memberBytes;
  }

  clone(layout = this.layout): SortedSetValue {
    const copy = new SortedSetValue(layout);
    for (const { member, score } of this.slice()) copy.set(member, score);
    copy.isPacked = this.isPacked;
    return copy;
  }

  private count({ member, score }: Scored, times: number): void {
    this.footprint.add(member, times);
    if (!this.isPacked) return;
    this.footprint.packed += times * packedBytes(packedScore(score, this.layout));
  }
}

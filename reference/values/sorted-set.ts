import { formatDouble } from "../base/numbers.ts";
import { RankedList } from "../base/ranked-list.ts";
import { headerBytes, sizeClass, stringBlockBytes } from "./allocation.ts";
import type { Collection } from "./collection.ts";
import { embedsMembers, Footprint, type Layout, packedBytes } from "./layout.ts";
import { MemberTable } from "./member-table.ts";

export interface Scored {
  readonly member: string;
  readonly score: number;
}

/** The list's own structures, with a header node of 32 levels. */
export const SKIPLIST_BYTES = 688;
const LEVEL_BYTES = 16;
/** The share of nodes with one level, two levels and so on. The last stands for all higher ones. */
const HEIGHT_SHARES = [3 / 4, 3 / 16, 3 / 64, 3 / 256, 1 / 256];

/** A member with its node of the skiplist, as the mean over the nodes' random heights. */
export function nodeBytes(layout: Layout, length: number): number {
  const isEmbedded = embedsMembers(layout);
  const baseBytes =
    layout.profile.collections.nodeHeadBytes + (isEmbedded ? headerBytes(length) + length + 1 : 0);
  let bytes = isEmbedded ? 0 : stringBlockBytes(length);
  for (let level = 0; level < HEIGHT_SHARES.length; level++)
    bytes += HEIGHT_SHARES[level]! * sizeClass(baseBytes + (level + 1) * LEVEL_BYTES);
  return bytes;
}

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
  private allNodesBytes = 0;
  table: MemberTable | undefined;

  constructor(private readonly layout: Layout) {}

  get size(): number {
    return this.ranked.size;
  }

  private get isPacked(): boolean {
    return this.table === undefined;
  }

  get encoding(): string {
    return this.isPacked ? this.layout.profile.collections.packName : "skiplist";
  }

  get allocations(): number {
    return this.isPacked ? 1 : this.size;
  }

  score(member: string): number | undefined {
    this.table?.lookUp();
    return this.scores.get(member);
  }

  /** Like `score`, but it does not move a growing table along. */
  peek(member: string): number | undefined {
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
    if (old === undefined) this.table?.inserted(this.size, 1);
  }

  /** Leaves the packed encoding if the member is too long for it, or `size` too large. */
  makeRoomFor(member: string, size: number): void {
    const { settings } = this.layout;
    if (size > settings["zset-max-listpack-entries"] || member.length > settings["zset-max-listpack-value"])
      this.unpack(size);
  }

  /** SORT leaves a sorted set as a skiplist. */
  unpack(size = this.size): void {
    this.table ??= new MemberTable(this.layout, this.type, size);
  }

  delete(member: string): boolean {
    const score = this.score(member);
    if (score === undefined) return false;
    this.unrank({ member, score });
    this.table?.resized(this.size);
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
    const { table } = this;
    return table
      ? SKIPLIST_BYTES + table.bytes(this.size) + Math.round(this.allNodesBytes)
      : this.footprint.packBytes;
  }

  clone(layout = this.layout): SortedSetValue {
    const copy = new SortedSetValue(layout);
    for (const { member, score } of this.slice()) copy.set(member, score);
    if (this.table) copy.unpack();
    copy.table?.finishMove();
    return copy;
  }

  private count({ member, score }: Scored, times: number): void {
    this.allNodesBytes += times * nodeBytes(this.layout, member.length);
    if (!this.isPacked) return;
    this.footprint.add(member, times);
    this.footprint.packed += times * packedBytes(packedScore(score, this.layout));
  }
}

import {
  BUCKET_BYTES,
  LEAN_ENTRY_BYTES,
  paddingOf,
  powerOfTwoFor,
  TABLE_ENTRY_BYTES,
  WIDE_BUCKET_BYTES,
} from "./allocation.ts";
import { embedsMembers, type Layout } from "./layout.ts";

export type TableOwner = "hash" | "set" | "zset" | "keyspace";

const WIDE_BUCKET_SLOTS = 7;
const MIN_BUCKETS = 4;
/** About so many wide buckets overflow when the table is full, and few when it is half full. */
const OVERFLOW_WHEN_FULL = 0.4;
/** The entries that a full lean table has beyond those of one twice as large, as a share of its array. */
const LEAN_CROWDING = 0.31;

/** What a hash table of one kind takes at any size, on average over its hash seeds. */
export class TableShape {
  private readonly isWide: boolean;
  private readonly isLean: boolean;
  /** How many steps of a move each new member causes. */
  readonly stepsPerInsert: number;

  constructor(
    private readonly layout: Layout,
    owner: TableOwner,
  ) {
    const { tables, collections } = layout.profile;
    this.isWide = tables.kind === "wide buckets";
    this.isLean = owner === "set" ? collections.packsListsAndSets : embedsMembers(layout);
    this.stepsPerInsert = collections.looksUpBeforeInsert.includes(owner) ? 2 : 1;
  }

  /** The most members that the table for `size` holds before it doubles. */
  capacity(size: number): number {
    return this.buckets(size) * (this.isWide ? WIDE_BUCKET_SLOTS : 1);
  }

  arrayBytes(size: number): number {
    return this.buckets(size) * (this.isWide ? WIDE_BUCKET_BYTES : BUCKET_BYTES);
  }

  /** With its entries. Its array may be that of a larger size, which it once had. */
  bytes(size: number, peakSize = size): number {
    const fill = size / this.capacity(peakSize);
    const buckets = this.buckets(peakSize);
    let entryBytes = size * TABLE_ENTRY_BYTES;
    if (this.isWide) entryBytes = Math.round(buckets * OVERFLOW_WHEN_FULL * fill ** 3.5) * WIDE_BUCKET_BYTES;
    // The last member of a lean bucket needs no entry.
    else if (this.isLean) entryBytes = Math.round(size - buckets * (1 - Math.exp(-fill))) * LEAN_ENTRY_BYTES;
    return this.layout.profile.collections.tableHeaderBytes + this.arrayBytes(peakSize) + entryBytes;
  }

  /** What its entries take on top with the system's jemalloc. */
  paddingBytes(size: number): number {
    return this.isWide || this.isLean ? 0 : size * paddingOf(TABLE_ENTRY_BYTES);
  }

  /** A step moves one bucket that holds members. These are the steps that follow the doubling for `size`. */
  stepsToMove(size: number): number {
    return (this.buckets(size) / 2) * (this.isWide ? 1 : 1 - 1 / Math.E);
  }

  /** The array from before the last doubling. The members that are still in it lie closer, and need more entries. */
  oldArrayBytes(size: number, stepsLeft = this.stepsToMove(size)): number {
    const crowding = this.isWide ? OVERFLOW_WHEN_FULL : this.isLean ? LEAN_CROWDING : 0;
    return Math.round((this.arrayBytes(size) / 2) * (1 + (crowding * stepsLeft) / this.stepsToMove(size)));
  }

  /** Whether a table that has seen nothing but inserts still has its old array. */
  mayBeMoving(size: number): boolean {
    return (size - this.capacity(size) / 2) * this.stepsPerInsert < this.stepsToMove(size);
  }

  private buckets(size: number): number {
    return this.isWide
      ? powerOfTwoFor(Math.ceil(size / WIDE_BUCKET_SLOTS))
      : Math.max(MIN_BUCKETS, powerOfTwoFor(size));
  }
}

/** The table of one large collection. No tick helps it to grow: only lookups move its members, a step each. */
export class MemberTable {
  private readonly shape: TableShape;
  private readonly shrinkBelowFill: number;
  private stepsLeft = 0;
  private hasLostOldArray = false;

  /** It starts with just the buckets that `peakSize` calls for. */
  constructor(
    layout: Layout,
    owner: TableOwner,
    private peakSize: number,
  ) {
    this.shape = new TableShape(layout, owner);
    this.shrinkBelowFill = layout.profile.tables.shrinkBelowFill;
  }

  lookUp(): void {
    if (this.stepsLeft > 0 && --this.stepsLeft <= 0) this.hasLostOldArray = true;
  }

  /** To be called with the new size, after a member was added or removed. */
  resized(size: number): void {
    const { shape } = this;
    const capacity = shape.capacity(this.peakSize);
    if (size > capacity) this.stepsLeft = shape.stepsToMove(size);
    if (size > capacity || size < capacity * this.shrinkBelowFill) this.peakSize = size;
  }

  /** An insert's steps come on top of those of `lookUps` that the command has made. */
  inserted(size: number, lookUps: number): void {
    for (let step = lookUps; step < this.shape.stepsPerInsert; step++) this.lookUp();
    this.resized(size);
  }

  /** For a table that is built at its full size at once, as by a copy or a load. */
  finishMove(): void {
    this.stepsLeft = 0;
  }

  /** True once after a move has ended, which even a read can bring about. */
  takeLightening(): boolean {
    const { hasLostOldArray } = this;
    this.hasLostOldArray = false;
    return hasLostOldArray;
  }

  bytes(size: number): number {
    const { shape, peakSize } = this;
    return (
      shape.bytes(size, peakSize) + (this.stepsLeft > 0 ? shape.oldArrayBytes(peakSize, this.stepsLeft) : 0)
    );
  }
}

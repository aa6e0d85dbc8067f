import type { Collection } from "../keyspace/values.ts";
import { OBJECT_BYTES, TABLE_ENTRY_BYTES } from "../memory/model.ts";
import { Footprint, type Layout, tableBytes } from "./layout.ts";

/** What a hash and each of its fields take on top once fields have deadlines. */
const PACKED_DEADLINES = { hashBytes: 32, fieldBytes: 10 };
const TABLE_DEADLINES = { hashBytes: 32, fieldBytes: 16 };

export class HashValue implements Collection {
  readonly type = "hash";
  private readonly fields = new Map<string, string>();
  private readonly footprint = new Footprint();
  private isPacked = true;
  /** Stays, even when empty, from the first deadline on: Redis does not change the encoding back. */
  private deadlines: Map<string, number> | undefined;
  /** No field expires before this. */
  private earliestMs = Infinity;

  constructor(private readonly layout: Layout) {}

  get size(): number {
    return this.fields.size;
  }

  get encoding(): string {
    if (!this.isPacked) return "hashtable";
    return this.deadlines ? "listpackex" : this.layout.profile.collections.packName;
  }

  get allocations(): number {
    return this.isPacked ? 1 : this.size;
  }

  get hasDeadlines(): boolean {
    return Boolean(this.deadlines?.size);
  }

  /** Expired or not. */
  get(field: string): string | undefined {
    return this.fields.get(field);
  }

  /** Keeps the field's deadline. True if the field is new. */
  set(field: string, value: string, checksLength = true): boolean {
    const old = this.fields.get(field);
    if (old === undefined) this.footprint.add(field);
    else this.footprint.remove(old);
    this.footprint.add(value);
    this.fields.set(field, value);
    const { settings } = this.layout;
    const length = checksLength ? Math.max(field.length, value.length) : 0;
    this.isPacked &&=
      length <= settings["hash-max-listpack-value"] && this.size <= settings["hash-max-listpack-entries"];
    return old === undefined;
  }

  delete(field: string): boolean {
    const value = this.fields.get(field);
    if (value === undefined) return false;
    this.footprint.remove(field);
    this.footprint.remove(value);
    this.clearDeadline(field);
    return this.fields.delete(field);
  }

  /** The fields that have not expired by `nowMs`, with their values. */
  entries(nowMs = -Infinity): [field: string, value: string][] {
    return [...this.fields].filter(([field]) => this.deadlineMs(field) >= nowMs);
  }

  /** Infinity for none. */
  deadlineMs(field: string): number {
    return this.deadlines?.get(field) ?? Infinity;
  }

  /** Changes to the encoding that has room for deadlines. */
  allowDeadlines(): Map<string, number> {
    this.deadlines ??= new Map();
    return this.deadlines;
  }

  setDeadline(field: string, deadlineMs: number): void {
    this.allowDeadlines().set(field, deadlineMs);
    this.earliestMs = Math.min(this.earliestMs, deadlineMs);
  }

  clearDeadline(field: string): void {
    this.deadlines?.delete(field);
  }

  /** The fields that have expired by `nowMs`, earliest first. */
  expiredFields(nowMs: number): string[] {
    if (nowMs <= this.earliestMs) return [];
    const all = [...(this.deadlines ?? [])];
    this.earliestMs = all.reduce((earliestMs, [, deadlineMs]) => Math.min(earliestMs, deadlineMs), Infinity);
    return all
      .filter(([, deadlineMs]) => nowMs > deadlineMs)
      .sort(([, a], [, b]) => a - b)
      .map(([field]) => field);
  }

  words(): string[] {
    return this.entries().flat();
  }

  memoryBytes(): number {
    const { footprint, size, deadlines } = this;
    const extra = this.isPacked ? PACKED_DEADLINES : TABLE_DEADLINES;
    const deadlineBytes = deadlines ? extra.hashBytes + deadlines.size * extra.fieldBytes : 0;
    const contentBytes = this.isPacked
      ? footprint.packBytes
      : tableBytes(this.layout, size) + size * TABLE_ENTRY_BYTES + footprint.blocks;
    return OBJECT_BYTES + contentBytes + deadlineBytes;
  }

  clone(layout = this.layout): HashValue {
    const copy = new HashValue(layout);
    for (const [field, value] of this.fields) copy.set(field, value);
    copy.isPacked = this.isPacked;
    copy.deadlines = this.deadlines && new Map(this.deadlines);
    copy.earliestMs = this.earliestMs;
    return copy;
  }
}

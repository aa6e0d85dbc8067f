import type { Int64 } from "../base/int64.ts";
import { integerOf } from "../base/numbers.ts";
import { sizeClass, stringBlockBytes } from "./allocation.ts";
import { Bag } from "./bag.ts";
import type { Collection } from "./collection.ts";
import { Footprint, type Layout } from "./layout.ts";
import { MemberTable } from "./member-table.ts";

const INTSET_HEADER_BYTES = 8;

const widthBytes = (integer: Int64): number =>
  [2, 4].find((bytes) => integer >= -(2 ** (8 * bytes - 1)) && integer < 2 ** (8 * bytes - 1)) ?? 8;

export class SetValue implements Collection {
  readonly type = "set";
  encoding: "intset" | "listpack" | "hashtable" = "intset";
  private readonly members = new Bag();
  private readonly footprint = new Footprint();
  private blockBytes = 0;
  table: MemberTable | undefined;
  /** An intset never narrows again. */
  integerBytes = 2;

  constructor(private readonly layout: Layout) {}

  get size(): number {
    return this.members.size;
  }

  get allocations(): number {
    return this.encoding === "hashtable" ? this.size : 1;
  }

  has(member: string): boolean {
    this.table?.lookUp();
    return this.members.has(member);
  }

  /** Like `has`, but it does not move a growing table along. */
  peek(member: string): boolean {
    return this.members.has(member);
  }

  at(position: number): string {
    return this.members.at(position);
  }

  add(member: string): boolean {
    this.table?.lookUp();
    if (!this.members.add(member)) return false;
    this.count(member, 1);
    this.table?.inserted(this.size, 1);
    this.widenFor(member);
    return true;
  }

  delete(member: string): boolean {
    this.table?.lookUp();
    if (!this.members.delete(member)) return false;
    this.count(member, -1);
    this.table?.resized(this.size);
    return true;
  }

  /** Integers in ascending order, as an intset holds them; others in the order they were added. */
  words(): string[] {
    const members = this.members.all();
    return this.encoding === "intset" ? members.sort((a, b) => (BigInt(a) < BigInt(b) ? -1 : 1)) : members;
  }

  memoryBytes(): number {
    const { size, table } = this;
    if (table) return table.bytes(size) + this.blockBytes;
    return this.encoding === "listpack"
      ? this.footprint.packBytes
      : sizeClass(INTSET_HEADER_BYTES + size * this.integerBytes);
  }

  clone(layout = this.layout): SetValue {
    const copy = new SetValue(layout);
    for (const member of this.members.all()) copy.add(member);
    copy.encode(this.encoding);
    return copy;
  }

  private count(member: string, times: number): void {
    this.footprint.add(member, times);
    this.blockBytes += times * stringBlockBytes(member.length);
  }

  private encode(encoding: SetValue["encoding"]): void {
    this.encoding = encoding;
    this.table = encoding === "hashtable" ? new MemberTable(this.layout, this.type, this.size) : undefined;
  }

  private widenFor(member: string): void {
    const { settings, profile } = this.layout;
    const integer = this.encoding === "intset" ? integerOf(member) : undefined;
    if (integer !== undefined) {
      this.integerBytes = Math.max(this.integerBytes, widthBytes(integer));
      if (this.size > settings["set-max-intset-entries"]) this.encode("hashtable");
    } else if (this.encoding !== "hashtable") {
      const fits =
        this.size <= settings["set-max-listpack-entries"] &&
        member.length <= settings["set-max-listpack-value"];
      this.encode(fits && profile.collections.packsListsAndSets ? "listpack" : "hashtable");
    }
  }
}

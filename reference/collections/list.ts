import type { Collection } from "../keyspace/values.ts";
import { OBJECT_BYTES, sizeClass } from "../memory/model.ts";
import { Footprint, type Layout, PACK_HEADER_BYTES } from "./layout.ts";

export type End = "left" | "right";

const QUICKLIST_BYTES = 40;
const NODE_BYTES = 40;
const SMALLEST_NODE_LIMIT_BYTES = 4096;
const DEFAULT_NODE_LIMIT_BYTES = 8192;

export class ListValue implements Collection {
  readonly type = "list";
  /** The items start at `head`. The room before it makes a push on the left as cheap as one on the right. */
  private items: string[] = [];
  private head = 0;
  private readonly footprint = new Footprint();
  private isPacked: boolean;

  constructor(private readonly layout: Layout) {
    this.isPacked = layout.profile.collections.packsListsAndSets;
  }

  get size(): number {
    return this.items.length - this.head;
  }

  get encoding(): string {
    return this.isPacked ? "listpack" : "quicklist";
  }

  get allocations(): number {
    return Math.ceil(this.nodes());
  }

  at(index: number): string | undefined {
    return index >= 0 ? this.items[this.head + index] : undefined;
  }

  /** From `start` up to, but not including, `end`. */
  slice(start: number, end: number): string[] {
    return this.items.slice(this.head + start, this.head + end);
  }

  push(end: End, item: string): void {
    if (end === "right") this.items.push(item);
    else {
      if (this.head === 0) this.relocate(this.size + 1);
      this.items[--this.head] = item;
    }
    this.added(item);
  }

  /** The list must not be empty. */
  pop(end: End): string {
    const item = end === "right" ? this.items.pop()! : this.items[this.head]!;
    if (end === "left") this.items[this.head++] = "";
    if (this.head > 4 * this.size + 16) this.relocate(0);
    this.removed(item);
    return item;
  }

  insert(index: number, item: string): void {
    this.items.splice(this.head + index, 0, item);
    this.added(item);
  }

  replace(index: number, item: string): void {
    const old = this.at(index)!;
    this.items[this.head + index] = item;
    this.added(item);
    this.removed(old);
  }

  removeAt(indexes: ReadonlySet<number>): void {
    const all = this.words();
    this.items = all.filter((_, index) => !indexes.has(index));
    this.head = 0;
    for (const index of indexes) this.removed(all[index]!);
  }

  words(): string[] {
    return this.items.slice(this.head);
  }

  memoryBytes(): number {
    if (this.isPacked) return OBJECT_BYTES + this.footprint.packBytes;
    const nodes = this.nodes();
    const fullNodes = Math.floor(nodes);
    const bytesPerNode = this.footprint.packed / nodes;
    const nodeBytes = (packed: number): number =>
      packed > 0 ? NODE_BYTES + sizeClass(Math.ceil(packed)) : 0;
    const lastNodeBytes = nodeBytes((nodes - fullNodes) * bytesPerNode);
    return OBJECT_BYTES + QUICKLIST_BYTES + fullNodes * nodeBytes(Math.floor(bytesPerNode)) + lastNodeBytes;
  }

  clone(layout = this.layout): ListValue {
    const copy = new ListValue(layout);
    for (const item of this.words()) copy.push("right", item);
    copy.isPacked = this.isPacked;
    return copy;
  }

  /** How many nodes the items fill, with the last as a fraction. An item that is too large has its own. */
  private nodes(): number {
    const limit = this.layout.settings["list-max-listpack-size"];
    const limitBytes =
      limit < 0 ? SMALLEST_NODE_LIMIT_BYTES << Math.min(-limit - 1, 4) : DEFAULT_NODE_LIMIT_BYTES;
    if (this.size === 0) return 0;
    const itemBytes = (this.footprint.packed - PACK_HEADER_BYTES) / this.size;
    const itemsPerNode = Math.floor((limitBytes - PACK_HEADER_BYTES) / itemBytes);
    return this.size / Math.max(1, limit < 0 ? itemsPerNode : Math.min(limit, itemsPerNode));
  }

  private added(item: string): void {
    this.footprint.add(item);
    this.isPacked &&= this.nodes() <= 1;
  }

  /** Redis packs a list again only at half the limit, so that it does not flip with every push and pop. */
  private removed(item: string): void {
    this.footprint.remove(item);
    this.isPacked ||= this.layout.profile.collections.packsListsAndSets && this.nodes() <= 0.5;
  }

  private relocate(roomOnTheLeft: number): void {
    this.items = new Array<string>(roomOnTheLeft).fill("").concat(this.words());
    this.head = roomOnTheLeft;
  }
}

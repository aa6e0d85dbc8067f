import { paddingOf, sizeClass, stringBlockBytes } from "../allocation.ts";
import type { TypeName } from "../collection.ts";
import { PACKED_DEADLINES, pairBytes, TABLE_DEADLINES } from "../hash.ts";
import { embedsMembers, type Layout, packedBytes, packedTextBytes } from "../layout.ts";
import { NODE_BYTES, QUICKLIST_BYTES } from "../list.ts";
import { TableShape } from "../member-table.ts";
import { nodeBytes, SKIPLIST_BYTES } from "../sorted-set.ts";
import { OPEN_NODE_BYTES, BYTES as STREAM_BYTES } from "../stream/stream.ts";
import { skipModuleData } from "./module.ts";
import { readListpack } from "./packs.ts";
import { textScore } from "./read-value.ts";
import { check, type RdbReader, UnknownRecord } from "./reader.ts";
import {
  ID_BYTES,
  skipProducers,
  WITH_ACTIVITY,
  WITH_COUNTS,
  WITH_PRODUCERS,
  WITH_RELEASED,
} from "./streams.ts";
import { RdbType, STREAM_TYPES } from "./types.ts";

export type StoredType = TypeName | "array" | "module";

const TIME_BYTES = 8;
/** Three in four nodes of a skiplist have one level and take 40 bytes, and most others take 56. */
const NODE_PADDING_BYTES = 7.5;
/** Estimates for Redis 8.8's arrays: an element costs more where it has no neighbour. */
const ARRAY_BYTES = { array: 160, dense: 10, sparse: 22 };
const [ARRAY_TEXT, ARRAY_SHORT_TEXT] = [0, 3];

/**
 * Passes over one stored value that is not a string, and tells what it weighs in the server that saved it.
 * It builds nothing, so its memory does not grow with the value. The fields hold until the next value.
 */
export class Weigher {
  type: StoredType = "hash";
  /** What the content takes once it has been loaded. */
  bytes = 0;
  /** What it may take on top where it has grown piece by piece, such as a table's old array. */
  growthBytes = 0;
  /** What it takes on top with the system's jemalloc. */
  paddingBytes = 0;
  /** What freeing it costs, by Redis's reckoning. */
  allocations = 1;
  private readonly tables: Readonly<Record<"hash" | "set" | "zset", TableShape>>;

  constructor(
    private readonly reader: RdbReader,
    private readonly layout: Layout,
    private readonly onFieldDeadline?: (deadlineMs: number, bytes: number) => void,
  ) {
    const shapeOf = (owner: "hash" | "set" | "zset"): TableShape => new TableShape(layout, owner);
    this.tables = { hash: shapeOf("hash"), set: shapeOf("set"), zset: shapeOf("zset") };
  }

  /** Throws `DamagedData`. */
  weigh(type: number): void {
    this.growthBytes = this.paddingBytes = 0;
    this.allocations = 1;
    this.bytes = Math.round(this.bytesOf(type));
  }

  private bytesOf(type: number): number {
    const { reader, layout } = this;
    switch (type) {
      case RdbType.hashZipmap:
      case RdbType.hashZiplist:
      case RdbType.hashListpack:
        return this.packed("hash");
      case RdbType.hashListpackWithDeadlines:
      case RdbType.earlyHashListpackWithDeadlines:
        if (type === RdbType.hashListpackWithDeadlines) reader.discard(TIME_BYTES);
        return this.packedWithDeadlines();
      case RdbType.setIntset:
      case RdbType.setListpack:
        return this.packed("set");
      case RdbType.sortedSetZiplist:
      case RdbType.sortedSetListpack:
        return this.packed("zset");
      case RdbType.listZiplist:
        return this.packed("list") + QUICKLIST_BYTES + NODE_BYTES;
      case RdbType.hash:
        return this.table("hash", () => this.pair());
      case RdbType.hashWithDeadlines:
      case RdbType.valkeyHashWithDeadlines:
        return this.hashWithDeadlines(type);
      case RdbType.set:
        return this.table("set", () => this.padded(stringBlockBytes(reader.skipBlob())));
      case RdbType.sortedSet:
      case RdbType.sortedSetOfTexts:
        return (
          SKIPLIST_BYTES +
          this.table("zset", () => {
            const length = reader.skipBlob();
            const bytes = nodeBytes(layout, length);
            this.paddingBytes += embedsMembers(layout)
              ? 0
              : paddingOf(stringBlockBytes(length)) + NODE_PADDING_BYTES;
            if (type === RdbType.sortedSet) reader.discard(8);
            else textScore(reader);
            return bytes;
          })
        );
      case RdbType.list:
        this.type = "list";
        return QUICKLIST_BYTES + NODE_BYTES + this.sum(() => packedTextBytes(reader.skipBlob()));
      case RdbType.listOfZiplists:
      case RdbType.listOfListpacks:
        return this.listOfNodes(type === RdbType.listOfListpacks);
      case RdbType.module:
        this.type = "module";
        reader.length();
        return skipModuleData(reader);
      case RdbType.array:
        return this.array();
    }
    if (!STREAM_TYPES.includes(type)) throw new UnknownRecord(`a value has the unknown type ${type}`);
    return this.stream(STREAM_TYPES.indexOf(type) + 1);
  }

  /** Each item takes at least a byte, so a false count soon meets the end. */
  private sum(itemBytes: () => number, count = this.reader.length()): number {
    let bytes = 0;
    for (let left = count; left > 0; left--) bytes += itemBytes();
    return bytes;
  }

  /** The stored block is the one that the server holds. */
  private packed(type: TypeName): number {
    this.type = type;
    return this.padded(sizeClass(this.reader.skipBlob()));
  }

  private padded(blockBytes: number): number {
    this.paddingBytes += paddingOf(blockBytes);
    return blockBytes;
  }

  /** Each field is followed by its value and its deadline, which is 0 for none. */
  private packedWithDeadlines(): number {
    const block = this.reader.blob();
    const elements = this.onFieldDeadline ? readListpack(block) : [];
    for (let at = 0; at + 2 < elements.length; at += 3) {
      const triple = elements.slice(at, at + 3);
      const bytes = triple.reduce((sum, element) => sum + packedBytes(element), 0);
      if (Number(triple[2]) > 0) this.onFieldDeadline?.(Number(triple[2]), bytes);
    }
    this.type = "hash";
    return sizeClass(block.length) + PACKED_DEADLINES.hashBytes;
  }

  private pair(): number {
    const field = this.reader.skipBlob();
    const value = this.reader.skipBlob();
    const bytes = pairBytes(this.layout, field, value);
    this.paddingBytes += embedsMembers(this.layout)
      ? paddingOf(bytes)
      : paddingOf(stringBlockBytes(field)) + paddingOf(stringBlockBytes(value));
    return bytes;
  }

  private table(type: "hash" | "set" | "zset", memberBytes: () => number): number {
    const [shape, size] = [this.tables[type], this.reader.length()];
    const bytes = this.sum(memberBytes, size);
    this.type = type;
    this.allocations = size;
    this.paddingBytes += shape.paddingBytes(size);
    if (shape.mayBeMoving(size)) this.growthBytes = shape.oldArrayBytes(size);
    return bytes + shape.bytes(size);
  }

  private hashWithDeadlines(type: number): number {
    const { reader } = this;
    const isDeadlineLast =
      type === RdbType.valkeyHashWithDeadlines && this.layout.profile.product === "valkey";
    // Redis counts from one before the hash's earliest deadline, so that 0 can mean none.
    const originMs = type === RdbType.hashWithDeadlines ? reader.time() - 1 : 0;
    const fieldBytes = (): number => {
      const leading = isDeadlineLast ? 0 : reader.length();
      const bytes = this.pair();
      const time = isDeadlineLast ? reader.time() : leading;
      if (time <= 0) return bytes;
      this.onFieldDeadline?.(originMs + time, bytes + TABLE_DEADLINES.fieldBytes);
      return bytes + TABLE_DEADLINES.fieldBytes;
    };
    return this.table("hash", fieldBytes) + TABLE_DEADLINES.hashBytes;
  }

  private listOfNodes(namesContainers: boolean): number {
    const { reader } = this;
    const nodes = reader.length();
    const bytes = this.sum(() => {
      if (namesContainers) reader.length();
      return sizeClass(reader.skipBlob());
    }, nodes);
    this.type = "list";
    this.allocations = nodes;
    const isPacked = nodes === 1 && this.layout.profile.collections.packsListsAndSets;
    return bytes + (isPacked ? 0 : QUICKLIST_BYTES + nodes * NODE_BYTES);
  }

  private array(): number {
    const { reader } = this;
    const size = reader.length();
    if (reader.length() === 1) reader.length();
    let lastIndex = -1;
    const elementBytes = (): number => {
      const [index, tag] = [reader.length(), reader.length()];
      const slotBytes = index === lastIndex + 1 ? ARRAY_BYTES.dense : ARRAY_BYTES.sparse;
      lastIndex = index;
      check(tag <= ARRAY_SHORT_TEXT, "an array's element has an unknown tag");
      if (tag === ARRAY_TEXT) return slotBytes + stringBlockBytes(reader.skipBlob());
      if (tag === ARRAY_SHORT_TEXT) reader.skipBlob();
      else reader.discard(8);
      return slotBytes;
    };
    this.type = "array";
    return ARRAY_BYTES.array + this.sum(elementBytes, size);
  }

  private stream(version: number): number {
    const { reader } = this;
    const nodes = reader.length();
    let newestBytes = OPEN_NODE_BYTES;
    let bytes = this.sum(() => {
      check(reader.skipBlob() === ID_BYTES, "a stream's node has no id");
      newestBytes = sizeClass(reader.skipBlob());
      return STREAM_BYTES.node + newestBytes;
    }, nodes);
    this.type = "stream";
    this.allocations = nodes;
    this.growthBytes = Math.max(OPEN_NODE_BYTES - newestBytes, 0);
    // Its length and last id; then its first id, its last deleted id and its count of entries.
    this.sum(() => reader.length(), version < WITH_COUNTS ? 3 : 8);
    bytes += this.sum(() => this.group(version));
    if (version >= WITH_PRODUCERS) skipProducers(reader);
    return STREAM_BYTES.stream + bytes;
  }

  private group(version: number): number {
    const { reader } = this;
    const skipIds = (): void => reader.discard(reader.length() * ID_BYTES);
    reader.skipBlob();
    this.sum(() => reader.length(), version < WITH_COUNTS ? 2 : 3);
    const pendingBytes = this.sum(() => {
      reader.discard(ID_BYTES + TIME_BYTES);
      reader.length();
      return STREAM_BYTES.pending;
    });
    const consumerBytes = this.sum(() => {
      reader.skipBlob();
      reader.discard(version < WITH_ACTIVITY ? TIME_BYTES : 2 * TIME_BYTES);
      skipIds();
      return STREAM_BYTES.consumer;
    });
    if (version >= WITH_RELEASED) skipIds();
    return STREAM_BYTES.group + pendingBytes + consumerBytes;
  }
}

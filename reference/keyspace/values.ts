import type { Layout } from "../collections/layout.ts";
import { ReplyError, WRONG_TYPE } from "../errors.ts";
import {
  embeddedStringBytes,
  grownBlock,
  MAX_EMBEDDED_LENGTH,
  newBlock,
  OBJECT_BYTES,
  rawStringBytes,
  SHARED_INTEGERS,
  type StringBlock,
  trimmedBlock,
} from "../memory/model.ts";
import type { Server } from "../server.ts";
import type { Entries, Entry } from "../storage/entries.ts";
import { type Int64, parseInt64 } from "../support/int64.ts";
import { copyBytes, Slice } from "../support/slice.ts";

export type TypeName = "string" | "hash" | "list" | "set" | "zset";

/** Any value but a string. */
export interface Collection {
  readonly type: Exclude<TypeName, "string">;
  readonly size: number;
  /** As OBJECT ENCODING names it. */
  readonly encoding: string;
  /** What freeing it costs, by Redis's reckoning. */
  readonly allocations: number;
  /** Whether parts of it expire by themselves. */
  readonly hasDeadlines?: boolean;
  /** The arguments of the HSET, RPUSH, SADD or ZADD that would rebuild it. */
  words(): string[];
  /** All that Redis would allocate for the value. Called after every change, so it has to be quick. */
  memoryBytes(): number;
  /** `layout` is for a copy that goes to another server. */
  clone(layout?: Layout): Collection;
}

const EMBEDDED = 0;
const RAW = 1;
const INTEGER = 2;
const SHARED_INTEGER = 3;
/** Raw, in a block that does not follow from its length. */
const EDITED = 4;
const COLLECTION = 5;
const ENCODING_NAMES = ["embstr", "raw", "int", "int", "raw"];

/** Reads and writes the value of an entry, and keeps `used_memory` in step. */
export class Values {
  private readonly entries: Entries;
  private readonly collections = new Map<Entry, Collection>();
  private readonly editedBlocks = new Map<Entry, StringBlock>();

  constructor(private readonly server: Server) {
    this.entries = server.entries;
  }

  isString(entry: Entry): boolean {
    return this.entries.encoding(entry) !== COLLECTION;
  }

  isSharedInteger(entry: Entry): boolean {
    return this.entries.encoding(entry) === SHARED_INTEGER;
  }

  type(entry: Entry): TypeName {
    return this.collection(entry)?.type ?? "string";
  }

  encodingName(entry: Entry): string {
    return this.collection(entry)?.encoding ?? ENCODING_NAMES[this.entries.encoding(entry)]!;
  }

  /** Throws WRONGTYPE for a collection. Valid until another string is read or this one changes. */
  string(entry: Entry): Slice {
    if (!this.isString(entry)) throw new ReplyError(WRONG_TYPE);
    return this.entries.value(entry);
  }

  collection(entry: Entry): Collection | undefined {
    return this.isString(entry) ? undefined : this.collections.get(entry);
  }

  /** Stores a string in the most compact encoding, as SET does. */
  setString(entry: Entry, value: Slice): void {
    this.storeBytes(entry, value);
    const integer = parseInt64(value.bytes, value.start, value.end);
    if (integer === undefined) this.encodeAsText(entry, value.length);
    else if (this.canShare(integer)) this.encodeAsShared(entry);
    else this.encode(entry, INTEGER, OBJECT_BYTES);
  }

  /** Stores a string that stays text even if it looks like an integer. */
  setText(entry: Entry, value: Slice): void {
    this.storeBytes(entry, value);
    this.encodeAsText(entry, value.length);
  }

  setInteger(entry: Entry, value: Int64): void {
    this.setString(entry, Slice.of(String(value)));
  }

  /** Accounts for a text of `length` bytes without storing any. It reads as empty. */
  setSize(entry: Entry, length: number): void {
    this.forgetCollection(entry);
    this.entries.dropValue(entry, length);
    this.encodeAsText(entry, length);
  }

  /** Opens a string for editing in place, padded with zeros to at least `minLength`. It becomes raw. */
  editString(entry: Entry, minLength: number): Slice {
    const held = this.string(entry).length;
    const length = Math.max(held, minLength);
    this.encodeAsEdited(
      entry,
      this.hasValue(entry) ? grownBlock(this.blockOf(entry, held), length) : newBlock(length),
    );
    const value = this.entries.resizeValue(entry, length, held);
    value.bytes.fill(0, value.start + held, value.end);
    return value;
  }

  setCollection(entry: Entry, collection: Collection): void {
    this.entries.dropValue(entry, 0);
    this.collections.set(entry, collection);
    this.recount(entry);
  }

  /** To be called after changing a collection. */
  recount(entry: Entry): void {
    const collection = this.collections.get(entry)!;
    this.encode(entry, COLLECTION, collection.memoryBytes());
    if (collection.hasDeadlines) this.server.fieldSweep.track(entry);
  }

  /** Gives `to` the value of `from`. A collection is shared, so `from` has to be deleted next. */
  transfer(from: Entry, to: Entry): void {
    const collection = this.collection(from);
    if (collection) this.setCollection(to, collection);
    else this.copyString(from, to);
    this.server.access.carry(from, to);
  }

  copy(from: Entry, to: Entry): void {
    const collection = this.collection(from);
    if (collection) {
      this.setCollection(to, collection.clone());
      return;
    }
    this.copyString(from, to);
    // A copy is a new allocation: never shared, and with no room to spare.
    if (this.isSharedInteger(to)) this.encode(to, INTEGER, OBJECT_BYTES);
    else if (this.encodingName(to) === "raw") this.encodeAsEdited(to, newBlock(this.string(to).length));
  }

  /** Gives back the value's memory, before its entry is destroyed. */
  release(entry: Entry): void {
    this.forgetCollection(entry);
    this.encode(entry, EMBEDDED, 0);
  }

  private canShare(integer: Int64): boolean {
    const { settings, policy } = this.server;
    return integer >= 0 && integer < SHARED_INTEGERS && !(settings.maxmemory > 0 && policy.tracksUse);
  }

  private hasValue(entry: Entry): boolean {
    return this.entries.valueMemory(entry) > 0 || this.isSharedInteger(entry);
  }

  private blockOf(entry: Entry, length: number): StringBlock {
    const encoding = this.entries.encoding(entry);
    if (encoding === EDITED) return this.editedBlocks.get(entry)!;
    const isTrimmed = encoding === RAW && length >= this.server.profile.strings.trimsFromLength;
    return isTrimmed ? trimmedBlock(length) : newBlock(length);
  }

  private copyString(from: Entry, to: Entry): void {
    this.storeBytes(to, this.entries.value(from).copy());
    const encoding = this.entries.encoding(from);
    if (encoding === EDITED) this.encodeAsEdited(to, this.editedBlocks.get(from)!);
    else this.encode(to, encoding, this.entries.valueMemory(from));
  }

  private storeBytes(entry: Entry, { bytes, start, end }: Slice): void {
    this.forgetCollection(entry);
    const block = this.entries.resizeValue(entry, end - start, 0);
    copyBytes(bytes, start, end, block.bytes, block.start);
  }

  private forgetCollection(entry: Entry): void {
    if (!this.isString(entry)) this.collections.delete(entry);
  }

  private encodeAsShared(entry: Entry): void {
    const hadValue = this.hasValue(entry);
    this.encode(entry, SHARED_INTEGER, 0);
    if (hadValue) this.server.access.share(entry);
  }

  private encodeAsEdited(entry: Entry, block: StringBlock): void {
    this.encode(entry, EDITED, OBJECT_BYTES + block.bytes);
    this.editedBlocks.set(entry, block);
  }

  private encodeAsText(entry: Entry, length: number): void {
    if (length <= MAX_EMBEDDED_LENGTH) this.encode(entry, EMBEDDED, embeddedStringBytes(length));
    else this.encode(entry, RAW, rawStringBytes(length));
  }

  private encode(entry: Entry, encoding: number, memoryBytes: number): void {
    if (this.entries.encoding(entry) === EDITED) this.editedBlocks.delete(entry);
    this.server.memory.add(memoryBytes - this.entries.valueMemory(entry));
    this.entries.setValueMemory(entry, memoryBytes);
    this.entries.setEncoding(entry, encoding);
  }
}

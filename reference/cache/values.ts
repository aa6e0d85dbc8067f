import { ReplyError, WRONG_TYPE } from "../base/errors.ts";
import { type Int64, parseInt64 } from "../base/int64.ts";
import { copyBytes, Slice } from "../base/slice.ts";
import type { Profile } from "../profiles/profile.ts";
import type { Settings } from "../profiles/settings.ts";
import {
  grownBlock,
  headerBytes,
  newBlock,
  type StringBlock,
  stringBlockBytes,
  trimmedBlock,
} from "../values/allocation.ts";
import type { Collection, TypeName } from "../values/collection.ts";
import { Encoding, type Entries, type Entry } from "./entries.ts";
import type { CacheEvents } from "./events.ts";
import type { AccessTracker } from "./eviction/access.ts";
import type { Memory } from "./memory/memory.ts";
import { type MemoryModel, NOT_EMBEDDED, OBJECT_BYTES } from "./memory/models.ts";
import type { State } from "./state.ts";

const { none, embedded, raw, integer, sharedInteger, edited, collection: COLLECTION } = Encoding;
const ENCODING_NAMES = ["", "embstr", "raw", "int", "int", "raw"];

export interface ValueParts {
  readonly entries: Entries;
  readonly memory: Memory;
  readonly model: MemoryModel;
  readonly access: AccessTracker;
  readonly events: CacheEvents;
  readonly state: State;
  readonly settings: Settings;
  readonly profile: Profile;
  /** Longer strings are weighed but not kept, and read as empty. */
  readonly longestKeptString: number;
}

/**
 * Reads and writes the value of an entry, and keeps `used_memory` in step.
 * In Redis: object.c, where `tryObjectEncoding` chooses how a string is stored.
 */
export class Values {
  private readonly entries: Entries;
  private readonly model: MemoryModel;
  // Entries are blanked and not deleted, because V8 gets slow at a key that a large Map keeps losing and gaining.
  private readonly collections = new Map<Entry, Collection | undefined>();
  private readonly editedBlocks = new Map<Entry, StringBlock | undefined>();

  constructor(private readonly parts: ValueParts) {
    ({ entries: this.entries, model: this.model } = parts);
  }

  isString(entry: Entry): boolean {
    return this.entries.encoding(entry) !== COLLECTION;
  }

  isSharedInteger(entry: Entry): boolean {
    return this.entries.encoding(entry) === sharedInteger;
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

  /** What the allocator adds to a string whose block has the smallest header; 0 for any other value. */
  slackOfTinyString(entry: Entry): number {
    const length = this.entries.valueLength(entry);
    if (this.encodingName(entry) !== "raw" || headerBytes(length) > 1) return 0;
    const { bytes, capacity } = this.blockOf(entry);
    return capacity === length && bytes === stringBlockBytes(length) ? bytes - length - 2 : 0;
  }

  /** Stores a string in the most compact encoding, as SET does. */
  setString(entry: Entry, value: Slice): void {
    const number = parseInt64(value.bytes, value.start, value.end);
    if (number === undefined) {
      this.setText(entry, value);
      return;
    }
    const hadValue = this.entries.encoding(entry) !== none;
    const isShared = this.canShare(number);
    this.storeBytes(entry, value);
    this.encode(entry, isShared ? sharedInteger : integer);
    if (isShared && hadValue) this.parts.access.share(entry);
  }

  /** Stores a string that stays text even if it looks like an integer. */
  setText(entry: Entry, value: Slice): void {
    if (this.keepsItsShape(entry, value.length)) this.entries.overwriteValue(entry, value);
    else {
      this.storeBytes(entry, value);
      this.encode(entry, embedded);
    }
  }

  setInteger(entry: Entry, value: Int64): void {
    this.setString(entry, Slice.of(String(value)));
  }

  /** Opens a string for editing in place, padded with zeros to at least `minLength`. It becomes raw. */
  editString(entry: Entry, minLength: number): Slice {
    const held = this.string(entry).length;
    const length = Math.max(held, minLength);
    const isNew = this.entries.encoding(entry) === none;
    this.editedBlocks.set(entry, isNew ? newBlock(length) : grownBlock(this.blockOf(entry), length));
    this.encode(entry, edited);
    const value = this.entries.resizeValue(entry, length, held);
    value.bytes.fill(0, value.start + held, value.end);
    return value;
  }

  /** The allocation that a string is edited in. */
  blockOf(entry: Entry): StringBlock {
    const [encoding, length] = [this.entries.encoding(entry), this.entries.valueLength(entry)];
    if (encoding === edited) return this.editedBlocks.get(entry)!;
    const isTrimmed = encoding === raw && length >= this.parts.profile.strings.trimsFromLength;
    return isTrimmed ? trimmedBlock(length) : newBlock(length);
  }

  /** For an edit that manages the string's allocation itself. The value may be the entry's own, whole. */
  setEdited(entry: Entry, value: Slice, block: StringBlock): void {
    this.entries.resizeValue(entry, value.length, 0);
    this.entries.overwriteValue(entry, value);
    this.editedBlocks.set(entry, block);
    this.encode(entry, edited);
  }

  setCollection(entry: Entry, collection: Collection): void {
    this.dropOld(entry);
    this.entries.dropValue(entry, 0);
    this.collections.set(entry, collection);
    this.recount(entry);
  }

  /** To be called after changing a collection. */
  recount(entry: Entry): void {
    this.encode(entry, COLLECTION);
    const { earliestDeadlineMs } = this.collections.get(entry)!;
    if (earliestDeadlineMs !== undefined)
      this.parts.events.fieldDeadlinesChanged.emit(entry, earliestDeadlineMs);
  }

  /** To be called before a key gets a deadline. The slot may crowd an embedded text out. */
  makeDeadlineSlot(entry: Entry): void {
    if (!this.model.hasDeadlineSlots || this.entries.hasDeadlineSlot(entry)) return;
    this.entries.setDeadlineSlot(entry, true);
    if (this.entries.encoding(entry) !== none) this.encode(entry, this.entries.encoding(entry));
  }

  /** Gives `to` the value of `from`. A collection is shared, so `from` has to be deleted next. */
  transfer(from: Entry, to: Entry): void {
    const collection = this.collection(from);
    if (collection) this.setCollection(to, collection);
    else this.copyString(from, to, this.entries.encoding(from), this.editedBlocks.get(from));
    this.parts.access.carry(from, to);
  }

  /** A copy is a new allocation: never shared, and with no room to spare. */
  copy(from: Entry, to: Entry): void {
    const collection = this.collection(from);
    if (collection) this.setCollection(to, collection.clone());
    else if (this.encodingName(from) === "raw")
      this.copyString(from, to, edited, newBlock(this.string(from).length));
    else this.copyString(from, to, this.isSharedInteger(from) ? integer : this.entries.encoding(from));
  }

  /** Gives back the memory of the key and its value, before its entry is destroyed. */
  release(entry: Entry): void {
    this.dropOld(entry);
    this.parts.memory.add(-this.entries.weight(entry));
  }

  /** Whether a text of this length would be laid out and weighed as the one that the entry holds. */
  private keepsItsShape(entry: Entry, length: number): boolean {
    const { entries } = this;
    if (entries.valueLength(entry) !== length || length > this.parts.longestKeptString) return false;
    const encoding = entries.encoding(entry);
    const hasSlot = entries.hasDeadlineSlot(entry);
    if (hasSlot && entries.deadlineMs(entry) === Infinity) return false;
    return (
      encoding === embedded ||
      (encoding === raw && !this.model.embeds(entries.keyLength(entry), hasSlot, length))
    );
  }

  private canShare(number: Int64): boolean {
    const { settings, state } = this.parts;
    return (
      number >= 0 && number < this.model.sharedIntegers && !(settings.maxmemory > 0 && state.policy.tracksUse)
    );
  }

  private copyString(from: Entry, to: Entry, encoding: number, block?: StringBlock): void {
    this.storeBytes(to, this.entries.value(from).copy());
    if (block) this.editedBlocks.set(to, block);
    this.encode(to, encoding);
  }

  private storeBytes(entry: Entry, { bytes, start, end }: Slice): void {
    this.dropOld(entry);
    if (end - start > this.parts.longestKeptString) this.entries.dropValue(entry, end - start);
    else {
      const block = this.entries.resizeValue(entry, end - start, 0);
      copyBytes(bytes, start, end, block.bytes, block.start);
    }
  }

  /** A new value comes in a new object, which has a slot for a deadline only if there is one. */
  private dropOld(entry: Entry): void {
    const { entries } = this;
    const encoding = entries.encoding(entry);
    if (this.model.hasDeadlineSlots) entries.setDeadlineSlot(entry, entries.deadlineMs(entry) !== Infinity);
    if (encoding === edited) this.editedBlocks.set(entry, undefined);
    else if (encoding === COLLECTION) {
      this.collections.set(entry, undefined);
      this.parts.events.fieldDeadlinesChanged.emit(entry, Infinity);
    }
  }

  /** Text that is to be embedded becomes raw if it does not fit. */
  private encode(entry: Entry, wanted: number): void {
    const { entries, model } = this;
    const keyLength = entries.keyLength(entry);
    const hasSlot = entries.hasDeadlineSlot(entry);
    const length = entries.valueLength(entry);
    const encoding = wanted === embedded && !model.embeds(keyLength, hasSlot, length) ? raw : wanted;
    let bytes = model.headBytes(keyLength, hasSlot, encoding === embedded ? length : NOT_EMBEDDED);
    if (encoding === raw) bytes += stringBlockBytes(length);
    else if (encoding === sharedInteger) bytes -= OBJECT_BYTES;
    else if (encoding === edited) bytes += this.editedBlocks.get(entry)!.bytes;
    else if (encoding === COLLECTION) bytes += this.collections.get(entry)!.memoryBytes();
    this.parts.memory.add(bytes - entries.weight(entry));
    entries.setWeight(entry, bytes);
    entries.setEncoding(entry, encoding);
  }
}

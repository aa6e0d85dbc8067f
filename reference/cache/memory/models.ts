import type { Profile } from "../../profiles/profile.ts";
import {
  headerBytes,
  LEAN_ENTRY_BYTES,
  paddingOf,
  sizeClass,
  stringBlockBytes,
  TABLE_ENTRY_BYTES,
} from "../../values/allocation.ts";

export const OBJECT_BYTES = 16;
/** In place of a length: the value is not in the key's or the object's own block. */
export const NOT_EMBEDDED = -1;

/**
 * How a server lays out a key with its deadline and its value.
 * In Redis: what `createStringObject` (object.c) and `dbAdd` (db.c) allocate, and in 8.8 `kvobjCreate`.
 */
export interface MemoryModel {
  /** The integers from 0 up to this exist once, for all keys. */
  readonly sharedIntegers: number;
  /** Whether a deadline lies in the key's own block, and not in the table of deadlines. */
  readonly hasDeadlineSlots: boolean;
  /** Whether a new text of this length goes into the block of its object. */
  embeds(keyLength: number, hasSlot: boolean, length: number): boolean;
  /** The key's name and the value's object, with any text that is embedded in it. */
  headBytes(keyLength: number, hasSlot: boolean, embeddedLength: number): number;
  /** What a head of `headBytes` takes on top with the system's jemalloc. */
  headPadding(keyLength: number, headBytes: number): number;
}

const LONGEST_EMBEDDED = 44;

const objectBytes = (embeddedLength: number): number =>
  embeddedLength === NOT_EMBEDDED ? OBJECT_BYTES : sizeClass(OBJECT_BYTES + 4 + embeddedLength);

/** Up to Redis 8.0: one block for the name, and one for the object. */
const separateObjects: MemoryModel = {
  sharedIntegers: 10_000,
  hasDeadlineSlots: false,
  embeds: (_keyLength, _hasSlot, length) => length <= LONGEST_EMBEDDED,
  headBytes: (keyLength, _hasSlot, embeddedLength) =>
    stringBlockBytes(keyLength) + objectBytes(embeddedLength),
  headPadding: (keyLength, headBytes) =>
    paddingOf(stringBlockBytes(keyLength)) + paddingOf(headBytes - stringBlockBytes(keyLength)),
};

const namedEntryBytes = (keyLength: number): number =>
  sizeClass(LEAN_ENTRY_BYTES + 1 + headerBytes(keyLength) + keyLength + 1);

/** Valkey 8.0: the name lies in the table's entry. The table counts a plain entry, so the head has what that lacks. */
const namesInEntries: MemoryModel = {
  ...separateObjects,
  headBytes: (keyLength, _hasSlot, embeddedLength) =>
    namedEntryBytes(keyLength) - TABLE_ENTRY_BYTES + objectBytes(embeddedLength),
  headPadding: (keyLength, headBytes) =>
    paddingOf(namedEntryBytes(keyLength)) -
    paddingOf(TABLE_ENTRY_BYTES) +
    paddingOf(headBytes - namedEntryBytes(keyLength) + TABLE_ENTRY_BYTES),
};

const SLOT_BYTES = 8;

/** The name lies behind the object, with a byte that says how long its header is. */
const nameBytes = (keyLength: number, hasSlot: boolean): number =>
  1 + headerBytes(keyLength) + keyLength + 1 + (hasSlot ? SLOT_BYTES : 0);

/** From Redis 8.2: one block for the object, the name and the deadline, and for a text that fits into 64 bytes with the first two. */
const redisObjects: MemoryModel = {
  sharedIntegers: 0,
  hasDeadlineSlots: true,
  headPadding: (_keyLength, headBytes) => paddingOf(headBytes),
  embeds: (keyLength, _hasSlot, length) => keyLength + length <= 41,
  headBytes: (keyLength, hasSlot, embeddedLength) =>
    sizeClass(
      OBJECT_BYTES +
        nameBytes(keyLength, hasSlot) +
        (embeddedLength === NOT_EMBEDDED ? 0 : 4 + embeddedLength),
    ),
};

/** An embedded text begins in the place of the object's pointer. A long name always comes with a slot. */
const valkeyBytes = (keyLength: number, hasSlot: boolean, length: number): number =>
  OBJECT_BYTES + nameBytes(keyLength, hasSlot || keyLength >= 128) + Math.max(length - 4, 0);

/** Valkey embeds more: whatever fits into 128 bytes. */
const valkeyObjects: MemoryModel = {
  sharedIntegers: 0,
  hasDeadlineSlots: true,
  headPadding: (_keyLength, headBytes) => paddingOf(headBytes),
  embeds: (keyLength, hasSlot, length) => nameBytes(keyLength, hasSlot) + 12 + length <= 128,
  headBytes: (keyLength, hasSlot, embeddedLength) =>
    sizeClass(valkeyBytes(keyLength, hasSlot, embeddedLength)),
};

/** A key with a text, as SET would store it. */
export const textKeyBytes = (
  model: MemoryModel,
  keyLength: number,
  hasSlot: boolean,
  length: number,
): number =>
  model.embeds(keyLength, hasSlot, length)
    ? model.headBytes(keyLength, hasSlot, length)
    : model.headBytes(keyLength, hasSlot, NOT_EMBEDDED) + stringBlockBytes(length);

export const MEMORY_MODELS: Readonly<Record<Profile["memoryModel"], MemoryModel>> = {
  "separate objects": separateObjects,
  "names in entries": namesInEntries,
  "redis objects": redisObjects,
  "valkey objects": valkeyObjects,
};

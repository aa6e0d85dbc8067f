/** What Redis allocates on a 64-bit machine with jemalloc. */

export const TABLE_ENTRY_BYTES = 24;
export const LEAN_ENTRY_BYTES = 16;
export const BUCKET_BYTES = 8;
export const WIDE_BUCKET_BYTES = 64;
const MAX_SPARE_BYTES = 1024 * 1024;

export const powerOfTwoFor = (count: number): number => (count <= 1 ? 1 : 1 << (32 - Math.clz32(count - 1)));

/** Steps of 8 up to 64, then four classes for each doubling. */
export function sizeClass(bytes: number): number {
  if (bytes <= 64) return (bytes + 7) & -8;
  if (bytes > 2 ** 30) return 2 * sizeClass(Math.ceil(bytes / 2));
  const step = 1 << (29 - Math.clz32(bytes - 1));
  return (bytes + step - 1) & -step;
}

/** What a block takes on top where Redis is built on the system's jemalloc, as Debian's is. That has steps of 16. */
export const paddingOf = (blockBytes: number): number =>
  blockBytes > 16 && blockBytes < 64 ? blockBytes & 8 : 0;

export function headerBytes(length: number): number {
  if (length < 32) return length === 0 ? 3 : 1;
  if (length < 256) return 3;
  return length < 65_536 ? 5 : 9;
}

/** A string in a block of its own: header, content and terminator. */
export function stringBlockBytes(length: number): number {
  return sizeClass(headerBytes(length) + length + 1);
}

/** The allocation of a string that can be edited in place. */
export interface StringBlock {
  readonly bytes: number;
  /** The length that the string can reach without moving. */
  readonly capacity: number;
}

function blockWithHeader(header: number, length: number): StringBlock {
  const bytes = sizeClass(header + length + 1);
  // The smallest header has no field for spare room, and the others only as much as their width holds.
  const countable = header === 1 ? length : 256 ** ((header - 1) / 2) - 1;
  return { bytes, capacity: Math.min(bytes - header - 1, countable) };
}

export function newBlock(length: number): StringBlock {
  return blockWithHeader(headerBytes(length), length);
}

/** Trimming gives up the right to spare room, though the size class stays. */
export function trimmedBlock(length: number): StringBlock {
  const block = newBlock(length);
  return block.capacity - length > Math.floor(length / 10) ? { ...block, capacity: length } : block;
}

/** A string that has to move takes as much room again, up to a megabyte. */
export function grownBlock(block: StringBlock, length: number): StringBlock {
  if (length <= block.capacity) return block;
  const room = length + Math.min(length, MAX_SPARE_BYTES);
  return blockWithHeader(Math.max(headerBytes(room), 3), room);
}

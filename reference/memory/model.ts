/** What Redis allocates on a 64-bit machine with jemalloc. */

export const TABLE_ENTRY_BYTES = 24;
export const BUCKET_BYTES = 8;
export const OBJECT_BYTES = 16;
export const MAX_EMBEDDED_LENGTH = 44;
export const SHARED_INTEGERS = 10_000;
const MAX_SPARE_BYTES = 1024 * 1024;

/** Steps of 8 up to 64, then four classes for each doubling. */
export function sizeClass(bytes: number): number {
  if (bytes <= 64) return (bytes + 7) & -8;
  if (bytes > 2 ** 30) return 2 * sizeClass(Math.ceil(bytes / 2));
  const step = 1 << (29 - Math.clz32(bytes - 1));
  return (bytes + step - 1) & -step;
}

function headerBytes(length: number): number {
  if (length < 32) return length === 0 ? 3 : 1;
  if (length < 256) return 3;
  return length < 65_536 ? 5 : 9;
}

/** A string in a block of its own: header, content and terminator. */
export function stringBlockBytes(length: number): number {
  return sizeClass(headerBytes(length) + length + 1);
}

export function keyBytes(length: number): number {
  return TABLE_ENTRY_BYTES + stringBlockBytes(length);
}

export function embeddedStringBytes(length: number): number {
  return sizeClass(OBJECT_BYTES + 4 + length);
}

export function rawStringBytes(length: number): number {
  return OBJECT_BYTES + stringBlockBytes(length);
}

/** A raw string of `heldBytes` that is extended to `length`: if it has to move, it takes spare room. */
export function grownStringBytes(heldBytes: number, length: number): number {
  if (rawStringBytes(length) <= heldBytes) return heldBytes;
  const room = length + Math.min(length, MAX_SPARE_BYTES);
  return OBJECT_BYTES + sizeClass(Math.max(headerBytes(room), 3) + room + 1);
}

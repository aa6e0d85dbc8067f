import { type Int64, parseInt64 } from "../../base/int64.ts";
import type { Slice } from "../../base/slice.ts";
import { decompress, MAX_EXPANSION } from "./lzf.ts";

const [LENGTH_32, LENGTH_64] = [0x80, 0x81];
const [FIRST_SPECIAL, COMPRESSED] = [0xc0, 0xc3];
export const MAX_STRING_BYTES = 512 * 1024 * 1024;
const LONGEST_INTEGER = 20;
const ENDS_EARLY = "the data ends early";

/** Bytes that do not follow the format. */
export class DamagedData extends Error {}

/** A record that may be sound, but is of a kind that cannot be read or passed over. */
export class UnknownRecord extends DamagedData {}

export function check(isSound: unknown, problem: string): asserts isSound {
  if (!isSound) throw new DamagedData(problem);
}

/** Reads RDB's numbers and strings, and never past the end. */
export class RdbReader {
  offset = 0;
  /** The bytes before this are at hand. */
  protected end: number;

  constructor(protected buffer: Buffer) {
    this.end = buffer.length;
  }

  get isAtEnd(): boolean {
    return this.offset === this.end && !this.fetch(1);
  }

  /** A view, not a copy. */
  take(count: number): Buffer {
    const start = this.skip(count);
    return this.buffer.subarray(start, this.offset);
  }

  text(count: number): string {
    const start = this.skip(count);
    return this.buffer.toString("latin1", start, this.offset);
  }

  peek(): number | undefined {
    return this.isAtEnd ? undefined : this.buffer[this.offset];
  }

  byte(): number {
    const at = this.skip(1);
    return this.buffer[at]!;
  }

  unsigned(bytes: number): number {
    const at = this.skip(bytes);
    return this.buffer.readUIntLE(at, bytes);
  }

  signed(bytes: number): number | bigint {
    const at = this.skip(bytes);
    return bytes === 8 ? this.buffer.readBigInt64LE(at) : this.buffer.readIntLE(at, bytes);
  }

  /** Eight bytes of milliseconds, rounded beyond 2^53. */
  time(): number {
    const at = this.skip(8);
    const { buffer } = this;
    const low = buffer[at]! | (buffer[at + 1]! << 8) | (buffer[at + 2]! << 16) | (buffer[at + 3]! << 24);
    const high = buffer[at + 4]! | (buffer[at + 5]! << 8) | (buffer[at + 6]! << 16) | (buffer[at + 7]! << 24);
    return (low >>> 0) + high * 2 ** 32;
  }

  /** Up to 2^64. */
  longLength(): bigint {
    if (this.peek() !== LENGTH_64) return BigInt(this.length());
    return this.take(9).readBigUInt64BE(1);
  }

  length(): number {
    const first = this.byte();
    if (first < 0x40) return first;
    if (first < LENGTH_32) return ((first & 0x3f) << 8) | this.byte();
    if (first === LENGTH_64) return Number(this.take(8).readBigUInt64BE());
    check(first === LENGTH_32, "a length has an unknown encoding");
    return this.take(4).readUInt32BE();
  }

  /** A string, which may be stored as an integer or compressed. */
  blob(): Buffer {
    if ((this.peek() ?? 0) < FIRST_SPECIAL) return this.take(this.length());
    const kind = this.byte();
    if (kind < COMPRESSED) return Buffer.from(`${this.signed(1 << (kind - FIRST_SPECIAL))}`);
    check(kind === COMPRESSED, "a string has an unknown encoding");
    const [stored, length] = [this.length(), this.length()];
    const input = this.take(stored);
    const output = length <= Math.min(stored * MAX_EXPANSION, MAX_STRING_BYTES) && decompress(input, length);
    check(output, "a compressed string does not unpack");
    return output;
  }

  /** Like `blob`, but it points `slice` at the string, and allocates nothing for a plain one. */
  blobInto(slice: Slice): Slice {
    if ((this.peek() ?? 0) >= FIRST_SPECIAL) {
      const blob = this.blob();
      return slice.point(blob, 0, blob.length);
    }
    const start = this.skip(this.length());
    return slice.point(this.buffer, start, this.offset);
  }

  /** Reads the next string if it is an integer, and leaves any other. */
  integer(): Int64 | undefined {
    const first = this.peek() ?? 0;
    if (first >= FIRST_SPECIAL && first < COMPRESSED) return this.signed(1 << (this.byte() - FIRST_SPECIAL));
    if (first > LONGEST_INTEGER) return undefined;
    const start = this.skip(1 + first);
    const value = parseInt64(this.buffer, start + 1, this.offset);
    if (value === undefined) this.offset = start;
    return value;
  }

  /** Gives a string's length without unpacking it, or holding it whole. */
  skipBlob(): number {
    const first = this.peek() ?? 0;
    if (first >= FIRST_SPECIAL && first < COMPRESSED) return `${this.integer()}`.length;
    if (first === COMPRESSED) this.byte();
    const stored = this.length();
    const length = first === COMPRESSED ? this.length() : stored;
    check(length <= stored * MAX_EXPANSION, "a compressed string does not unpack");
    this.discard(stored);
    return length;
  }

  discard(count: number): void {
    let left = count;
    while (left > this.end - this.offset) {
      left -= this.end - this.offset;
      this.offset = this.end;
      check(this.fetch(1), ENDS_EARLY);
    }
    this.offset += left;
  }

  string(): string {
    return this.blob().toString("latin1");
  }

  /** Each item has to take at least a byte, so a false count soon meets the end. */
  repeat<Item>(count: number, read: () => Item): Item[] {
    const items: Item[] = [];
    while (items.length < count) items.push(read());
    return items;
  }

  /** Brings `count` bytes from `offset` on to hand, if there are more. That ends every earlier view. */
  protected fetch(_count: number): boolean {
    return false;
  }

  private skip(count: number): number {
    if (count > this.end - this.offset) check(this.fetch(count), ENDS_EARLY);
    this.offset += count;
    return this.offset - count;
  }
}

import { decompress, MAX_EXPANSION } from "./lzf.ts";

const [LENGTH_32, LENGTH_64] = [0x80, 0x81];
const [FIRST_SPECIAL, COMPRESSED] = [0xc0, 0xc3];
const MAX_STRING_BYTES = 512 * 1024 * 1024;

/** Bytes that do not follow the format. */
export class DamagedData extends Error {}

export function check(isSound: unknown, problem: string): asserts isSound {
  if (!isSound) throw new DamagedData(problem);
}

/** Reads RDB's numbers and strings, and never past the end. */
export class RdbReader {
  offset = 0;

  constructor(private readonly buffer: Buffer) {}

  get isAtEnd(): boolean {
    return this.offset === this.buffer.length;
  }

  /** A view, not a copy. */
  take(count: number): Buffer {
    const start = this.skip(count);
    return this.buffer.subarray(start, this.offset);
  }

  text(count: number): string {
    return this.buffer.toString("latin1", this.skip(count), this.offset);
  }

  peek(): number | undefined {
    return this.buffer[this.offset];
  }

  byte(): number {
    return this.buffer[this.skip(1)]!;
  }

  unsigned(bytes: number): number {
    return this.buffer.readUIntLE(this.skip(bytes), bytes);
  }

  signed(bytes: number): number | bigint {
    const at = this.skip(bytes);
    return bytes === 8 ? this.buffer.readBigInt64LE(at) : this.buffer.readIntLE(at, bytes);
  }

  /** Up to 2^64. */
  longLength(): bigint {
    if (this.peek() !== LENGTH_64) return BigInt(this.length());
    return this.take(9).readBigUInt64BE(1);
  }

  length(): number {
    if (this.peek() === LENGTH_64) return Number(this.longLength());
    const first = this.byte();
    if (first < 0x40) return first;
    if (first < LENGTH_32) return ((first & 0x3f) << 8) | this.byte();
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

  string(): string {
    return this.blob().toString("latin1");
  }

  /** Each item has to take at least a byte, so a false count soon meets the end. */
  repeat<Item>(count: number, read: () => Item): Item[] {
    const items: Item[] = [];
    while (items.length < count) items.push(read());
    return items;
  }

  private skip(count: number): number {
    check(count >= 0 && count <= this.buffer.length - this.offset, "the data ends early");
    this.offset += count;
    return this.offset - count;
  }
}

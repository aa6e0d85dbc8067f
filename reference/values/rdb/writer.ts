import type { Int64 } from "../../base/int64.ts";
import { integerOf } from "../../base/numbers.ts";
import { compress } from "./lzf.ts";

const SHORTEST_COMPRESSED = 21;
/** Redis gives the compressor 4 bytes less than the string, and that keeps one or two spare. */
const LEAST_SAVING = 5;

/** The fewest of the byte counts that hold the signed integer. */
export const widthOf = (value: Int64, widths: readonly number[]): number | undefined =>
  widths.find((bytes) => BigInt.asIntN(8 * bytes, BigInt(value)) === BigInt(value));

/** The low bytes of an integer, the lowest first, as a binary string. */
export function littleEndian(value: Int64, bytes: number): string {
  const buffer = Buffer.allocUnsafe(8);
  buffer.writeBigInt64LE(BigInt.asIntN(64, BigInt(value)));
  return buffer.toString("latin1", 0, bytes);
}

export const bigEndian = (value: Int64, bytes: number): string =>
  [...littleEndian(value, bytes)].reverse().join("");

/** Builds RDB's numbers and strings as a binary string. */
export class RdbWriter {
  output = "";

  constructor(private readonly compresses: boolean) {}

  raw(bytes: string): void {
    this.output += bytes;
  }

  length(value: Int64): void {
    if (value >= 0 && value < 1 << 6) this.raw(String.fromCharCode(Number(value)));
    else if (value >= 0 && value < 1 << 14) this.raw(bigEndian(0x4000 | Number(value), 2));
    else if (value >= 0 && value < 2 ** 32) this.raw(`\x80${bigEndian(value, 4)}`);
    else this.raw(`\x81${bigEndian(value, 8)}`);
  }

  string(text: string): void {
    const integer = integerOf(text);
    const width = integer === undefined ? undefined : widthOf(integer, [1, 2, 4]);
    const packed =
      this.compresses && text.length >= SHORTEST_COMPRESSED && compress(Buffer.from(text, "latin1"));
    if (width) this.raw(String.fromCharCode(0xc0 | (width >> 1)) + littleEndian(integer!, width));
    else if (packed && packed.length <= text.length - LEAST_SAVING) {
      this.raw("\xc3");
      this.length(packed.length);
      this.length(text.length);
      this.raw(packed.toString("latin1"));
    } else {
      this.length(text.length);
      this.raw(text);
    }
  }

  counted<Item>(items: readonly Item[], write: (item: Item) => void): void {
    this.length(items.length);
    for (const item of items) write(item);
  }
}

import type { Int64 } from "../../base/int64.ts";
import { parseDouble } from "../../base/numbers.ts";
import type { Reply } from "../../base/resp/reply.ts";
import type { Slice } from "../../base/slice.ts";

const [NIL, INTEGER, BULK, ARRAY, STATUS, ERROR] = [0, 1, 2, 3, 4, 5];
const [BOOLEAN, DOUBLE, MAP, SET, BIG_NUMBER, VERBATIM] = [7, 8, 9, 10, 11, 12];
const HEADER_BYTES = 5;

/** Encodes a reply for the Lua machine: a tag, a length or a count, and the content. */
export class LuaWriter implements Reply {
  protocol: 2 | 3 = 2;
  lastError: string | undefined;
  private buffer = Buffer.allocUnsafe(1024);
  private end = 0;

  /** Valid until the next reply. */
  take(): Buffer {
    const reply = this.buffer.subarray(0, this.end);
    this.end = 0;
    return reply;
  }

  ok(): void {
    this.status("OK");
  }

  status(text: string): void {
    this.write(STATUS, text);
  }

  error(message: string): void {
    this.lastError = message.replace(/[\r\n]/g, " ");
    this.write(ERROR, this.lastError);
  }

  integer(value: Int64): void {
    const at = this.open(INTEGER, 8);
    this.buffer.writeBigInt64LE(BigInt(value), at);
  }

  bytes({ bytes, start, end }: Slice): void {
    const at = this.open(BULK, end - start);
    bytes.copy(this.buffer, at, start, end);
  }

  text(value: string): void {
    this.write(BULK, value);
  }

  verbatim(value: string): void {
    if (this.protocol === 2) this.text(value);
    else this.write(VERBATIM, `\x03\0\0\0txt${value}`);
  }

  double(formatted: string): void {
    if (this.protocol === 2) this.text(formatted);
    else {
      const at = this.open(DOUBLE, 8);
      this.buffer.writeDoubleLE(parseDouble(formatted) ?? Number.NaN, at);
    }
  }

  bigNumber(digits: string): void {
    this.write(this.protocol === 2 ? BULK : BIG_NUMBER, digits);
  }

  boolean(value: boolean): void {
    if (this.protocol === 2) this.integer(Number(value));
    else this.write(BOOLEAN, value ? "\x01" : "\0");
  }

  nil(): void {
    this.open(NIL, 0);
  }

  nilArray(): void {
    this.nil();
  }

  array(length: number): void {
    this.open(ARRAY, 0, length);
  }

  map(pairs: number): void {
    if (this.protocol === 2) this.array(pairs * 2);
    else this.open(MAP, 0, pairs);
  }

  set(length: number): void {
    this.open(this.protocol === 2 ? ARRAY : SET, 0, length);
  }

  push(length: number): void {
    this.array(length);
  }

  attribute(pairs: number): void {
    this.map(pairs);
  }

  private write(tag: number, content: string): void {
    const at = this.open(tag, content.length);
    this.buffer.write(content, at, "latin1");
  }

  /** Returns where the content goes. */
  private open(tag: number, contentBytes: number, count = contentBytes): number {
    const start = this.end;
    this.end += HEADER_BYTES + contentBytes;
    if (this.end > this.buffer.length) this.buffer = Buffer.concat([this.buffer], 2 * this.end);
    this.buffer[start] = tag;
    return this.buffer.writeUInt32LE(count, start + 1);
  }
}

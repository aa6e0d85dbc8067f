import type { Int64 } from "../int64.ts";
import { copyBytes, type Slice } from "../slice.ts";
import type { Reply } from "./reply.ts";

const CHUNK_BYTES = 64 * 1024;
const MAX_HEADER_BYTES = 24;
const SHORT_TEXT_LENGTH = 32;
const [CR, LF, ZERO, DOLLAR, COLON, STAR] = [13, 10, 48, 36, 58, 42];
const [PERCENT, TILDE, GREATER, BAR] = [37, 126, 62, 124];
const MAX_PENDING_BYTES = 1024 * 1024 * 1024;

/** Encodes replies as RESP2 or RESP3, into chunks that are sent without further copying. */
export class RespWriter implements Reply {
  protocol: 2 | 3 = 2;
  private chunk = Buffer.alloc(0);
  private taken = 0;
  private end = 0;
  private readonly full: Buffer[] = [];
  private fullBytes = 0;

  get pendingBytes(): number {
    return this.fullBytes + this.end - this.taken;
  }

  /** The next piece of output, in order. */
  take(): Buffer {
    const full = this.full.shift();
    if (full) this.fullBytes -= full.length;
    return full ?? this.cut();
  }

  /** Says that every piece has been taken and is no longer needed, so the next replies go where the processor's cache is warm. */
  reuse(): void {
    if (this.chunk.length === CHUNK_BYTES) this.taken = this.end = 0;
  }

  ok(): void {
    this.raw("+OK\r\n");
  }

  status(text: string): void {
    this.raw(`+${text}\r\n`);
  }

  error(message: string): void {
    this.raw(`-${message.replace(/[\r\n]/g, " ")}\r\n`);
  }

  integer(value: Int64): void {
    if (typeof value === "number" && value >= 0 && value <= 0x7fffffff) this.header(COLON, value);
    else this.raw(`:${value}\r\n`);
  }

  bytes({ bytes, start, end }: Slice): void {
    this.reserve(MAX_HEADER_BYTES + end - start + 2);
    this.header(DOLLAR, end - start);
    copyBytes(bytes, start, end, this.chunk, this.end);
    this.endLine(this.end + end - start);
  }

  text(value: string): void {
    this.header(DOLLAR, value.length);
    this.raw(value);
    this.raw("\r\n");
  }

  verbatim(value: string): void {
    if (this.protocol === 2) this.text(value);
    else this.raw(`=${value.length + 4}\r\ntxt:${value}\r\n`);
  }

  double(formatted: string): void {
    if (this.protocol === 2) this.text(formatted);
    else this.raw(`,${formatted}\r\n`);
  }

  bigNumber(digits: string): void {
    if (this.protocol === 2) this.text(digits);
    else this.raw(`(${digits}\r\n`);
  }

  boolean(value: boolean): void {
    if (this.protocol === 2) this.integer(Number(value));
    else this.raw(value ? "#t\r\n" : "#f\r\n");
  }

  nil(): void {
    this.raw(this.protocol === 2 ? "$-1\r\n" : "_\r\n");
  }

  nilArray(): void {
    this.raw(this.protocol === 2 ? "*-1\r\n" : "_\r\n");
  }

  array(length: number): void {
    this.header(STAR, length);
  }

  map(pairs: number): void {
    if (this.protocol === 2) this.header(STAR, pairs * 2);
    else this.header(PERCENT, pairs);
  }

  set(length: number): void {
    this.header(this.protocol === 2 ? STAR : TILDE, length);
  }

  push(length: number): void {
    this.header(this.protocol === 2 ? STAR : GREATER, length);
  }

  attribute(pairs: number): void {
    this.header(BAR, pairs);
  }

  private header(marker: number, count: number): void {
    this.reserve(MAX_HEADER_BYTES);
    let last = this.end + 1;
    for (let power = 10; power <= count; power *= 10) last++;
    this.chunk[this.end] = marker;
    for (let at = last, rest = count; at > this.end; at--, rest = (rest / 10) | 0) {
      this.chunk[at] = ZERO + (rest % 10);
    }
    this.endLine(last + 1);
  }

  private endLine(at: number): void {
    this.chunk[at] = CR;
    this.chunk[at + 1] = LF;
    this.end = at + 2;
  }

  private raw(text: string): void {
    this.reserve(text.length);
    const { chunk, end } = this;
    if (text.length > SHORT_TEXT_LENGTH) chunk.write(text, end, "latin1");
    else for (let index = 0; index < text.length; index++) chunk[end + index] = text.charCodeAt(index);
    this.end += text.length;
  }

  private reserve(bytes: number): void {
    if (this.end + bytes > this.chunk.length) this.startChunk(bytes);
  }

  private startChunk(bytes: number): void {
    if (this.pendingBytes + bytes > MAX_PENDING_BYTES) {
      this.full.length = this.fullBytes = 0;
      this.taken = this.end;
      throw new RangeError("a reply may take at most 1 GB");
    }
    if (this.end > this.taken) {
      this.fullBytes += this.end - this.taken;
      this.full.push(this.cut());
    }
    this.chunk = Buffer.allocUnsafeSlow(Math.max(bytes, CHUNK_BYTES));
    this.taken = this.end = 0;
  }

  private cut(): Buffer {
    const piece = this.chunk.subarray(this.taken, this.end);
    this.taken = this.end;
    return piece;
  }
}

import { isAscii } from "node:buffer";
import { createReadStream } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { DecodeStream } from "encoding-sniffer";
import { Decompress } from "fzstd";
import { Slice } from "../../../../reference/tools.ts";
import { UTF8_UNLESS_MARKED } from "../../../core/decoding.ts";
import { messageOf } from "../../../core/exit.ts";
import { BadLine, MAX_LINE_LENGTH } from "./limits.ts";

const MAGIC_BYTES = 4;
const GZIP_FIRST_BYTE = 0x1f;
/** A frame of data, or one to skip, such as pzstd puts first. */
const ZSTD_MAGIC = /^(28b52ffd|5.2a4d18)$/;
/** So little input cannot unpack to more than fits in memory. */
const ZSTD_PIECE_BYTES = 4096;
const [LINE_FEED, RETURN] = [0x0a, 0x0d];

/** Larger chunks than the usual ones, since each passes through several streams. */
export const openTrace = (path: string): Readable => createReadStream(path, { highWaterMark: 2 ** 18 });

export class DamagedArchive extends Error {}

async function* withoutZstd(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const output: Buffer[] = [];
  const stream = new Decompress((data) => output.push(Buffer.from(data)));
  const push = (piece: Buffer, isLast: boolean): Buffer[] => {
    try {
      stream.push(piece, isLast);
    } catch (error) {
      throw new DamagedArchive(`the zstd data is damaged or cut off (${messageOf(error)})`);
    }
    return output.splice(0);
  };
  for await (const chunk of chunks)
    for (let at = 0; at < chunk.length; at += ZSTD_PIECE_BYTES)
      yield* push(chunk.subarray(at, at + ZSTD_PIECE_BYTES), false);
  yield* push(Buffer.alloc(0), true);
}

/** The first bytes, and a stream that still has them. */
async function peeked(
  source: AsyncIterable<Buffer>,
): Promise<[start: Buffer, whole: AsyncGenerator<Buffer>]> {
  const chunks = source[Symbol.asyncIterator]();
  let start = Buffer.alloc(0);
  for (let next = await chunks.next(); !next.done; next = await chunks.next()) {
    start = Buffer.concat([start, next.value]);
    if (start.length >= MAGIC_BYTES) break;
  }
  async function* whole(): AsyncGenerator<Buffer> {
    yield start;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  return [start, whole()];
}

/** Standard input has no name to tell by. An error in any stage surfaces where the result is read. */
async function* unpacked(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const [start, whole] = await peeked(source);
  if (start[0] === GZIP_FIRST_BYTE) yield* pipeline(whole, createGunzip(), () => {});
  else yield* ZSTD_MAGIC.test(start.toString("hex", 0, MAGIC_BYTES)) ? withoutZstd(whole) : whole;
}

/** Plain UTF-8 goes through as it is: decoding it would take a seventh of the reading. */
async function* asUtf8(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const [start, whole] = await peeked(source);
  if (isAscii(start.subarray(0, 1))) yield* whole;
  else
    for await (const text of pipeline(whole, new DecodeStream(UTF8_UNLESS_MARKED), () => {}))
      yield Buffer.from(text);
}

/** Passes on each line that has a line end, as UTF-8, and resolves to what follows the last of them. */
export async function forEachLine(source: Readable, onLine: (line: Slice) => void): Promise<Slice> {
  const line = new Slice();
  let [rest, restBytes]: [Buffer[], number] = [[], 0];
  let endedInReturn = false;
  for await (const chunk of asUtf8(unpacked(source))) {
    const own: Buffer = endedInReturn && chunk[0] === LINE_FEED ? chunk.subarray(1) : chunk;
    const bytes = own.includes(RETURN)
      ? Buffer.from(own.toString("latin1").replace(/\r\n?/g, "\n"), "latin1")
      : own;
    endedInReturn = chunk.at(-1) === RETURN;
    const firstEnd = bytes.indexOf(LINE_FEED);
    rest.push(firstEnd < 0 ? bytes : bytes.subarray(0, firstEnd));
    restBytes += firstEnd < 0 ? bytes.length : firstEnd;
    if (restBytes > MAX_LINE_LENGTH) throw new BadLine(`longer than ${MAX_LINE_LENGTH / 2 ** 20} MiB`);
    if (firstEnd < 0) continue;
    onLine(line.point(Buffer.concat(rest), 0, restBytes));
    const start = passLines(bytes, firstEnd + 1, line, onLine);
    [rest, restBytes] = [[bytes.subarray(start)], bytes.length - start];
  }
  return Slice.of(Buffer.concat(rest));
}

/** Returns where the unfinished line starts. */
function passLines(bytes: Buffer, from: number, line: Slice, onLine: (line: Slice) => void): number {
  let start = from;
  for (let end = bytes.indexOf(LINE_FEED, start); end >= 0; end = bytes.indexOf(LINE_FEED, start)) {
    onLine(line.point(bytes, start, end));
    start = end + 1;
  }
  return start;
}

export const textOf = (line: Slice): string => line.bytes.toString("utf8", line.start, line.end);

import { closeSync, existsSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import { Gunzip } from "fflate";
import { Decompress } from "fzstd";
import { DamagedData } from "../../../reference/tools.ts";
import { messageOf } from "../../core/exit.ts";

export const STANDARD_INPUT = "-";

export const nameOfSource = (path: string): string => (path === STANDARD_INPUT ? "standard input" : path);

/** The unpacked bytes of a file or a pipe. */
export interface Source {
  /** Infinity where that is not known beforehand. */
  readonly bytes: number;
  readonly modifiedMs: number;
  /** Returns how many bytes it has put in, which is 0 only at the end. */
  read(into: Buffer): number;
  close(): void;
}

/** After a plain `stat` of a pipe, Node 20 stops following links to packages. One with big integers has no such effect. */
const HARMLESS_STAT = { bigint: true } as const;
const MAGIC_BYTES = 4;
/** So little input cannot unpack to more than fits in memory. */
const PIECE_BYTES = 4096;
const RETRY_MS = 5;

/** Whether it can be read only once. */
export function isPipe(path: string): boolean {
  if (path === STANDARD_INPUT) return true;
  const stats = existsSync(path) ? statSync(path, HARMLESS_STAT) : undefined;
  return stats !== undefined && !stats.isFile() && !stats.isDirectory();
}

/** Standard input may have been left non-blocking by whoever shares it. */
function readWaiting(file: number, into: Buffer): number {
  for (;;) {
    try {
      return readSync(file, into, 0, into.length, null);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}

/** Reads from `pieces`, and calls `refill` whenever they have run out, until that returns false. */
function readerOf(pieces: Uint8Array[], refill: () => boolean): Source["read"] {
  return (into) => {
    while (!pieces[0]?.length) if (!pieces.shift() && !refill()) return 0;
    const count = Math.min(pieces[0].length, into.length);
    into.set(pieces[0].subarray(0, count));
    pieces[0] = pieces[0].subarray(count);
    return count;
  };
}

function unpacking(format: "gzip" | "zstd", read: Source["read"]): Source["read"] {
  const pieces: Uint8Array[] = [];
  const stream = new (format === "gzip" ? Gunzip : Decompress)((data) => void pieces.push(data.slice()));
  let hasEnded = false;
  return readerOf(pieces, () => {
    if (hasEnded) return false;
    const piece = Buffer.allocUnsafe(format === "gzip" ? 4 * PIECE_BYTES : PIECE_BYTES);
    const count = read(piece);
    hasEnded = count === 0;
    try {
      stream.push(new Uint8Array(piece.subarray(0, count)), hasEnded);
    } catch (error) {
      throw new DamagedData(`the ${format} data is cut off or has changed (${messageOf(error)})`);
    }
    return true;
  });
}

function sourceOn(file: number, close: () => void): Source {
  const stats = fstatSync(file, HARMLESS_STAT);
  const start = Buffer.alloc(MAGIC_BYTES);
  let length = 0;
  for (let got = 1; got > 0 && length < MAGIC_BYTES; length += got)
    got = readWaiting(file, start.subarray(length));
  const readStart = readerOf([start.subarray(0, length)], () => false);
  const read = (into: Buffer): number => readStart(into) || readWaiting(file, into);
  const magic = start.toString("hex");
  const format = magic.startsWith("1f8b") ? "gzip" : magic === "28b52ffd" ? "zstd" : undefined;
  return {
    bytes: stats.isFile() && !format ? Number(stats.size) : Number.POSITIVE_INFINITY,
    modifiedMs: stats.isFile() ? Number(stats.mtimeMs) : Date.now(),
    read: format ? unpacking(format, read) : read,
    close,
  };
}

export function openSource(path: string): Source {
  if (path === STANDARD_INPUT) return sourceOn(0, () => {});
  const file = openSync(path, "r");
  try {
    return sourceOn(file, () => closeSync(file));
  } catch (error) {
    closeSync(file);
    throw error;
  }
}

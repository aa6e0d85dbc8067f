import { shortened } from "../../core/text.ts";
import { BadLine } from "./limits.ts";
import type { Row } from "./row.ts";

const ISO_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?$/;
/** The year 5138 in seconds, but 1973 in milliseconds. */
const MAX_SECONDS = 1e11;

export function badCell(column: string, text: string, expected: string): BadLine {
  const shown = text === "" ? "empty" : JSON.stringify(shortened(text, 40));
  return new BadLine(`${column} is ${shown}; expected ${expected}`);
}

/** Seconds or ISO 8601. A time without an offset is taken as UTC, which has no daylight saving. */
export function timeMsIn(row: Row, cell: number): number {
  const seconds = row.isEmpty(cell) ? Number.NaN : row.number(cell);
  if (Math.abs(seconds) < MAX_SECONDS) return seconds * 1000;
  const text = row.text(cell);
  if (Number.isFinite(seconds)) throw badCell("time", text, "seconds, and this looks like a smaller unit");
  const iso = ISO_TIME.exec(text);
  const ms = iso ? Date.parse(iso[1] ? text : `${text}Z`) : Number.NaN;
  if (Number.isNaN(ms)) throw badCell("time", text, "seconds such as 1234.5, or 2025-01-31T12:00:00Z");
  return ms;
}

export function bytesIn(row: Row, cell: number, column: string): number {
  const bytes = row.number(cell);
  if (Number.isInteger(bytes) && bytes >= 0 && !row.isEmpty(cell) && !row.mayGroupThousands(cell))
    return bytes;
  throw badCell(column, row.text(cell), "a whole number of bytes, without separators");
}

/** 0 for none. Between semicolons, where a point often groups thousands, 3.600 is refused. */
export function ttlMsIn(row: Row, cell: number): number {
  const seconds = row.number(cell);
  if (seconds === 0) return 0;
  const isAmbiguous = row.delimiter === ";" && row.mayGroupThousands(cell);
  if (seconds > 0 && seconds < MAX_SECONDS && !isAmbiguous) return Math.max(1, Math.round(seconds * 1000));
  throw badCell(
    "ttl",
    row.text(cell),
    "seconds without separators, such as 3600 or 0.5; empty or 0 for none",
  );
}

export function keyNameIn(row: Row, first: number, last = first): string {
  const name = row.text(first, last);
  if (name === "") throw badCell("key", name, "the key's name");
  return name;
}

/** A first line's cells in lower case, to tell its format and its delimiter by. */
export const wordsOf = (line: string, delimiter: string): string[] =>
  line.split(delimiter, 1000).map((cell) => cell.replaceAll('"', "").trim().toLowerCase());

import Papa from "papaparse";
import { BadLine } from "./limits.ts";

export const DELIMITERS = [",", ";", "\t", "|"];

const ISO_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?$/;
const GROUPED_THOUSANDS = /^[1-9]\d{0,2}\.\d{3}$/;
/** The year 5138 in seconds, but 1973 in milliseconds. */
const MAX_SECONDS = 1e11;

/**
 * Splits lines into trimmed cells. Only lines with a quote go through the CSV parser: it reads
 * 0.6 million rows a second, which alone is slower than the whole simulator has to be.
 */
export function cellSplitter(delimiter: string): (line: string) => string[] {
  const parser = new Papa.Parser({ delimiter, newline: "\n" });
  return (line) => {
    if (line.includes('"')) {
      const { data, errors }: Papa.ParseResult<string[]> = parser.parse(line.trimEnd(), 0, false);
      if (errors.length > 0) throw new BadLine("a quoted cell is not closed on this line");
      return (data[0] ?? []).map((cell) => cell.trim());
    }
    const cells: string[] = [];
    let start = 0;
    for (let end = line.indexOf(delimiter); end >= 0; end = line.indexOf(delimiter, start)) {
      cells.push(line.slice(start, end).trim());
      start = end + 1;
    }
    cells.push(line.slice(start).trim());
    return cells;
  };
}

export const isBlank = (cells: readonly string[]): boolean => cells.every((cell) => cell === "");

export function badCell(column: string, cell: string, expected: string): BadLine {
  const shown = cell.length > 40 ? `${cell.slice(0, 40)}…` : cell;
  return new BadLine(`${column} is ${cell === "" ? "empty" : JSON.stringify(shown)}; expected ${expected}`);
}

/** Seconds or ISO 8601. A time without an offset is taken as UTC, which has no daylight saving. */
export function parseTimeMs(cell: string): number {
  const seconds = cell === "" ? Number.NaN : Number(cell);
  if (Math.abs(seconds) < MAX_SECONDS) return seconds * 1000;
  if (Number.isFinite(seconds)) throw badCell("time", cell, "seconds, and this looks like a smaller unit");
  const iso = ISO_TIME.exec(cell);
  const ms = iso ? Date.parse(iso[1] ? cell : `${cell}Z`) : Number.NaN;
  if (Number.isNaN(ms)) throw badCell("time", cell, "seconds such as 1234.5, or 2025-01-31T12:00:00Z");
  return ms;
}

export function parseBytes(column: string, cell: string): number {
  const bytes = Number(cell);
  if (cell !== "" && Number.isInteger(bytes) && bytes >= 0 && !hasGroupedThousands(cell)) return bytes;
  throw badCell(column, cell, "a whole number of bytes, without separators");
}

/** 0 for none. Where a point can group thousands, 3.600 is refused: it may be an hour. */
export function parseTtlMs(cell: string, delimiter: string): number {
  const seconds = Number(cell);
  const isAmbiguous = delimiter === ";" && hasGroupedThousands(cell);
  if (seconds > 0 && seconds < MAX_SECONDS && !isAmbiguous) return Math.max(1, Math.round(seconds * 1000));
  if (seconds === 0) return 0;
  throw badCell("ttl", cell, "seconds without separators, such as 3600 or 0.5; empty or 0 for none");
}

function hasGroupedThousands(cell: string): boolean {
  return cell[cell.length - 4] === "." && GROUPED_THOUSANDS.test(cell);
}

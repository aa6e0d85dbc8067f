import type { Slice } from "../../../../reference/tools.ts";
import { shortened } from "../../../core/text.ts";
import { BadLine } from "./limits.ts";
import type { Row } from "./row.ts";

export function badCell(column: string, text: string, expected: string): BadLine {
  const shown = text === "" ? "empty" : JSON.stringify(shortened(text, 40));
  return new BadLine(`${column} is ${shown}; expected ${expected}`);
}

export function bytesIn(row: Row, cell: number, column: string): number {
  const bytes = row.number(cell);
  if (Number.isInteger(bytes) && bytes >= 0 && !row.isEmpty(cell) && !row.ambiguousMark(cell)) return bytes;
  throw badCell(column, row.text(cell), "a whole number of bytes, without separators");
}

export function keyNameIn(row: Row, first: number, last = first): Slice {
  const name = row.slice(first, last);
  if (name.length === 0) throw badCell("key", "", "the key's name");
  return name;
}

/** A first line's cells in lower case, to tell its format and its delimiter by. */
export const wordsOf = (line: string, delimiter: string): string[] =>
  line.split(delimiter, 1000).map((cell) => cell.replaceAll('"', "").trim().toLowerCase());

import Papa from "papaparse";
import { Slice } from "../../../../reference/tools.ts";
import { BadLine } from "./limits.ts";
import { textOf } from "./lines.ts";

export const DELIMITERS = [",", ";", "\t", "|"];

const [SPACE, QUOTE, POINT, ZERO] = [0x20, 0x22, 0x2e, 0x30];
/** Up to here, the digits of a decimal make an exact integer. */
const MAX_EXACT_DIGITS = 15;

/**
 * The cells of one line after another, kept as positions in its bytes. Only lines with a quote go through
 * the CSV parser: it reads 0.6 million rows a second, which is slower than the whole simulator has to be.
 */
export class Row {
  length = 0;
  /** Whether the last number was written as digits alone. */
  wasWhole = false;
  private bytes: Buffer = Buffer.alloc(0);
  /** Where each cell starts, and where one more would. */
  private readonly starts = [0];
  private readonly view = new Slice();
  private readonly parser: Papa.Parser;
  private readonly delimiterByte: number;

  constructor(readonly delimiter: string) {
    this.parser = new Papa.Parser({ delimiter, newline: "\n" });
    this.delimiterByte = delimiter.charCodeAt(0);
  }

  load(line: Slice): void {
    const { bytes, start, end } = line;
    const { starts, delimiterByte } = this;
    let cells = 0;
    starts[0] = start;
    for (let at = start; at < end; at++) {
      const byte = bytes[at];
      if (byte === delimiterByte) starts[++cells] = at + 1;
      else if (byte === QUOTE) {
        this.loadQuoted(textOf(line));
        return;
      }
    }
    starts[++cells] = end + 1;
    this.length = cells;
    if (this.bytes !== bytes) this.bytes = bytes;
  }

  /** A cell, or a run of cells with their delimiters, without the space around it. Valid until the next call. */
  slice(first: number, last = first): Slice {
    const { bytes } = this;
    let start = this.starts[first] as number;
    let end = this.end(last);
    while (start < end && (bytes[start] as number) <= SPACE) start++;
    while (end > start && (bytes[end - 1] as number) <= SPACE) end--;
    return this.view.point(bytes, start, end);
  }

  text(cell: number): string {
    return textOf(this.slice(cell)).trim();
  }

  isEmpty(cell: number): boolean {
    const start = this.starts[cell] as number;
    return (
      start === this.end(cell) || ((this.bytes[start] as number) <= SPACE && this.slice(cell).length === 0)
    );
  }

  isEmptyFrom(first: number): boolean {
    for (let cell = first; cell < this.length; cell++) if (!this.isEmpty(cell)) return false;
    return true;
  }

  /** The mark in a number like 2.000 or 2,000, which is two or two thousand. To be called after `number`. */
  ambiguousMark(cell: number): string | undefined {
    return this.wasWhole ? undefined : /^[1-9]\d{0,2}([.,])\d{3}$/.exec(this.text(cell))?.[1];
  }

  /** With a decimal point or comma. It makes no string of a plain decimal. An empty cell is 0. */
  number(cell: number): number {
    const { bytes } = this;
    const start = this.starts[cell] as number;
    const end = this.end(cell);
    if (end - start > MAX_EXACT_DIGITS) return this.unusualNumber(cell);
    let digits = 0;
    let scale = 0;
    for (let at = start; at < end; at++) {
      const code = bytes[at] as number;
      if (code >= ZERO && code <= ZERO + 9) {
        digits = digits * 10 + (code - ZERO);
        scale *= 10;
      } else if (code === POINT && scale === 0 && at > start) scale = 1;
      else return this.unusualNumber(cell);
    }
    this.wasWhole = scale === 0;
    return scale > 1 ? digits / scale : digits;
  }

  private unusualNumber(cell: number): number {
    const text = this.text(cell);
    this.wasWhole = /^-?\d*$/.test(text);
    return Number(text.replace(",", "."));
  }

  private end(cell: number): number {
    return (this.starts[cell + 1] as number) - 1;
  }

  private loadQuoted(line: string): void {
    const { data, errors }: Papa.ParseResult<string[]> = this.parser.parse(line.trimEnd(), 0, false);
    if (errors.length > 0) throw new BadLine("a quoted cell is not closed on this line");
    const cells = data[0] ?? [];
    this.bytes = Buffer.from(cells.join(this.delimiter));
    this.length = this.starts[0] = 0;
    let start = 0;
    for (const cell of cells) {
      start += Buffer.byteLength(cell) + 1;
      this.starts[++this.length] = start;
    }
  }
}

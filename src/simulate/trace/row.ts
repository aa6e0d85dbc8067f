import Papa from "papaparse";
import { BadLine } from "./limits.ts";

export const DELIMITERS = [",", ";", "\t", "|"];

const ZERO = 0x30;
const POINT = 0x2e;
/** Up to here, the digits of a decimal make an exact integer. */
const MAX_EXACT_DIGITS = 15;

/**
 * The cells of one line after another, kept as positions in the line. Only lines with a quote go through
 * the CSV parser: it reads 0.6 million rows a second, which is slower than the whole simulator has to be.
 */
export class Row {
  length = 0;
  private line = "";
  /** Where each cell starts, and where one more would. */
  private readonly starts = [0];
  private readonly parser: Papa.Parser;

  constructor(readonly delimiter: string) {
    this.parser = new Papa.Parser({ delimiter, newline: "\n" });
  }

  load(line: string): void {
    this.length = 0;
    if (line.includes('"')) {
      this.loadQuoted(line);
      return;
    }
    this.line = line;
    for (let end = line.indexOf(this.delimiter); end >= 0; end = line.indexOf(this.delimiter, end + 1)) {
      this.starts[++this.length] = end + 1;
    }
    this.starts[++this.length] = line.length + 1;
  }

  /** A cell, or a run of cells with their delimiters, without the space around it. */
  text(first: number, last = first): string {
    return this.line.slice(this.starts[first], this.end(last)).trim();
  }

  isEmpty(cell: number): boolean {
    const start = this.starts[cell] as number;
    return start === this.end(cell) || (this.line.charCodeAt(start) <= 0x20 && this.text(cell) === "");
  }

  isEmptyFrom(first: number): boolean {
    for (let cell = first; cell < this.length; cell++) if (!this.isEmpty(cell)) return false;
    return true;
  }

  /** Like 2.000, which is two or two thousand. */
  mayGroupThousands(cell: number): boolean {
    const point = this.end(cell) - 4;
    return (
      point > 0 && this.line.charCodeAt(point) === POINT && /^[1-9]\d{0,2}\.\d{3}$/.test(this.text(cell))
    );
  }

  /** `Number(text(cell))`, without making a string of a plain decimal. */
  number(cell: number): number {
    const { line } = this;
    const start = this.starts[cell] as number;
    const end = this.end(cell);
    if (end - start > MAX_EXACT_DIGITS) return Number(this.text(cell));
    let digits = 0;
    let scale = 0;
    for (let at = start; at < end; at++) {
      const code = line.charCodeAt(at);
      if (code >= ZERO && code <= ZERO + 9) {
        digits = digits * 10 + (code - ZERO);
        scale *= 10;
      } else if (code === POINT && scale === 0 && at > start) scale = 1;
      else return Number(this.text(cell));
    }
    return scale > 1 ? digits / scale : digits;
  }

  private end(cell: number): number {
    return (this.starts[cell + 1] as number) - 1;
  }

  private loadQuoted(line: string): void {
    const { data, errors }: Papa.ParseResult<string[]> = this.parser.parse(line.trimEnd(), 0, false);
    if (errors.length > 0) throw new BadLine("a quoted cell is not closed on this line");
    const cells = data[0] ?? [];
    this.line = cells.join(this.delimiter);
    let start = 0;
    for (const cell of cells) {
      start += cell.length + 1;
      this.starts[++this.length] = start;
    }
  }
}

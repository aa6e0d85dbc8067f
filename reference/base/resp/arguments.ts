import { NOT_AN_INTEGER, ReplyError } from "../errors.ts";
import { type Int64, parseInt64 } from "../int64.ts";
import { Slice } from "../slice.ts";

const SLICES_KEPT = 1024;

/** A request, the command's name at index 0. Its slices point into the read buffer, and are reused. */
export class Arguments {
  count = 0;
  private readonly slices: Slice[] = [];

  /** From binary strings. */
  static of(words: readonly string[]): Arguments {
    const args = new Arguments();
    for (const word of words) args.push(Buffer.from(word, "latin1"), 0, word.length);
    return args;
  }

  clear(): void {
    this.count = 0;
    if (this.slices.length > SLICES_KEPT) this.slices.length = SLICES_KEPT;
  }

  push(bytes: Buffer, start: number, end: number): void {
    if (this.count === this.slices.length) this.slices.push(new Slice());
    this.slices[this.count++]!.point(bytes, start, end);
  }

  dropFirst(): void {
    this.slices.push(this.slices.shift()!);
    this.count--;
  }

  at(index: number): Slice {
    return this.slices[index]!;
  }

  /** Whether there is such an argument and it is this lower-case word, in any case. */
  is(index: number, word: string): boolean {
    return index < this.count && this.at(index).is(word);
  }

  /** Which of the lower-case words the argument is. */
  oneOf<Word extends string>(index: number, words: readonly Word[]): Word | undefined {
    return words.find((word) => this.is(index, word));
  }

  text(index: number): string {
    return this.at(index).text();
  }

  /** All from `first` on, as binary strings. */
  texts(first = 0): string[] {
    return this.slices.slice(first, this.count).map((slice) => slice.text());
  }

  int64(index: number, error = NOT_AN_INTEGER): Int64 {
    const { bytes, start, end } = this.at(index);
    const value = parseInt64(bytes, start, end);
    if (value === undefined) throw new ReplyError(error);
    return value;
  }

  /** For counts and indexes, where rounding beyond 2^53 does no harm. */
  integer(index: number, error = NOT_AN_INTEGER): number {
    return Number(this.int64(index, error));
  }

  /** A request that outlives the read buffer. */
  copy(): Arguments {
    const args = new Arguments();
    for (; args.count < this.count; args.count++) args.slices.push(this.at(args.count).copy());
    return args;
  }
}

import { check, MAX_STRING_BYTES, RdbReader } from "../../../reference/tools.ts";
import { openSource, type Source } from "./source.ts";

const WINDOW_BYTES = 1 << 20;

/** Reads a file or a pipe through a window, which grows only for a string that has to be seen whole. */
export class FileReader extends RdbReader {
  readonly source: Source;
  /** Where the window starts in the file. */
  private windowAt = 0;

  /** `onPassed` gets every byte that has been read past, in order. */
  constructor(
    path: string,
    private readonly onPassed?: (bytes: Buffer) => void,
  ) {
    super(Buffer.allocUnsafeSlow(WINDOW_BYTES));
    this.end = 0;
    this.source = openSource(path);
  }

  get position(): number {
    return this.windowAt + this.offset;
  }

  /** Lets go of all that lies before `position`. */
  pass(): void {
    this.onPassed?.(this.buffer.subarray(0, this.offset));
    this.buffer.copyWithin(0, this.offset, this.end);
    this.windowAt += this.offset;
    this.end -= this.offset;
    this.offset = 0;
  }

  close(): void {
    this.source.close();
  }

  protected override fetch(count: number): boolean {
    if (this.position + count > this.source.bytes) return false;
    check(count <= MAX_STRING_BYTES, "a string is longer than 512 MiB");
    this.pass();
    if (count > this.buffer.length) this.buffer = Buffer.concat([this.buffer.subarray(0, this.end)], count);
    for (let got = 1; got > 0 && this.end < count; this.end += got)
      got = this.source.read(this.buffer.subarray(this.end));
    return this.end >= count;
  }
}

import { Arguments } from "./arguments.ts";

export type Argument = string | number | bigint | Buffer;

const SCRATCH_BYTES = 16 * 1024;
const SHORT_TEXT_LENGTH = 64;
const MAX_UTF8_BYTES_PER_UNIT = 3;

/** Turns the arguments of `Engine.call` into bytes, in one buffer that every call reuses. */
export class ArgumentEncoder {
  private readonly args = new Arguments();
  private readonly scratch = Buffer.allocUnsafeSlow(SCRATCH_BYTES);
  private used = 0;

  encode(values: readonly Argument[]): Arguments {
    this.args.clear();
    this.used = 0;
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      if (typeof value === "string") this.addText(value);
      else if (typeof value === "number" || typeof value === "bigint") this.addText(`${value}`);
      else if (Buffer.isBuffer(value)) this.args.push(value, 0, value.length);
      else throw new TypeError(`Argument ${index} is not a string, number, bigint or Buffer`);
    }
    return this.args;
  }

  private addText(text: string): void {
    const { scratch, used } = this;
    if (used + text.length * MAX_UTF8_BYTES_PER_UNIT > SCRATCH_BYTES) {
      const bytes = Buffer.from(text);
      this.args.push(bytes, 0, bytes.length);
      return;
    }
    this.used += this.copyShortAscii(text) ? text.length : scratch.write(text, used);
    this.args.push(scratch, used, this.used);
  }

  private copyShortAscii(text: string): boolean {
    if (text.length > SHORT_TEXT_LENGTH) return false;
    const { scratch, used } = this;
    let allBits = 0;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      scratch[used + index] = code;
      allBits |= code;
    }
    return allBits < 0x80;
  }
}

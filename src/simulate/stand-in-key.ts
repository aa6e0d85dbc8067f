import { Slice } from "../../reference/index.ts";
import { MAX_KEY_BYTES } from "./trace/limits.ts";

/** Redis gives every key of up to 6 bytes the same allocation, so shorter ones lose nothing by this. */
const NUMBER_BYTES = 4;

/** Makes a key of the right length out of a key's number. Each result lasts until the next call. */
export class StandInKey {
  private readonly bytes = Buffer.alloc(MAX_KEY_BYTES, "k");
  private readonly number = new Uint32Array(this.bytes.buffer, this.bytes.byteOffset, 1);
  private readonly slice = new Slice();

  of(key: number, length: number): Slice {
    this.number[0] = key;
    return this.slice.point(this.bytes, 0, Math.max(length, NUMBER_BYTES));
  }
}

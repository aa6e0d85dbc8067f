import { ReplyError } from "../../base/errors.ts";
import { grownBlock, newBlock, type StringBlock } from "../allocation.ts";
import type { Layout } from "../layout.ts";
import { estimate } from "./estimate.ts";
import { REGISTERS } from "./placement.ts";
import { bytesAt, encodeRun, HIGHEST_RUN_RANK, joinRuns, lengthAt, rankAt } from "./runs.ts";

const MAGIC = "HYLL";
const [ENCODING_AT, COUNT_AT, HEADER_BYTES] = [4, 8, 16];
const [DENSE, SPARSE] = [0, 1];
/** In the last byte of the cached count. */
const STALE_BIT = 0x80;
const REGISTER_BITS = 6;
const DENSE_BYTES = HEADER_BYTES + (REGISTERS * REGISTER_BITS) / 8;
/** The most that splitting a run can add. */
const SPLIT_BYTES = 3;

const corrupt = (): ReplyError => new ReplyError("INVALIDOBJ Corrupted HLL object detected");

/** A HyperLogLog in Redis's own bytes. It changes them in place where it can, and otherwise takes new ones. */
export class HyperLogLog {
  constructor(
    public bytes: Buffer,
    public block: StringBlock,
    private readonly layout: Layout,
  ) {
    const isValid =
      bytes.length >= HEADER_BYTES &&
      bytes.toString("latin1", 0, MAGIC.length) === MAGIC &&
      (this.isDense ? bytes.length === DENSE_BYTES : bytes[ENCODING_AT] === SPARSE);
    if (!isValid) throw new ReplyError("WRONGTYPE Key is not a valid HyperLogLog string value.");
  }

  static empty(layout: Layout): HyperLogLog {
    const header = Buffer.concat([Buffer.from(MAGIC), Buffer.of(SPARSE)], HEADER_BYTES);
    const bytes = Buffer.concat([header, Buffer.from(encodeRun({ rank: 0, length: REGISTERS }))]);
    return new HyperLogLog(bytes, newBlock(bytes.length), layout);
  }

  get isDense(): boolean {
    return this.bytes[ENCODING_AT] === DENSE;
  }

  get isStale(): boolean {
    return this.bytes[HEADER_BYTES - 1]! >= STALE_BIT;
  }

  markStale(): void {
    this.bytes[HEADER_BYTES - 1]! |= STALE_BIT;
  }

  /** Keeps the count in the header. */
  count(): bigint {
    if (this.isStale)
      this.bytes.writeBigInt64LE(estimate(this.mergeInto(new Uint8Array(REGISTERS))), COUNT_AT);
    return this.bytes.readBigInt64LE(COUNT_AT);
  }

  /** Raises each of the registers to its own. */
  mergeInto(registers: Uint8Array): Uint8Array {
    const { bytes } = this;
    let index = 0;
    if (this.isDense)
      for (; index < REGISTERS; index++) registers[index] = Math.max(registers[index]!, this.rank(index));
    else {
      for (let at = HEADER_BYTES; at < bytes.length; at += bytesAt(bytes, at)) {
        const [rank, end] = [rankAt(bytes, at), index + lengthAt(bytes, at)];
        for (; rank > 0 && index < end; index++) registers[index] = Math.max(registers[index]!, rank);
        index = end;
      }
    }
    if (index !== REGISTERS) throw corrupt();
    return registers;
  }

  /** Whether the register was lower. */
  raise(register: number, rank: number): boolean {
    if (!this.isDense && rank <= HIGHEST_RUN_RANK) return this.raiseRun(register, rank);
    this.makeDense();
    const old = this.rank(register);
    if (rank <= old) return false;
    const [at, flipped] = [
      HEADER_BYTES + ((register * REGISTER_BITS) >> 3),
      (old ^ rank) << ((register * REGISTER_BITS) & 7),
    ];
    this.bytes[at]! ^= flipped;
    if (flipped > 255) this.bytes[at + 1]! ^= flipped >> 8;
    return true;
  }

  makeDense(): void {
    if (this.isDense) return;
    const registers = this.mergeInto(new Uint8Array(REGISTERS));
    this.bytes = Buffer.concat([this.bytes.subarray(0, HEADER_BYTES)], DENSE_BYTES);
    this.bytes[ENCODING_AT] = DENSE;
    this.block = newBlock(DENSE_BYTES);
    for (const [register, rank] of registers.entries()) this.raise(register, rank);
  }

  private rank(register: number): number {
    const bit = register * REGISTER_BITS;
    const at = HEADER_BYTES + (bit >> 3);
    return ((this.bytes[at]! | ((this.bytes[at + 1] ?? 0) << 8)) >> (bit & 7)) & 63;
  }

  private raiseRun(register: number, rank: number): boolean {
    const { bytes } = this;
    this.reserve();
    let [previous, at, before] = [HEADER_BYTES, HEADER_BYTES, register];
    for (; at < bytes.length && before >= lengthAt(bytes, at); at += bytesAt(bytes, at)) {
      before -= lengthAt(bytes, at);
      previous = at;
    }
    if (at >= bytes.length) throw corrupt();
    const old = rankAt(bytes, at);
    if (rank <= old) return false;
    const split = [
      { rank: old, length: before },
      { rank, length: 1 },
      { rank: old, length: lengthAt(bytes, at) - before - 1 },
    ].flatMap(encodeRun);
    const edited = Buffer.concat([
      bytes.subarray(0, at),
      Buffer.from(split),
      bytes.subarray(at + bytesAt(bytes, at)),
    ]);
    if (edited.length > Math.max(bytes.length, this.layout.settings["hll-sparse-max-bytes"])) {
      this.makeDense();
      return this.raise(register, rank);
    }
    this.bytes = joinRuns(edited, previous);
    this.markStale();
    return true;
  }

  /** Redis makes room for a split before it knows whether there will be one. */
  private reserve(): void {
    const { profile, settings } = this.layout;
    const [wanted, mostBytes] = [this.bytes.length + SPLIT_BYTES, settings["hll-sparse-max-bytes"]];
    const step = profile.strings.sparseGrowthBytes;
    if (step === undefined) this.block = grownBlock(this.block, wanted);
    else if (this.block.capacity < Math.min(wanted, mostBytes)) {
      const capacity = Math.min(wanted + Math.min(wanted, step), mostBytes);
      const block = newBlock(capacity);
      this.block = profile.strings.sparseGrowthUsesSlack ? block : { ...block, capacity };
    }
  }
}

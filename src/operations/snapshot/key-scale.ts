import type { Profile } from "../../../reference/index.ts";
import {
  defaultLayout,
  MEMORY_MODELS,
  NOT_EMBEDDED,
  OBJECT_BYTES,
  paddingOf,
  RdbType,
  stringBlockBytes,
  Weigher,
} from "../../../reference/tools.ts";
import { NOT_RECORDED, type SnapshotFile } from "./snapshot-file.ts";

/** Passes over the value of a snapshot's current key, and weighs the two. The fields hold until the next key. */
export class KeyScale {
  type: Weigher["type"] = "string";
  /** The key and its value, without their share of the database's tables. */
  bytes = 0;
  /** What they may take on top, which depends on the server's past or its settings. */
  doubtfulBytes = 0;
  /** What they take on top with the system's jemalloc. */
  paddingBytes = 0;
  /** What freeing the value costs, by Redis's reckoning. */
  allocations = 1;
  private readonly model: (typeof MEMORY_MODELS)[Profile["memoryModel"]];
  private readonly weigher: Weigher;

  constructor(
    private readonly file: SnapshotFile,
    onFieldDeadline?: (deadlineMs: number, bytes: number) => void,
  ) {
    this.model = MEMORY_MODELS[file.origin.profile.memoryModel];
    this.weigher = new Weigher(file.reader, defaultLayout(file.origin.profile), onFieldDeadline);
  }

  weigh(): void {
    const { file, model, weigher } = this;
    const hasSlot = model.hasDeadlineSlots && file.deadlineMs !== Number.POSITIVE_INFINITY;
    if (file.type === RdbType.string) {
      this.weighString(hasSlot);
      return;
    }
    weigher.weigh(file.type);
    this.type = weigher.type;
    this.bytes = model.headBytes(file.key.length, hasSlot, NOT_EMBEDDED) + weigher.bytes;
    this.doubtfulBytes = weigher.growthBytes;
    this.allocations = weigher.allocations;
    this.paddingBytes = model.headPadding(file.key.length, this.bytes - weigher.bytes) + weigher.paddingBytes;
  }

  private weighString(hasSlot: boolean): void {
    const { model } = this;
    const { reader, key, idleSeconds, frequency } = this.file;
    const integer = reader.integer();
    this.type = "string";
    this.allocations = 1;
    const savedBytes =
      integer !== undefined && integer >= 0 && integer < model.sharedIntegers ? OBJECT_BYTES : 0;
    // Under an LRU or LFU policy a small integer is shared only if there is no maxmemory, which the file does not say.
    this.doubtfulBytes = idleSeconds === NOT_RECORDED && frequency === NOT_RECORDED ? 0 : savedBytes;
    const length = integer === undefined ? reader.skipBlob() : NOT_EMBEDDED;
    const isApart = integer === undefined && !model.embeds(key.length, hasSlot, length);
    const headBytes = model.headBytes(key.length, hasSlot, isApart ? NOT_EMBEDDED : length);
    const textBytes = isApart ? stringBlockBytes(length) : 0;
    this.bytes = headBytes + textBytes - savedBytes;
    this.paddingBytes = model.headPadding(key.length, headBytes) + paddingOf(textBytes);
  }
}

import { isUtf8 } from "node:buffer";
import type { Slice } from "../../../../reference/tools.ts";
import { figure } from "../../../core/index.ts";
import { isInSample } from "../key-sample.ts";
import { ROWS_SCRIPT } from "../script.ts";
import { WarmRows } from "../warm/warm-rows.ts";
import { BATCH_ROWS, Batch, isRead, Op } from "./batch.ts";
import type { Content, Context } from "./format.ts";
import { type Blindness, gapsOf } from "./gaps.ts";
import { KeyIndex } from "./key-index.ts";
import { Field, KeyRecords, Past, UNKNOWN } from "./key-records.ts";
import { BadLine, MAX_KEY_BYTES, MAX_VALUE_BYTES } from "./limits.ts";
import { NoveltyCounter } from "./novelty.ts";

/** About what Redis adds to a small key. It only serves to estimate how fast a cache fills. */
const KEY_OVERHEAD_BYTES = 80;
const UNDECODED = Buffer.from("\uFFFD");

/** Turns rows into batches in which every request carries its size and TTL. Nothing is taken from another key. */
export class TraceBuilder {
  private requests = 0;
  private reads = 0;
  private otherReads = 0;
  private readonly batch = new Batch();
  private readonly index = new KeyIndex();
  private readonly records = new KeyRecords();
  private readonly novelty = new NoveltyCounter();
  private warm: WarmRows | undefined;

  /** `showsMisses` is for a log that says which reads missed, and has the application's own write after them. */
  constructor(
    private readonly context: Context,
    private readonly showsMisses: boolean,
  ) {}

  private get durationMs(): number {
    return this.context.clock.elapsedMs;
  }

  /**
   * The number of the key that a request is for, or `UNKNOWN` if it is not in the sample.
   * `bytes` is its length on the server, where that is not the name's.
   */
  key(name: Slice, op: Op, bytes = name.length): number {
    if (this.context.warm) this.warm ??= new WarmRows(this.context);
    if (!isInSample(this.context.sample, name)) {
      if (op !== Op.delete) this.warm?.noteUnsampled(name);
      if (isRead(op)) this.otherReads++;
      return UNKNOWN;
    }
    const known = this.index.size;
    const key = this.index.numberOf(name, 0);
    if (key === known) this.meet(key, name, bytes);
    return key;
  }

  add(op: Op, key: number, valueBytes = UNKNOWN, ttlMs = UNKNOWN): void {
    if (valueBytes > MAX_VALUE_BYTES) throw new BadLine("a value is larger than Redis's limit of 512 MiB");
    if (isRead(op)) this.read(op, key, valueBytes, ttlMs);
    else this.change(op, key, valueBytes, ttlMs);
  }

  /** Lengthens a value, which may be older than the trace. */
  extend(key: number, bytes: number): void {
    const valueBytes = this.records.get(key, Field.valueBytes);
    this.add(Op.edit, key, valueBytes === UNKNOWN ? UNKNOWN : valueBytes + bytes);
  }

  /** A read that is known to have missed where the trace was taken. */
  miss(key: number): void {
    const { records } = this;
    // A key that came with no TTL of its own may have expired, and then no memory would have kept it.
    const mayHaveExpired = records.get(key, Field.ttlMs) === UNKNOWN;
    if (mayHaveExpired && records.get(key, Field.valueBytes) !== UNKNOWN) this.add(Op.delete, key);
    records.set(key, Field.isShown, 1);
    this.appendRead(Op.probe, key, 0);
  }

  finish(): Content {
    this.flush();
    const { requests, reads, otherReads, warm } = this;
    const keys = this.index.size;
    const gaps = gapsOf(this.blindness(), { keys, reads, requests, isWarm: warm !== undefined });
    return {
      requests,
      reads,
      otherReads,
      keys,
      gaps: [...(warm?.gaps ?? []), ...gaps],
      novelty: this.novelty.finish(this.durationMs),
      notes: warm?.notes ?? [],
      script: warm?.finish() ?? ROWS_SCRIPT,
    };
  }

  private meet(key: number, name: Slice, bytes: number): void {
    const { records } = this;
    if (bytes > MAX_KEY_BYTES) throw new BadLine(`a key is longer than ${figure(MAX_KEY_BYTES)} bytes`);
    if (!isUtf8(name.view()) || name.view().includes(UNDECODED))
      throw new BadLine("the key is not UTF-8 text; save the file as UTF-8");
    records.create(key);
    records.set(key, Field.keyBytes, bytes);
    const held = this.warm?.meet(name);
    if (!held) return;
    records.set(key, Field.valueBytes, held.valueBytes);
    records.set(key, Field.ttlMs, held.ttlMs);
    records.set(key, Field.past, Past.held);
  }

  private flush(): void {
    const { batch } = this;
    if (batch.length > 0) this.context.emit(this.warm?.stepsOf(batch) ?? batch);
    batch.length = 0;
  }

  private blindness(): Blindness {
    const { records } = this;
    const blind = { keys: 0, reads: 0, keysWithoutTtl: 0, commands: new Map() };
    for (let key = 0; key < this.index.size; key++) {
      const reads = records.get(key, Field.blindReads);
      if (reads !== UNKNOWN) blind.keys++;
      if (reads > 0) blind.reads += reads;
      const hasSize = records.get(key, Field.valueBytes) !== UNKNOWN;
      if (this.showsMisses && hasSize && records.get(key, Field.ttlMs) === UNKNOWN) blind.keysWithoutTtl++;
    }
    return blind;
  }

  private read(op: Op, key: number, valueBytes: number, ttlMs: number): void {
    const { records } = this;
    if (valueBytes !== UNKNOWN) records.set(key, Field.valueBytes, valueBytes);
    if (ttlMs !== UNKNOWN) records.set(key, Field.ttlMs, ttlMs);
    if (this.noteIfUnknown(key, 1)) this.appendRead(Op.probe, key, 0);
    else {
      this.appendRead(op, key, Math.max(records.get(key, Field.ttlMs), 0));
      this.noteHeld(key);
    }
  }

  /** A key that is first held after a read of it is one that a longer trace might have met before. */
  private noteHeld(key: number): void {
    const { records } = this;
    const state = records.get(key, Field.past);
    if (state === Past.held) return;
    records.set(key, Field.past, Past.held);
    if (state !== Past.read) return;
    const bytes = records.get(key, Field.keyBytes) + records.get(key, Field.valueBytes) + KEY_OVERHEAD_BYTES;
    this.novelty.noteNewKey(this.durationMs, bytes, Math.max(records.get(key, Field.ttlMs), 0));
  }

  /** Whether the key's size is unknown. If it is, it counts as a gap, with these reads. */
  private noteIfUnknown(key: number, reads: number): boolean {
    const { records } = this;
    if (records.get(key, Field.valueBytes) !== UNKNOWN) return false;
    if (records.get(key, Field.isShown) === UNKNOWN)
      records.set(key, Field.blindReads, Math.max(records.get(key, Field.blindReads), 0) + reads);
    return true;
  }

  private change(op: Op, key: number, valueBytes: number, ttlMs: number): void {
    const { records } = this;
    const mayCreate = op === Op.write || op === Op.add;
    const isKnown = records.get(key, Field.valueBytes) !== UNKNOWN;
    if (mayCreate && !isKnown) {
      // A first read misses in any simulated cache, whatever the traced server held.
      const others = records.get(key, Field.blindReads) - 1;
      records.set(key, Field.blindReads, others > 0 ? others : UNKNOWN);
    } else if (op === Op.delete && this.showsMisses) records.set(key, Field.isShown, 1);
    else if (op !== Op.delete) this.noteIfUnknown(key, 0);
    if (mayCreate || isKnown) {
      if (valueBytes !== UNKNOWN) records.set(key, Field.valueBytes, valueBytes);
      if (ttlMs !== UNKNOWN) records.set(key, Field.ttlMs, ttlMs);
    }
    if (mayCreate) this.noteHeld(key);
    this.append(op, key, valueBytes, Math.max(ttlMs, 0));
  }

  private appendRead(op: Op, key: number, ttlMs: number): void {
    this.reads++;
    this.novelty.noteRead(this.durationMs);
    if (this.records.get(key, Field.past) === UNKNOWN) this.records.set(key, Field.past, Past.read);
    this.append(op, key, UNKNOWN, ttlMs);
  }

  private append(op: Op, key: number, valueBytes: number, ttlMs: number): void {
    const { batch, records } = this;
    if (batch.length === BATCH_ROWS) this.flush();
    const row = batch.length++;
    batch.timeMs[row] = this.durationMs;
    batch.op[row] = op;
    batch.key[row] = key;
    batch.keyBytes[row] = records.get(key, Field.keyBytes);
    batch.valueBytes[row] =
      valueBytes === UNKNOWN ? Math.max(records.get(key, Field.valueBytes), 0) : valueBytes;
    batch.ttlMs[row] = ttlMs;
    this.requests++;
  }
}

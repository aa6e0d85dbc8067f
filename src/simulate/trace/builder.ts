import { isUtf8 } from "node:buffer";
import type { Slice } from "../../../reference/base/slice.ts";
import { figure } from "../../core/index.ts";
import { isInSample } from "../key-sample.ts";
import { ROWS_SCRIPT } from "../script.ts";
import { WarmRows } from "../warm/warm-rows.ts";
import { BATCH_ROWS, Batch, isRead, Op } from "./batch.ts";
import type { Content, Context } from "./format.ts";
import { type Blindness, gapsOf } from "./gaps.ts";
import { KeyIndex } from "./key-index.ts";
import { Field, KeyRecords, UNKNOWN } from "./key-records.ts";
import { BadLine, MAX_KEY_BYTES, MAX_VALUE_BYTES } from "./limits.ts";
import { TracedServer } from "./traced-server.ts";

const REFILL_WINDOW_MS = 1000;
const UNDECODED = Buffer.from("\uFFFD");

/** Turns rows into batches in which every request carries its size and TTL. Nothing is taken from another key. */
export class TraceBuilder {
  private requests = 0;
  private reads = 0;
  private otherReads = 0;
  private readonly batch = new Batch();
  private readonly index = new KeyIndex();
  private readonly records = new KeyRecords();
  private readonly traced = new TracedServer(this.records);
  private warm: WarmRows | undefined;

  /** `showsRefills` is for a log of an application, which has its own write after a miss. */
  constructor(
    private readonly context: Context,
    private readonly showsRefills: boolean,
  ) {}

  private get durationMs(): number {
    return this.context.clock.elapsedMs;
  }

  /**
   * The number of the key that a request is for, or `UNKNOWN` if it is not in the sample.
   * `bytes` is its length on the server, where that is not the name's.
   */
  key(name: Slice, op: Op, bytes = name.length): number {
    if (!isInSample(this.context.sample, name)) {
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
    const isHeld = this.traced.holds(key, this.durationMs);
    this.noteIfUnknown(key, 0);
    const blindReads = this.records.get(key, Field.blindReads);
    this.add(Op.edit, key, bytes + (isHeld ? this.records.get(key, Field.valueBytes) : 0));
    // Unlike other writes, it does not show the whole value.
    this.records.set(key, Field.blindReads, blindReads);
  }

  /** A read that is known to have missed where the trace was taken. */
  miss(key: number): void {
    // A key that came with no TTL of its own may have expired, and then no memory would have kept it.
    const mayHaveExpired = this.records.get(key, Field.ttlMs) === UNKNOWN;
    if (mayHaveExpired && this.traced.holds(key, this.durationMs)) this.add(Op.delete, key);
    this.noteMiss(key);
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
      gaps,
      notes: warm?.notes ?? [],
      script: warm?.finish() ?? ROWS_SCRIPT,
    };
  }

  private meet(key: number, name: Slice, bytes: number): void {
    const { records, context } = this;
    if (bytes > MAX_KEY_BYTES) throw new BadLine(`a key is longer than ${figure(MAX_KEY_BYTES)} bytes`);
    if (!isUtf8(name.view()) || name.view().includes(UNDECODED))
      throw new BadLine("the key is not UTF-8 text; save the file as UTF-8");
    records.create(key);
    records.set(key, Field.keyBytes, bytes);
    if (context.warm) this.warm ??= new WarmRows(context, context.warm.patterns);
    const held = this.warm?.meet(name);
    if (!held) return;
    records.set(key, Field.valueBytes, held.valueBytes);
    records.set(key, Field.ttlMs, held.ttlMs);
    this.traced.apply(Op.write, key, held.ttlMs, 0);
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
      if (this.showsRefills && hasSize && records.get(key, Field.ttlMs) === UNKNOWN) blind.keysWithoutTtl++;
    }
    return blind;
  }

  private read(op: Op, key: number, valueBytes: number, ttlMs: number): void {
    const { records, traced, durationMs } = this;
    if (valueBytes !== UNKNOWN) records.set(key, Field.valueBytes, valueBytes);
    if (ttlMs !== UNKNOWN) records.set(key, Field.ttlMs, ttlMs);
    if (this.noteIfUnknown(key, 1)) this.appendRead(Op.probe, key, 0);
    else if (!this.showsRefills) this.appendRead(op, key, Math.max(records.get(key, Field.ttlMs), 0));
    else {
      if (valueBytes !== UNKNOWN) traced.found(key, durationMs);
      const isHeld = traced.holds(key, durationMs);
      if (!isHeld) this.noteMiss(key);
      // A smaller cache may have lost the key. It comes back unless the application was seen to leave it missing.
      const kind = isHeld && records.get(key, Field.isRefilled) !== 0 ? op : Op.probe;
      this.appendRead(kind, key, traced.ttlLeftMs(key, durationMs));
    }
  }

  /** Until a write follows, the application is one that leaves this key missing. */
  private noteMiss(key: number): void {
    this.records.set(key, Field.isRefilled, 0);
  }

  /** Whether the key's size is unknown. If it is, it counts as a gap, with these reads. */
  private noteIfUnknown(key: number, reads: number): boolean {
    const { records } = this;
    if (records.get(key, Field.valueBytes) !== UNKNOWN) return false;
    if (records.get(key, Field.deadlineMs) === UNKNOWN && records.get(key, Field.isRefilled) === UNKNOWN)
      records.set(key, Field.blindReads, Math.max(records.get(key, Field.blindReads), 0) + reads);
    return true;
  }

  private change(op: Op, key: number, valueBytes: number, ttlMs: number): void {
    const { records, durationMs } = this;
    if (op === Op.write || op === Op.add || op === Op.edit) this.noteRefill(key);
    else if (op !== Op.delete) this.noteIfUnknown(key, 0);
    const isHeld = this.traced.holds(key, durationMs);
    const takesEffect = !this.showsRefills || op !== (isHeld ? Op.add : Op.replace);
    if (takesEffect && valueBytes !== UNKNOWN) records.set(key, Field.valueBytes, valueBytes);
    if (takesEffect && ttlMs !== UNKNOWN) records.set(key, Field.ttlMs, ttlMs);
    if (this.showsRefills) {
      this.traced.apply(op, key, ttlMs, durationMs);
      records.set(key, Field.readMs, UNKNOWN);
    }
    this.append(op, key, valueBytes, Math.max(ttlMs, 0));
  }

  /** A write just after a read is the application's refill: that read missed, and needs no refill of its own. */
  private noteRefill(key: number): void {
    const { batch, records } = this;
    const readMs = records.get(key, Field.readMs);
    if (records.get(key, Field.valueBytes) === UNKNOWN) {
      // A first read misses in any simulated cache, whatever the traced server held.
      const others = records.get(key, Field.blindReads) - 1;
      records.set(key, Field.blindReads, others > 0 ? others : UNKNOWN);
    }
    if (!this.showsRefills || readMs === UNKNOWN || this.durationMs - readMs > REFILL_WINDOW_MS) return;
    records.set(key, Field.isRefilled, 1);
    const row = records.get(key, Field.lastRequest) - (this.requests - batch.length);
    if (row >= 0) batch.op[row] = Op.probe;
  }

  private appendRead(op: Op, key: number, ttlMs: number): void {
    this.reads++;
    if (this.showsRefills) this.records.set(key, Field.readMs, this.durationMs);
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
    if (this.showsRefills) records.set(key, Field.lastRequest, this.requests);
    this.requests++;
  }
}

import { PROFILES } from "../../../../reference/index.ts";
import {
  defaultLayout,
  EntryHeap,
  MEMORY_MODELS,
  TableShape,
  textKeyBytes,
} from "../../../../reference/tools.ts";
import { jittered } from "../setting.ts";
import { type Batch, isRead, Op } from "../trace/batch.ts";
import { type Lookups, type Pass, sampledLimit } from "./pass.ts";
import { END, RecencyList } from "./recency-list.ts";

/** The tables' weight is worked out anew after so many writes. */
const WRITES_A_WEIGHING = 16;

/**
 * The ideal cache for a trace of rows. Exact LRU needs no table, sample or cycle, so with numbers for keys it takes a
 * fraction of the engine's time. The weights are the engine's, and a test holds it to the engine's own exact LRU.
 */
export class IdealRows implements Lookups {
  hits = 0;
  misses = 0;
  private requests = 0;
  private writes = 0;
  private keys = 0;
  private keyBytes = 0;
  private tableBytes = 0;
  private readonly list = new RecencyList();
  private readonly deadlines = new EntryHeap();
  /** By a key's number plus one, as the list has it. */
  private readonly weights = [0];
  private readonly roomBytes: number;
  private readonly shape: TableShape;

  constructor(private readonly pass: Pass) {
    this.roomBytes = (sampledLimit(pass) || Number.POSITIVE_INFINITY) - pass.conditions.baselineBytes;
    this.shape = new TableShape(defaultLayout(PROFILES[pass.conditions.profile]), "keyspace");
  }

  play(batch: Batch): void {
    const { list, deadlines } = this;
    for (let row = 0; row < batch.length; row++, this.requests++) {
      const nowMs = Math.floor(batch.timeMs[row] as number);
      while (deadlines.firstMs < nowMs) this.remove(deadlines.first);
      const op = batch.op[row] as Op;
      const key = (batch.key[row] as number) + 1;
      const isHeld = list.has(key);
      if (isRead(op) && isHeld) this.hits++;
      else if (isRead(op)) this.misses++;
      if (op === Op.delete) this.remove(key);
      else if (isHeld ? isRead(op) || op === Op.add : op !== Op.read && op !== Op.write && op !== Op.add) {
        if (isHeld) list.use(key);
      } else this.write(key, batch, row, nowMs);
    }
  }

  private write(key: number, batch: Batch, row: number, nowMs: number): void {
    const { list, deadlines, weights, shape } = this;
    const { setting, conditions } = this.pass;
    const model = MEMORY_MODELS[PROFILES[conditions.profile].memoryModel];
    const ttlMs = jittered(batch.ttlMs[row] as number, setting.jitter, conditions.seed, this.requests);
    if (batch.op[row] !== Op.edit && ttlMs > 0) deadlines.set(key, nowMs + ttlMs);
    else if (batch.op[row] !== Op.edit) deadlines.delete(key);
    while (weights.length <= key) weights.push(0);
    const weight = textKeyBytes(
      model,
      batch.keyBytes[row] as number,
      ttlMs > 0,
      batch.valueBytes[row] as number,
    );
    if (!list.has(key)) this.keys++;
    this.keyBytes += weight - (weights[key] as number);
    weights[key] = weight;
    list.use(key);
    if (this.writes++ % WRITES_A_WEIGHING === 0)
      this.tableBytes = shape.bytes(this.keys) + shape.bytes(deadlines.size);
    while (this.keyBytes + this.tableBytes > this.roomBytes && list.oldest !== END) this.remove(list.oldest);
  }

  private remove(key: number): void {
    if (!this.list.has(key)) return;
    this.list.remove(key);
    this.deadlines.delete(key);
    this.keys--;
    this.keyBytes -= this.weights[key] as number;
    this.weights[key] = 0;
  }
}

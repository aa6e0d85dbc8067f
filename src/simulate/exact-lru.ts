import {
  BUCKET_BYTES,
  embeddedStringBytes,
  keyBytes,
  MAX_EMBEDDED_LENGTH,
  rawStringBytes,
  TABLE_ENTRY_BYTES,
} from "../../reference/memory/model.ts";
import { jittered, limitOf, type Setting } from "./setting.ts";
import { type Batch, Op } from "./trace/batch.ts";

/**
 * The hit ratio of a cache that pays Redis's price for each key, but always evicts the least recently
 * used one, and frees expired keys within a second.
 */
export function exactLruHitRatio(
  batches: Iterable<Batch>,
  keys: number,
  setting: Setting,
  baselineBytes: number,
): number {
  const cache = new ExactLru(keys, limitOf(setting) - baselineBytes);
  let [position, reads, hits] = [0, 0, 0];
  for (const batch of batches) {
    for (let row = 0; row < batch.length; row++, position++) {
      const op = batch.op[row];
      const key = batch.key[row] as number;
      const nowMs = batch.timeMs[row] as number;
      const isLive = cache.use(key, nowMs);
      if (op === Op.read || op === Op.probe) {
        reads++;
        if (isLive) hits++;
        if (isLive || op === Op.probe) continue;
      }
      const ttlMs = jittered(batch.ttlMs[row] as number, setting.jitter, position);
      const deadlineMs = ttlMs === 0 ? NEVER : nowMs + ttlMs;
      const bytes = entryBytes(batch.keyBytes[row] as number, batch.valueBytes[row] as number);
      if (op === Op.delete) cache.remove(key);
      else if (op === Op.edit) cache.store(key, bytes, isLive ? cache.deadlineOf(key) : NEVER);
      else if (op === Op.expire || op === Op.expireOnce) {
        if (isLive && (op === Op.expire || cache.deadlineOf(key) === NEVER))
          cache.store(key, bytes, deadlineMs);
      } else if (op !== (isLive ? Op.add : Op.replace)) cache.store(key, bytes, deadlineMs);
    }
  }
  return hits / reads;
}

const NEVER = Number.POSITIVE_INFINITY;

const entryBytes = (keyLength: number, valueLength: number): number =>
  keyBytes(keyLength) +
  (valueLength <= MAX_EMBEDDED_LENGTH ? embeddedStringBytes(valueLength) : rawStringBytes(valueLength));

const bucketBytes = (entries: number): number => BUCKET_BYTES << (32 - Math.clz32(Math.max(entries, 4) - 1));

const secondAfter = (timeMs: number): number => Math.floor(timeMs / 1000) + 1;

class ExactLru {
  /** A ring in order of use. It passes through `ends`, which is no key's number. */
  private readonly newer: Uint32Array;
  private readonly older: Uint32Array;
  private readonly ends: number;
  /** 0 for a key that is not held. */
  private readonly bytes: Uint32Array;
  private readonly deadlineMs: Float64Array;
  private readonly dueBySecond = new Map<number, Set<number>>();
  private second = 0;
  private held = 0;
  private volatile = 0;
  private entriesBytes = 0;

  constructor(
    keys: number,
    private readonly budgetBytes: number,
  ) {
    this.ends = keys;
    this.newer = new Uint32Array(keys + 1).fill(keys);
    this.older = new Uint32Array(keys + 1).fill(keys);
    this.bytes = new Uint32Array(keys);
    this.deadlineMs = new Float64Array(keys);
  }

  deadlineOf(key: number): number {
    return this.deadlineMs[key] as number;
  }

  /** Whether the key is live. If so, it is now the most recently used. */
  use(key: number, nowMs: number): boolean {
    while ((this.second + 1) * 1000 <= nowMs) {
      for (const due of this.dueBySecond.get(++this.second) ?? []) this.remove(due);
    }
    if (nowMs > this.deadlineOf(key)) this.remove(key);
    if (this.bytes[key] === 0) return false;
    this.unlink(key);
    this.link(key);
    return true;
  }

  store(key: number, bytes: number, deadlineMs: number): void {
    this.remove(key);
    this.link(key);
    this.bytes[key] = bytes;
    this.deadlineMs[key] = deadlineMs;
    this.entriesBytes += bytes;
    this.held++;
    if (deadlineMs !== NEVER) {
      this.volatile++;
      const second = secondAfter(deadlineMs);
      this.dueBySecond.set(second, (this.dueBySecond.get(second) ?? new Set<number>()).add(key));
    }
    while (this.held > 0 && this.usedBytes() > this.budgetBytes) this.remove(this.newer[this.ends] as number);
  }

  remove(key: number): void {
    if (this.bytes[key] === 0) return;
    this.unlink(key);
    this.entriesBytes -= this.bytes[key] as number;
    this.bytes[key] = 0;
    this.held--;
    if (this.deadlineOf(key) === NEVER) return;
    this.volatile--;
    const second = secondAfter(this.deadlineOf(key));
    const due = this.dueBySecond.get(second);
    if (due?.delete(key) && due.size === 0) this.dueBySecond.delete(second);
  }

  private usedBytes(): number {
    const deadlineBytes = this.volatile * TABLE_ENTRY_BYTES + bucketBytes(this.volatile);
    return this.entriesBytes + bucketBytes(this.held) + deadlineBytes;
  }

  private link(key: number): void {
    const newest = this.older[this.ends] as number;
    this.newer[newest] = this.older[this.ends] = key;
    this.older[key] = newest;
    this.newer[key] = this.ends;
  }

  private unlink(key: number): void {
    const newer = this.newer[key] as number;
    const older = this.older[key] as number;
    this.older[newer] = older;
    this.newer[older] = newer;
  }
}

import { figure } from "../../core/index.ts";
import { BATCH_ROWS, Batch, Op } from "./batch.ts";
import { KeyIndex } from "./key-index.ts";
import {
  BadLine,
  MAX_KEY_BYTES,
  MAX_KEYS,
  MAX_SPAN_DAYS,
  MAX_STEP_BACK_SECONDS,
  MAX_VALUE_BYTES,
} from "./limits.ts";

/** A size or a TTL that the row does not give. */
export const UNKNOWN = -1;

const [KEY_BYTES, VALUE_BYTES, TTL_MS, LAST_REQUEST, FIELDS] = [0, 1, 2, 3, 4];
/** In place of a size: the key has been stored with another's. */
const BORROWED = -2;
const DAY_MS = 86_400_000;
const FALLBACK_VALUE_BYTES = 100;
const REFILL_WINDOW_MS = 1000;

/** Turns rows into batches in which every request carries its size and TTL. */
export class TraceBuilder {
  /** The line being read. */
  line = 0;
  requests = 0;
  reads = 0;
  /** Reads of keys that the trace has not shown before: misses at any memory size. */
  firstReads = 0;
  durationMs = 0;
  /** For captures of an application, which show its own write after a miss. */
  showsRefills = false;

  private readonly batch = new Batch();
  private readonly index = new KeyIndex();
  /** For each key, one record of the `FIELDS`: a request then costs one cache miss and not four. */
  private records = new Float64Array(1024 * FIELDS);
  /** The key most recently given a size. Keys that have none yet borrow its size and TTL. */
  private donor = UNKNOWN;
  private sizelessKeys = 0;
  private startMs = Number.NaN;
  private readonly late = { rows: 0, firstLine: 0, worstMs: 0 };
  private readonly ignored = new Map<string, number>();

  /** `emit` gets the same batch each time, refilled. */
  constructor(private readonly emit: (batch: Batch) => void) {}

  get keys(): number {
    return this.index.size;
  }

  /** Sets the time of the requests that follow. */
  at(timeMs: number): void {
    if (Number.isNaN(this.startMs)) this.startMs = timeMs;
    const elapsedMs = timeMs - this.startMs;
    if (elapsedMs > MAX_SPAN_DAYS * DAY_MS) {
      throw new BadLine(`more than ${MAX_SPAN_DAYS} days after the first request; is the time in seconds?`);
    }
    if (elapsedMs >= this.durationMs) this.durationMs = elapsedMs;
    else this.stepBack(this.durationMs - elapsedMs);
  }

  /** The number of the key called `name`. `bytes` is its length on the server, where that is not the name's. */
  key(name: string, bytes = UNKNOWN, database = 0): number {
    const known = this.index.size;
    const key = this.index.numberOf(name, database);
    if (key < known) return key;
    const length = bytes === UNKNOWN ? Buffer.byteLength(name) : bytes;
    if (length > MAX_KEY_BYTES) throw new BadLine(`a key is longer than ${figure(MAX_KEY_BYTES)} bytes`);
    if (key >= MAX_KEYS) throw new BadLine(`more than ${figure(MAX_KEYS)} different keys`);
    if (name.includes("\uFFFD")) throw new BadLine("the key is not UTF-8 text; save the file as UTF-8");
    if (key * FIELDS === this.records.length) {
      const grown = new Float64Array(2 * this.records.length);
      grown.set(this.records);
      this.records = grown;
    }
    this.set(key, KEY_BYTES, length);
    this.set(key, VALUE_BYTES, UNKNOWN);
    this.set(key, LAST_REQUEST, UNKNOWN);
    return key;
  }

  /** The last size that the trace gave for a key, or 0. */
  sizeOf(key: number): number {
    return Math.max(this.get(key, VALUE_BYTES), 0);
  }

  add(op: Op, key: number, valueBytes = UNKNOWN, ttlMs = UNKNOWN): void {
    if (valueBytes > MAX_VALUE_BYTES) throw new BadLine("a value is larger than Redis's limit of 512 MiB");
    if (valueBytes !== UNKNOWN) {
      if (this.get(key, VALUE_BYTES) === BORROWED) this.sizelessKeys--;
      this.set(key, VALUE_BYTES, valueBytes);
      this.donor = key;
    }
    if (ttlMs !== UNKNOWN) this.set(key, TTL_MS, ttlMs);
    if (op === Op.read || op === Op.probe) {
      this.reads++;
      if (this.get(key, LAST_REQUEST) === UNKNOWN) this.firstReads++;
    } else if (this.showsRefills && (op === Op.write || op === Op.add)) {
      this.leaveRefillToWrite(key);
    }
    this.append(op, key, ttlMs);
  }

  /** Counts a command that the simulator does not model. */
  ignore(command: string): void {
    const name = this.ignored.size < 500 || this.ignored.has(command) ? command : "others";
    this.ignored.set(name, (this.ignored.get(name) ?? 0) + 1);
  }

  flush(): void {
    if (this.batch.length > 0) this.emit(this.batch);
    this.batch.length = 0;
  }

  /** Everything that was assumed, moved or left out. */
  notes(): string[] {
    const notes: string[] = [];
    const { rows, firstLine, worstMs } = this.late;
    if (rows > 0) {
      notes.push(
        `Rows out of time order: ${figure(rows)}, the first on line ${firstLine}, by up to ` +
          `${figure(worstMs / 1000)} s. Each stays in its place and takes the latest time before it.`,
      );
    }
    if (this.sizelessKeys > 0) {
      notes.push(
        `Keys whose size the trace never gives: ${figure(this.sizelessKeys)} of ${figure(this.keys)}. They take the ` +
          `size and TTL of the latest row that has a size, or ${FALLBACK_VALUE_BYTES} bytes before any.`,
      );
    }
    if (this.ignored.size > 0) {
      const counts = [...this.ignored].sort(([, a], [, b]) => b - a);
      notes.push(`Not modelled: ${counts.map(([name, count]) => `${name} ${figure(count)}`).join(", ")}.`);
    }
    return notes;
  }

  private get(key: number, field: number): number {
    return this.records[key * FIELDS + field] as number;
  }

  private set(key: number, field: number, value: number): void {
    this.records[key * FIELDS + field] = value;
  }

  private append(op: Op, key: number, givenTtlMs: number): void {
    const { batch } = this;
    if (batch.length === BATCH_ROWS) this.flush();
    const row = batch.length++;
    const borrows = op === Op.read && this.get(key, VALUE_BYTES) < 0;
    if (borrows && this.get(key, VALUE_BYTES) === UNKNOWN) {
      this.set(key, VALUE_BYTES, BORROWED);
      this.sizelessKeys++;
    }
    const model = borrows && this.donor !== UNKNOWN ? this.donor : key;
    const valueBytes = this.get(model, VALUE_BYTES);
    batch.timeMs[row] = this.durationMs;
    batch.op[row] = op;
    batch.key[row] = key;
    batch.keyBytes[row] = this.get(key, KEY_BYTES);
    batch.valueBytes[row] = valueBytes < 0 ? FALLBACK_VALUE_BYTES : valueBytes;
    batch.ttlMs[row] = givenTtlMs === UNKNOWN ? this.get(key, TTL_MS) || this.get(model, TTL_MS) : givenTtlMs;
    this.set(key, LAST_REQUEST, this.requests++);
  }

  /** A write just after a read is the application's refill. Refilling at the read too would write twice. */
  private leaveRefillToWrite(key: number): void {
    const { batch } = this;
    const row = this.get(key, LAST_REQUEST) - (this.requests - batch.length);
    if (row < 0 || batch.op[row] !== Op.read) return;
    if (this.durationMs - (batch.timeMs[row] as number) <= REFILL_WINDOW_MS) batch.op[row] = Op.probe;
  }

  private stepBack(byMs: number): void {
    if (byMs > MAX_STEP_BACK_SECONDS * 1000) {
      throw new BadLine(`the time goes back by ${figure(byMs / 1000)} s; sort the rows by time`);
    }
    this.late.rows++;
    this.late.firstLine ||= this.line;
    this.late.worstMs = Math.max(this.late.worstMs, byMs);
  }
}

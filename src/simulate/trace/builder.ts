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
  private readonly keyBytes: number[] = [];
  private readonly lastValueBytes: number[] = [];
  private readonly lastTtlMs: number[] = [];
  /** The position in the trace of each key's latest request. */
  private readonly lastRequest: number[] = [];
  /** The key most recently given a size. Keys that have none yet borrow its size and TTL. */
  private donor = UNKNOWN;
  private readonly hasBorrowed: boolean[] = [];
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
    const key = this.index.numberOf(name, database);
    if (key < this.keyBytes.length) return key;
    const length = bytes === UNKNOWN ? Buffer.byteLength(name) : bytes;
    if (length > MAX_KEY_BYTES) throw new BadLine(`a key is longer than ${figure(MAX_KEY_BYTES)} bytes`);
    if (key >= MAX_KEYS) throw new BadLine(`more than ${figure(MAX_KEYS)} different keys`);
    if (name.includes("\uFFFD")) throw new BadLine("the key is not UTF-8 text; save the file as UTF-8");
    this.keyBytes.push(length);
    this.lastValueBytes.push(UNKNOWN);
    this.lastTtlMs.push(0);
    this.lastRequest.push(UNKNOWN);
    this.hasBorrowed.push(false);
    return key;
  }

  /** The last size that the trace gave for a key, or 0. */
  sizeOf(key: number): number {
    return Math.max(this.lastValueBytes[key] as number, 0);
  }

  add(op: Op, key: number, valueBytes = UNKNOWN, ttlMs = UNKNOWN): void {
    if (valueBytes > MAX_VALUE_BYTES) throw new BadLine("a value is larger than Redis's limit of 512 MiB");
    if (valueBytes !== UNKNOWN) {
      this.lastValueBytes[key] = valueBytes;
      this.donor = key;
    }
    if (ttlMs !== UNKNOWN) this.lastTtlMs[key] = ttlMs;
    if (op === Op.read || op === Op.probe) {
      this.reads++;
      if (this.lastRequest[key] === UNKNOWN) this.firstReads++;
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
    const guessed = this.hasBorrowed.filter((did, key) => did && this.lastValueBytes[key] === UNKNOWN).length;
    if (guessed > 0) {
      notes.push(
        `Keys whose size the trace never gives: ${figure(guessed)} of ${figure(this.keys)}. They take the ` +
          `size and TTL of the latest row that has a size, or ${FALLBACK_VALUE_BYTES} bytes before any.`,
      );
    }
    if (this.ignored.size > 0) {
      const counts = [...this.ignored].sort(([, a], [, b]) => b - a);
      notes.push(`Not modelled: ${counts.map(([name, count]) => `${name} ${figure(count)}`).join(", ")}.`);
    }
    return notes;
  }

  private append(op: Op, key: number, givenTtlMs: number): void {
    const { batch } = this;
    if (batch.length === BATCH_ROWS) this.flush();
    const row = batch.length++;
    const borrows = this.lastValueBytes[key] === UNKNOWN && (op === Op.read || op === Op.write);
    if (borrows) this.hasBorrowed[key] = true;
    const model = borrows && this.donor !== UNKNOWN ? this.donor : key;
    const valueBytes = this.lastValueBytes[model] as number;
    batch.timeMs[row] = this.durationMs;
    batch.op[row] = op;
    batch.key[row] = key;
    batch.keyBytes[row] = this.keyBytes[key] as number;
    batch.valueBytes[row] = valueBytes === UNKNOWN ? FALLBACK_VALUE_BYTES : valueBytes;
    batch.ttlMs[row] =
      givenTtlMs === UNKNOWN ? this.lastTtlMs[key] || (this.lastTtlMs[model] as number) : givenTtlMs;
    this.lastRequest[key] = this.requests++;
  }

  /** A write just after a read is the application's refill. Refilling at the read too would write twice. */
  private leaveRefillToWrite(key: number): void {
    const { batch } = this;
    const row = (this.lastRequest[key] as number) - (this.requests - batch.length);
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

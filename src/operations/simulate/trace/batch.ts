/** What a request does. The rows of CSV and Twitter traces are reduced to these. */
export const Op = {
  /** A read whose miss refills the key. */
  read: 0,
  /** A read whose miss refills nothing, because the trace shows what the application did next. */
  probe: 1,
  write: 2,
  /** A write, if the key is absent. */
  add: 3,
  /** A write, if the key is present. */
  replace: 4,
  /** A write that keeps the deadline, if the key is present. */
  edit: 5,
  delete: 6,
} as const;

export type Op = (typeof Op)[keyof typeof Op];

export const isRead = (op: number | undefined): boolean => op === Op.read || op === Op.probe;

export const BATCH_ROWS = 16_384;
const ROW_BYTES = 8 + 8 + 4 + 4 + 2 + 1;
const BATCH_BYTES = BATCH_ROWS * ROW_BYTES;

/** Requests as columns over one buffer, so that they reach other threads without being parsed again. */
export class Batch {
  length = 0;
  readonly bytes = new Uint8Array(BATCH_BYTES);
  /** Since the trace's first request; never decreasing. */
  readonly timeMs = new Float64Array(this.bytes.buffer, 0, BATCH_ROWS);
  /** 0 for none. */
  readonly ttlMs = new Float64Array(this.bytes.buffer, 8 * BATCH_ROWS, BATCH_ROWS);
  /** Keys are numbered from 0 in order of appearance. */
  readonly key = new Uint32Array(this.bytes.buffer, 16 * BATCH_ROWS, BATCH_ROWS);
  readonly valueBytes = new Uint32Array(this.bytes.buffer, 20 * BATCH_ROWS, BATCH_ROWS);
  readonly keyBytes = new Uint16Array(this.bytes.buffer, 24 * BATCH_ROWS, BATCH_ROWS);
  readonly op = new Uint8Array(this.bytes.buffer, 26 * BATCH_ROWS, BATCH_ROWS);
}

import type { KeyGroup } from "../key-groups.ts";
import { HORIZON_MS } from "./horizon.ts";

/** A trace is cut into so many stretches of equal length. */
export const STRETCHES = 96;

/** What commands did to a group in one half of a trace. Every change takes out the key as it was, and puts in the key as it is. */
export interface Flow {
  reads: number;
  newKeys: number;
  newBytes: number;
  /** The new keys that were written after a miss. */
  refills: number;
  /** Keys that got a deadline, less those that lost it or were deleted before it. */
  mortals: number;
  /** Deadlines that were moved. */
  renewals: number;
  /** Keys times the time that they have left. */
  keyMs: number;
  /** By the step of the horizon at which they expire: bytes, and bytes times the time that they have left. */
  readonly bytes: Float64Array;
  readonly byteMs: Float64Array;
}

/** What a replay with no limit on memory shows of one group. It is plain data, which a worker can send. */
export interface Ledger extends KeyGroup {
  /** Different names, at any time. */
  keys: number;
  /** Edits that changed the weight of a collection without a TTL. */
  buildings: number;
  hasTtls: boolean;
  shortestTtlMs: number;
  longestTtlMs: number;
  /** What its keys take now: those that stay, and those that expire. */
  lastingBytes: number;
  expiringBytes: number;
  /** What edits have added to keys that expire. */
  editedBytes: number;
  /** At the start, and after each stretch. */
  readonly lastingSeries: Float64Array;
  readonly editedSeries: Float64Array;
  /** `Flow.byteMs` for each stretch. */
  readonly byteMsSeries: Float64Array;
  readonly halves: readonly [earlier: Flow, later: Flow];
  /** The bytes that are held at the end, by the step of the horizon at which they expire. */
  readonly left: Float64Array;
}

const newFlow = (): Flow => ({
  reads: 0,
  newKeys: 0,
  newBytes: 0,
  refills: 0,
  mortals: 0,
  renewals: 0,
  keyMs: 0,
  bytes: new Float64Array(HORIZON_MS.length),
  byteMs: new Float64Array(HORIZON_MS.length),
});

export const newLedger = ({ pattern, isCache }: KeyGroup): Ledger => ({
  pattern,
  isCache,
  keys: 0,
  buildings: 0,
  hasTtls: false,
  shortestTtlMs: Number.POSITIVE_INFINITY,
  longestTtlMs: 0,
  lastingBytes: 0,
  expiringBytes: 0,
  editedBytes: 0,
  lastingSeries: new Float64Array(STRETCHES + 1),
  editedSeries: new Float64Array(STRETCHES + 1),
  byteMsSeries: new Float64Array(STRETCHES),
  halves: [newFlow(), newFlow()],
  left: new Float64Array(HORIZON_MS.length),
});

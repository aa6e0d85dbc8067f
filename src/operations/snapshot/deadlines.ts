import seedrandom from "seedrandom";

/** Seconds for three days, then about minutes for eight years. */
const [SECONDS, WIDE_BINS, WIDE_BIN_MS] = [2 ** 18, 2 ** 22, 64_000];
const MAX_SAMPLE = 100_000;

/** How many keys and bytes expire in each stretch of time. Only the pages that are in use take memory. */
export class Bins {
  /** One more than the last bin in use. */
  length = 0;
  private readonly sums: Float64Array;

  constructor(
    readonly startMs: number,
    readonly widthMs: number,
    count: number,
  ) {
    this.sums = new Float64Array(2 * count);
  }

  timeOf(bin: number): number {
    return this.startMs + bin * this.widthMs;
  }

  keysIn(bin: number): number {
    return this.sums[2 * bin] ?? 0;
  }

  bytesIn(bin: number): number {
    return this.sums[2 * bin + 1] ?? 0;
  }

  /** False if the time lies beyond the last bin. */
  add(atMs: number, keys: number, bytes: number): boolean {
    const bin = Math.floor((atMs - this.startMs) / this.widthMs);
    if (2 * bin >= this.sums.length) return false;
    (this.sums[2 * bin] as number) += keys;
    (this.sums[2 * bin + 1] as number) += bytes;
    if (bin >= this.length) this.length = bin + 1;
    return true;
  }
}

export interface ExpiringKey {
  readonly deadlineMs: number;
  readonly database: number;
  readonly bytes: number;
  readonly allocations: number;
  readonly branchId: number;
}

const FIELDS = ["deadlineMs", "database", "bytes", "allocations", "branchId"] as const;

/** A server's deadlines in bounded memory: exact sums over time, and an even sample of the keys. */
export class Deadlines {
  readonly series: readonly [Bins, Bins];
  /** How many keys each one in the sample stands for. */
  scale = 1;
  /** The most that any one stood for when it was added. */
  weight = 1;
  private readonly records = new Float64Array((MAX_SAMPLE + 1) * FIELDS.length);
  private size = 0;
  private readonly random = seedrandom.alea("deadlines");

  constructor(readonly nowMs: number) {
    const seconds = new Bins(Math.floor(nowMs / 1000) * 1000, 1000, SECONDS);
    this.series = [seconds, new Bins(seconds.timeOf(SECONDS), WIDE_BIN_MS, WIDE_BINS)];
  }

  /** `weight` is how many keys it stands for. */
  add(
    deadlineMs: number,
    database: number,
    bytes: number,
    allocations: number,
    branchId: number,
    weight: number,
  ): void {
    if (weight > this.weight) this.weight = weight;
    if (deadlineMs >= this.nowMs && !this.series[0].add(deadlineMs, weight, weight * bytes))
      this.series[1].add(deadlineMs, weight, weight * bytes);
    for (let due = weight - this.random() * this.scale; due > 0; due -= this.scale) {
      this.records.set([deadlineMs, database, bytes, allocations, branchId], this.size++ * FIELDS.length);
      if (this.size > MAX_SAMPLE) this.halve();
    }
  }

  /** Soonest first. Dead keys are in it too. */
  sample(): ExpiringKey[] {
    const keys = Array.from({ length: this.size }, (_, index) => {
      const field = (offset: number): number => this.records[index * FIELDS.length + offset] as number;
      return {
        deadlineMs: field(0),
        database: field(1),
        bytes: field(2),
        allocations: field(3),
        branchId: field(4),
      };
    });
    return keys.sort((a, b) => a.deadlineMs - b.deadlineMs);
  }

  private halve(): void {
    const { length } = FIELDS;
    let kept = 0;
    for (let index = 0; index < this.size; index++) {
      if (this.random() < 0.5) this.records.copyWithin(kept++ * length, index * length, (index + 1) * length);
    }
    this.size = kept;
    this.scale *= 2;
  }
}

/** The reads at a trace's end that missed only because the trace had not met their key before. */
export interface Novelty {
  readonly share: number;
  readonly bytesAMs: number;
  /** Of the keys that it met; Infinity if one has no TTL. */
  readonly longestTtlMs: number;
}

interface Mark {
  readonly timeMs: number;
  readonly reads: number;
  readonly keys: number;
  readonly bytes: number;
}

const LAST_SHARE = 1 / 4;
/** The trace's length is not known beforehand, so the marks grow apart by this factor. */
const MARK_SPACING = 1.02;

export class NoveltyCounter {
  private readonly marks: Mark[] = [{ timeMs: 0, reads: 0, keys: 0, bytes: 0 }];
  private nextMark = 1;
  private reads = 0;
  private keys = 0;
  private bytes = 0;
  private longestTtlMs = 0;

  /** To be called before `noteNewKey`. */
  noteRead(timeMs: number): void {
    const { reads, keys, bytes } = this;
    if (this.reads++ < this.nextMark) return;
    this.marks.push({ timeMs, reads, keys, bytes });
    this.nextMark = MARK_SPACING * this.reads;
  }

  /** A key that was first met by a miss, and then written. One that would have expired since the trace began misses in any cache. */
  noteNewKey(timeMs: number, bytes: number, ttlMs: number): void {
    if (ttlMs > 0 && ttlMs < timeMs) return;
    this.keys++;
    this.bytes += bytes;
    this.longestTtlMs = Math.max(this.longestTtlMs, ttlMs || Number.POSITIVE_INFINITY);
  }

  finish(endMs: number): Novelty {
    const from = this.marks.findLast(({ reads }) => reads <= (1 - LAST_SHARE) * this.reads) as Mark;
    return {
      share: (this.keys - from.keys) / Math.max(this.reads - from.reads, 1),
      bytesAMs: (this.bytes - from.bytes) / Math.max(endMs - from.timeMs, 1),
      longestTtlMs: this.longestTtlMs,
    };
  }
}

import type { Server } from "../server.ts";
import type { TableBudget } from "../storage/table.ts";
import { BUCKET_BYTES } from "./model.ts";

const MAX_LOAD_BEFORE_FORCED_GROWTH = 1.618;

/** The running total behind `used_memory`. */
export class Memory implements TableBudget {
  /** What the server uses while it holds nothing. */
  baselineBytes: number;
  peakBytes = 0;
  private allocatedBytes = 0;

  constructor(private readonly server: Server) {
    this.baselineBytes = server.profile.emptyServerBytes;
  }

  get usedBytes(): number {
    return this.baselineBytes + this.allocatedBytes;
  }

  /** Negative for memory that is given back. */
  add(bytes: number): void {
    this.allocatedBytes += bytes;
  }

  notePeak(): void {
    if (this.usedBytes > this.peakBytes) this.peakBytes = this.usedBytes;
  }

  isOverLimit(extraBytes = 0): boolean {
    const { maxmemory } = this.server.settings;
    return maxmemory > 0 && this.usedBytes + extraBytes > maxmemory;
  }

  mayGrow(buckets: number, load: number): boolean {
    return load > MAX_LOAD_BEFORE_FORCED_GROWTH || !this.isOverLimit(buckets * BUCKET_BYTES);
  }

  shouldShrink(fill: number, buckets: number): boolean {
    const { shrinkBelowFill, shrinkNeedsRoom } = this.server.profile.tables;
    // Bucket counts are powers of two, so a fill can equal an eighth, which shrinks, but never a tenth.
    return fill <= shrinkBelowFill && !(shrinkNeedsRoom && this.isOverLimit(buckets * BUCKET_BYTES));
  }

  bucketsChanged(added: number): void {
    this.add(added * BUCKET_BYTES);
  }
}

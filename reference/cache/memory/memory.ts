import type { Settings } from "../../profiles/settings.ts";
import type { TableBudget } from "../tables/key-table.ts";

/**
 * The running total behind `used_memory`.
 * In Redis: `zmalloc_used_memory` (zmalloc.c), which `getMaxmemoryState` (evict.c) holds against the limit.
 */
export class Memory implements TableBudget {
  usedBytes: number;
  peakBytes = 0;

  /** `baselineBytes` is what the server uses while it holds nothing. */
  constructor(
    private readonly settings: Settings,
    readonly baselineBytes: number,
  ) {
    this.usedBytes = baselineBytes;
  }

  add(bytes: number): void {
    this.usedBytes += bytes;
  }

  notePeak(): void {
    if (this.usedBytes > this.peakBytes) this.peakBytes = this.usedBytes;
  }

  hasRoomFor(bytes: number): boolean {
    const { maxmemory } = this.settings;
    return maxmemory === 0 || this.usedBytes + bytes <= maxmemory;
  }
}

import type { Slice } from "../../../reference/tools.ts";

const MAX_HASHES = 4096;

/** The lowest hashes of a server's key names, which are enough to tell whether another server has the same keys. */
export class NameSketch {
  private hashes = new Set<number>();
  private limit = 2 ** 32;

  add({ bytes, start, end }: Slice): void {
    let hash = 0;
    for (let at = start; at < end; at++) {
      hash = Math.imul(hash ^ (bytes[at] as number), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    if (hash >>> 0 >= this.limit || this.hashes.add(hash >>> 0).size <= MAX_HASHES) return;
    this.limit /= 2;
    this.hashes = new Set(this.below(this.limit));
  }

  /** The share of all their names that both have. */
  overlapWith(other: NameSketch): number {
    const limit = Math.min(this.limit, other.limit);
    const [own, others] = [this.below(limit), other.below(limit)];
    const shared = own.filter((hash) => other.hashes.has(hash)).length;
    return shared / Math.max(own.length + others.length - shared, 1);
  }

  private below(limit: number): number[] {
    return [...this.hashes].filter((hash) => hash < limit);
  }
}

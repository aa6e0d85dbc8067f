import { DRIFT, JUMP_MS } from "./operation.ts";

/**
 * Deadlines follow the wall clock, and intervals the monotonic one. The function that this gives back tells
 * whether the two have parted since an earlier call, as when the time is set or the machine sleeps.
 */
export function watchWallClock(wall = Date.now, monotonic = (): number => performance.now()): () => boolean {
  let [leastMs, mostMs, lastMs] = [-Infinity, Infinity, monotonic()];
  return () => {
    // Each call bounds the offset between them. A stall between the readings only loosens that bound.
    const [beforeMs, wallMs, afterMs] = [monotonic(), wall(), monotonic()];
    const driftMs = DRIFT * (afterMs - lastMs);
    leastMs = Math.max(leastMs - driftMs, wallMs - afterMs);
    mostMs = Math.min(mostMs + driftMs, wallMs + 1 - beforeMs);
    lastMs = beforeMs;
    return leastMs - mostMs > JUMP_MS;
  };
}

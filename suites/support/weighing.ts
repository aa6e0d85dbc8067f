import type { Argument, Session } from "../../src/core/index.ts";
import { KeyGroup, writeInTurn } from "./key-group.ts";
import { usedBytes } from "./memory-pressure.ts";

export const TWO_TICKS_MS = 250;

/** Writes the keys, with a TTL if `lifetime` has SET's options for one. */
const write = (redis: Session, group: KeyGroup, value: string, lifetime: Argument[]): Promise<void> =>
  lifetime.length > 0 ? writeInTurn(redis, value, [group, () => lifetime]) : group.write(redis, value);

/**
 * Gets one-off changes of used memory out of the way: the first use of a command allocates its latency
 * histogram, and a new client's reply buffer shrinks within its first ticks.
 */
export async function settle(redis: Session): Promise<void> {
  const group = new KeyGroup("warm-up", 1);
  await write(redis, group, "value", []);
  await write(redis, group, "value", ["EX", 1000]);
  await redis.sendAll([["APPEND", "key", "value"], ["GET", "key"], ["EXISTS", "key"], ["DBSIZE"]]);
  await redis.flush();
  await usedBytes(redis);
  await redis.waitUntil((await redis.time()) + TWO_TICKS_MS);
  await usedBytes(redis);
}

/** The growth of `used_memory` for each key, when the group is written to an empty server. */
export async function bytesPerKey(
  redis: Session,
  group: KeyGroup,
  value: string,
  lifetime: Argument[] = [],
): Promise<number> {
  redis.beginCase();
  await redis.flush();
  const emptyBytes = await usedBytes(redis);
  await write(redis, group, value, lifetime);
  // A table that is growing counts twice until a tick has finished moving it.
  await redis.waitUntil((await redis.time()) + TWO_TICKS_MS);
  return ((await usedBytes(redis)) - emptyBytes) / group.size;
}

/** Lengths of a string, each with the block that Redis's own build of jemalloc gives it and its header. */
const USUAL_BLOCKS = [
  [34, 40],
  [50, 56],
  [58, 64],
  [8300, 10_240],
] as const;

/** Measured, because a build can say jemalloc and use the system's, whose smallest step is 16 bytes and not 8. */
export async function hasUsualSizeClasses(redis: Session): Promise<boolean> {
  const overheads = new Set<number>();
  for (const [length, blockBytes] of USUAL_BLOCKS) {
    // SETRANGE gives even a short string a block of its own.
    await redis.send("SETRANGE", "key", length - 1, "x");
    overheads.add((await redis.count("MEMORY", "USAGE", "key")) - blockBytes);
    await redis.send("DEL", "key");
  }
  return overheads.size === 1;
}

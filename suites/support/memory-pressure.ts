import { repeat, type Session } from "../../src/core/index.ts";

const MAX_STEPS = 40;
const MAX_POLLS = 1000;
const ATTEMPTS = 200;
const TOLERANCE = 0.01;

export const usedBytes = async (redis: Session): Promise<number> =>
  (await redis.info("memory")).number("used_memory");

/** Used memory, for a limit that is set by it. Where that figure does not follow the data, the case says nothing. */
export function trustedUsedBytes(redis: Session): Promise<number> {
  redis.relyOn("weighing");
  return usedBytes(redis);
}

/** Sets maxmemory and waits for eviction to end. Returns the keys left in the selected database. */
export async function limitMemory(redis: Session, maxmemory: number | string): Promise<number> {
  await redis.configure({ maxmemory });
  let held = await redis.count("DBSIZE");
  for (let poll = 0; poll < MAX_POLLS; poll++) {
    await redis.wait(1);
    const before = held;
    held = await redis.count("DBSIZE");
    if (held === before) break;
  }
  return held;
}

/**
 * For a limit that cannot be met. Redis 8.8 gives up when a sample of a nearly empty table finds no key,
 * and tries again at the next command: this sends enough of them for the last key to be found.
 */
export async function evictAllThatMayGo(redis: Session): Promise<void> {
  await redis.sendAll(repeat(ATTEMPTS, () => ["PING"]));
}

/**
 * Lowers maxmemory in shrinking steps until `victims` keys (to within 1%) have left the selected database,
 * then lifts the limit. Steering by the count keeps the pressure the same whatever a server's overhead
 * per key and its buffers weigh. Returns the number that went.
 */
export async function evictKeys(redis: Session, victims: number, valueBytes: number): Promise<number> {
  redis.relyOn("evicting");
  const heldAtStart = await redis.count("DBSIZE");
  let evicted = 0;
  let limit = Number.POSITIVE_INFINITY;
  for (let step = 0; step < MAX_STEPS && evicted < victims * (1 - TOLERANCE); step++) {
    // A key frees at least its value, so this step cannot go too far.
    limit = Math.max(1, Math.min(limit, await trustedUsedBytes(redis)) - (victims - evicted) * valueBytes);
    evicted = heldAtStart - (await limitMemory(redis, limit));
  }
  await redis.configure({ maxmemory: 0 });
  // The command that lifts the limit can itself cost a key.
  return heldAtStart - (await redis.count("DBSIZE"));
}

/** The LRU clock has one-second steps and is read once a tick: after this, every key is older than the next. */
export async function waitForLruClock(redis: Session): Promise<void> {
  await redis.waitUntil((await redis.time()) + 1150);
}

/** Sets maxmemory to what is used now and `bytes` more. */
export async function leaveRoom(redis: Session, bytes: number): Promise<void> {
  await redis.configure({ maxmemory: (await trustedUsedBytes(redis)) + bytes });
}

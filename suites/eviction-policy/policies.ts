import type { Session } from "../../src/core/index.ts";

export const ALLKEYS = ["allkeys-lru", "allkeys-lfu", "allkeys-random"] as const;
export const VOLATILE = ["volatile-lru", "volatile-lfu", "volatile-random", "volatile-ttl"] as const;
export const POLICIES = ["noeviction", ...ALLKEYS, ...VOLATILE] as const;

export type Policy = (typeof POLICIES)[number];

/** Starts a case on an empty server with no limit. Decay is off, so a minute's end changes no LFU counter. */
export async function startWith(redis: Session, policy: Policy): Promise<void> {
  redis.beginCase();
  await redis.configure({ maxmemory: 0, "maxmemory-policy": policy, "lfu-decay-time": 0 });
  await redis.send("FLUSHALL", "SYNC");
  await redis.send("CONFIG", "RESETSTAT");
}

export const evictedKeys = async (redis: Session): Promise<number> =>
  (await redis.info("stats")).number("evicted_keys");

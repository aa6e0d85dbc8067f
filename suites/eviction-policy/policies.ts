import type { Bearing, Session } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";

export const ALLKEYS = ["allkeys-lru", "allkeys-lfu", "allkeys-random"] as const;
export const VOLATILE = ["volatile-lru", "volatile-lfu", "volatile-random", "volatile-ttl"] as const;
export const POLICIES = ["noeviction", ...ALLKEYS, ...VOLATILE] as const;

export type Policy = (typeof POLICIES)[number];

export const isAllkeys = (policy: Policy): boolean => ALLKEYS.some((it) => it === policy);

/** What a policy's choice between earlier and later deadlines shows. */
export const choiceByDeadline = (policy: Policy): Bearing =>
  policy === "volatile-ttl" ? { rule: rule.soonestFirst } : { rule: rule.blindToDeadlines, topic: policy };

/** Starts a case on an empty server with no limit. */
export async function startWith(redis: Session, policy: Policy): Promise<void> {
  redis.beginCase();
  await redis.configure({ maxmemory: 0, "maxmemory-policy": policy });
  // So that a minute's end changes no counter.
  if (policy.endsWith("lfu")) await redis.configure({ "lfu-decay-time": 0 });
  await redis.flush();
  await redis.send("CONFIG", "RESETSTAT");
}

export const evictedKeys = async (redis: Session): Promise<number> =>
  (await redis.info("stats")).number("evicted_keys");

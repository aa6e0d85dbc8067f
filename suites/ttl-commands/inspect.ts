import type { Client, Command, Reply, Session, Value } from "../../src/core/index.ts";

/** Long enough that no server sees the deadline pass inside the command that sets it. */
export const BRIEF_MS = 100;
export const PAST_BRIEF_MS = BRIEF_MS + 1;

/** Waits until every deadline set with `BRIEF_MS` so far has passed. */
export async function outliveBriefKeys(redis: Session): Promise<void> {
  await redis.waitUntil((await redis.time()) + PAST_BRIEF_MS);
}

/** A remaining lifetime to the minute, so that it does not depend on the machine's speed. */
export function lifetime(reply: Reply | undefined, unitMs = 1): Value {
  if (typeof reply !== "number" || reply < 0) return reply ?? null;
  return `${Math.round((reply * unitMs) / 60_000)} min`;
}

/** A lifetime of whole minutes rounds to the same one for this long. A scenario that may take longer checks the time. */
export const SAME_MINUTE_MS = 28_000;

export const sorted = (reply: Reply): Reply => (Array.isArray(reply) ? reply.toSorted() : reply);

const READ_ALL: Readonly<Record<string, (key: string) => Command>> = {
  string: (key) => ["GET", key],
  hash: (key) => ["HGETALL", key],
  list: (key) => ["LRANGE", key, 0, -1],
  set: (key) => ["SMEMBERS", key],
  stream: (key) => ["XRANGE", key, "-", "+"],
  zset: (key) => ["ZRANGE", key, 0, -1, "WITHSCORES"],
};

/** What a key holds and how long it has left; null if it is gone. */
export async function inspect(redis: Client, key: string): Promise<Value> {
  const [type = null, leftMs] = await redis.attemptAll([
    ["TYPE", key],
    ["PTTL", key],
  ]);
  if (type === "none" && leftMs === -2) return null;
  const read = READ_ALL[String(type)];
  const content = read ? await redis.attempt(...read(key)) : null;
  return { type, holds: type === "set" ? sorted(content) : content, ttl: lifetime(leftMs) };
}

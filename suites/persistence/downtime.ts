import { repeat, type Session } from "../../src/core/index.ts";

export const LIFETIME_MS = 1000;
/** Long enough for such a lifetime to end while the server is down. */
export const DOWN_MS = LIFETIME_MS + 10;
export const DYING_KEYS = 10;

/** Saves a snapshot with `DYING_KEYS` keys that are alive in it and expire within `LIFETIME_MS`. Returns their deadline. */
export async function saveDyingKeys(redis: Session): Promise<number> {
  const deadlineMs = (await redis.time()) + LIFETIME_MS;
  await redis.sendAll(repeat(DYING_KEYS, (index) => ["SET", `dying:${index}`, "value", "PXAT", deadlineMs]));
  await redis.save();
  await redis.ensureBefore(deadlineMs, "saving the snapshot");
  return deadlineMs;
}

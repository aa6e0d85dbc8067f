import { repeat, type Session } from "../../src/core/index.ts";

/** Keys live this long, and the server is down as long, so their deadline passes while it is down. */
export const DOWN_MS = 1000;
export const DYING_KEYS = 10;

/** Saves a snapshot with `DYING_KEYS` keys that are alive in it and expire within `DOWN_MS`. */
export async function saveDyingKeys(redis: Session): Promise<void> {
  const deadlineMs = (await redis.time()) + DOWN_MS;
  await redis.sendAll(repeat(DYING_KEYS, (index) => ["SET", `dying:${index}`, "value", "PXAT", deadlineMs]));
  await redis.send("SAVE");
  await redis.ensureBefore(deadlineMs, "saving the snapshot");
}

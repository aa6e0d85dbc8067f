import { repeat, type Session } from "../../src/core/index.ts";

const REHEARSAL_SHARE = 0.1;
const SAFETY_FACTOR = 2;
const MINIMUM_LEAD_MS = 200;
const HOUR_MS = 3_600_000;

/**
 * Writes keys that expire in the same millisecond, and returns that deadline. A timed rehearsal
 * decides how far ahead it lies, so a slow machine gets more time and a fast one waits less.
 */
export async function loadWithOneDeadline(redis: Session, keys: number): Promise<number> {
  const load = (count: number, deadlineMs: number): Promise<unknown> =>
    redis.sendAll(repeat(count, (index) => ["SET", `key:${index}`, "value", "PXAT", deadlineMs]));

  const startMs = await redis.time();
  await load(Math.ceil(keys * REHEARSAL_SHARE), startMs + HOUR_MS);
  const nowMs = await redis.time();
  const expectedMs = (nowMs - startMs) / REHEARSAL_SHARE;
  const deadlineMs = nowMs + MINIMUM_LEAD_MS + Math.ceil(SAFETY_FACTOR * expectedMs);
  await load(keys, deadlineMs);
  return deadlineMs;
}

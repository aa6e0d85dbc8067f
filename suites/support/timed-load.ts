import { type Command, HOUR_MS, repeat, type Session } from "../../src/core/index.ts";

const REHEARSAL_SHARE = 0.1;

export interface TimedLoad {
  readonly keys: number;
  /** The deadline lies this many times the expected loading time ahead, plus `leadMs`. */
  readonly safetyFactor: number;
  readonly leadMs: number;
  /** May put the deadline later. */
  align?(earliestMs: number): number;
  write(index: number, deadlineMs: number): Command;
}

/**
 * Writes keys against one deadline, and returns it. A timed rehearsal decides how far ahead it lies, so a
 * slow machine gets more time and a fast one waits less. The caller checks that loading ended in time.
 */
export async function loadBeforeDeadline(redis: Session, load: TimedLoad): Promise<number> {
  const write = (count: number, deadlineMs: number): Promise<unknown> =>
    redis.sendAll(repeat(count, (index) => load.write(index, deadlineMs)));

  const startMs = await redis.time();
  await write(Math.ceil(load.keys * REHEARSAL_SHARE), startMs + HOUR_MS);
  const nowMs = await redis.time();
  const expectedMs = (nowMs - startMs) / REHEARSAL_SHARE;
  const earliestMs = nowMs + load.leadMs + Math.ceil(load.safetyFactor * expectedMs);
  const deadlineMs = load.align?.(earliestMs) ?? earliestMs;
  await write(load.keys, deadlineMs);
  return deadlineMs;
}

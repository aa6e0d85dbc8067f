import type { Session } from "../../src/core/index.ts";

const POLL_MS = 20;
const POLLS = 150;
/** Redis sweeps ten times a second. What follows from a sweep is judged on a slower server too. */
export const SWEEP_PATIENCE_MS = POLLS * POLL_MS;

/** Patience counts polls, not time, so a stalled machine cannot use it up. */
export async function untilSweepShows(redis: Session, shows: () => Promise<boolean>): Promise<void> {
  for (let poll = 0; poll < POLLS && !(await shows()); poll++) await redis.wait(POLL_MS);
}

export const untilSwept = (redis: Session, keysLeft = 0): Promise<void> =>
  untilSweepShows(redis, async () => (await redis.count("DBSIZE")) <= keysLeft);

import { setTimeout as sleep } from "node:timers/promises";
import { ConnectionLost } from "../core/target.ts";

const REPLY_LIMIT_MS = 10_000;

export async function withinLimit<T>(work: Promise<T>, limitMs: number, failure: string): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new ConnectionLost(`${failure} in ${limitMs / 1000} s`)), limitMs);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}

/** One timer for a whole pipeline; ioredis's own `commandTimeout` costs one for each command. */
export const withinReplyLimit = <T>(reply: Promise<T>): Promise<T> =>
  withinLimit(reply, REPLY_LIMIT_MS, "no reply");

/** Probes until `check` holds. False if the time ran out first. */
export async function eventually(check: () => Promise<boolean>, limitMs = 30_000): Promise<boolean> {
  const giveUpAt = performance.now() + limitMs;
  for (let pauseMs = 2; !(await check()); pauseMs = Math.min(pauseMs * 1.5, 50)) {
    if (performance.now() > giveUpAt) return false;
    await sleep(pauseMs);
  }
  return true;
}

export const realClock = {
  clock: (): number => performance.now(),
  async wait(ms: number): Promise<void> {
    // Timers may fire up to a millisecond early.
    const until = performance.now() + ms;
    for (let leftMs = ms; leftMs > 0; leftMs = until - performance.now()) await sleep(Math.ceil(leftMs));
  },
};

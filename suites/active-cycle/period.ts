import { median } from "simple-statistics";
import { evidence, type Session, scenario, within } from "../../src/core/index.ts";
import { LONG_LIFETIME_MS, setKeys, TICK_MS } from "./probes.ts";

const POLL_MS = 2;
const BAITS = 7;
const RAISED_HZ = 50;

/** With these beside it, the bait is in every round but only 6% of it: too few to provoke more work. */
const LIVE_KEYS = 15;

/**
 * Lays a key that expires at once, and another as soon as it is gone. Each stays until the next
 * cycle, so the median stay is the time between cycles. A bait is given up after three ticks.
 */
async function msBetweenCycles(redis: Session): Promise<number> {
  const others = await redis.count("DBSIZE");
  const staysMs: number[] = [];
  let laidMs = await redis.time();
  for (let bait = 0; bait < BAITS; bait++) {
    await redis.send("SET", "bait", "value", "PX", 1);
    let nowMs = laidMs;
    for (let isHeld = true; isHeld && nowMs - laidMs < 3 * TICK_MS; nowMs = await redis.time()) {
      await redis.wait(POLL_MS);
      isHeld = (await redis.count("DBSIZE")) > others;
    }
    staysMs.push(nowMs - laidMs);
    laidMs = nowMs;
  }
  await redis.send("DEL", "bait");
  // The first bait was laid at an arbitrary point of the tick.
  return median(staysMs.slice(1));
}

/** A tenth of a tick: room for the poll and for timers that wake late. */
const sameTick = within(TICK_MS / 10);

export const period = scenario({
  id: "active-cycle/period",
  about: "The time between cycles on the server's own hz, from how long an expired key stays.",
  pace: "alone",
  async run(redis) {
    await setKeys(redis, "live", LIVE_KEYS, LONG_LIFETIME_MS);
    redis.record("ms between cycles", await msBetweenCycles(redis), sameTick);
  },
});

export const raisedHz = scenario({
  id: "active-cycle/raised-hz",
  about: `The default hz, and the time between cycles at hz ${RAISED_HZ}.`,
  needs: ["config", "pristine"],
  pace: "alone",
  async run(redis) {
    const setting = await redis.send("CONFIG", "GET", "hz");
    redis.record("default hz", Array.isArray(setting) ? Number(setting[1]) : null);
    await redis.configure({ hz: RAISED_HZ });
    await setKeys(redis, "live", LIVE_KEYS, LONG_LIFETIME_MS);
    redis.record("raised hz", RAISED_HZ, evidence);
    redis.record("ms between cycles", await msBetweenCycles(redis), sameTick);
  },
});

export const staleTrigger = scenario({
  id: "active-cycle/stale-trigger",
  about:
    "Every cycle finds all its keys expired but ends in time: do fast cycles then run between the ticks?",
  needs: ["info"],
  pace: "alone",
  async run(redis) {
    // The stale estimate is a moving average; the first pass lets it climb past 25%.
    await msBetweenCycles(redis);
    redis.record("stale estimate, %", (await redis.info("stats")).number("expired_stale_perc"), evidence);
    redis.record("ms between cycles", await msBetweenCycles(redis), sameTick);
  },
});

import { median, quantile } from "simple-statistics";
import { type Session, scenario, weakly, within } from "../../src/core/index.ts";
import { CYCLES_IN_TIME } from "../rules/expiry.ts";
import { rule } from "../rules/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";
import { LONG_LIFETIME_MS, setKeys, TICK_MS } from "./probes.ts";

const POLL_MS = 2;
/** A poll is two round trips, and a cycle is timed to within one poll. */
const NEAR_MS = 2;
const GAPS = 8;
const RAISED_GAPS = 30;
const RAISED_HZ = 50;
const DOUBLED_HZ = 20;

interface Mix {
  readonly live: number;
  readonly expired: number;
}

/** Enough for nearly every cycle to find one, and well below the 25% said to start fast cycles. */
const FEW_EXPIRED: Mix = { live: 840, expired: 160 };
const MOSTLY_EXPIRED: Mix = { live: 4, expired: 36 };

/**
 * Writes keys that expire at once, and again as soon as any is gone, so they wait for the next cycle
 * each time. A wait is given up after three ticks.
 */
async function msBetweenCycles(redis: Session, { live, expired }: Mix, gaps = GAPS): Promise<number> {
  redis.relyOn("holding");
  await setKeys(redis, "live", live, LONG_LIFETIME_MS);
  const waitsMs: number[] = [];
  const writesMs: number[] = [];
  let nowMs = await redis.time();
  while (waitsMs.length <= gaps) {
    const writtenMs = nowMs;
    const startMs = redis.clock();
    await setKeys(redis, "due", expired, 1);
    writesMs.push(redis.clock() - startMs);
    for (let isUntouched = true; isUntouched && nowMs - writtenMs < 3 * TICK_MS; nowMs = await redis.time()) {
      await redis.wait(POLL_MS);
      isUntouched = (await redis.count("DBSIZE")) === live + expired;
    }
    waitsMs.push(nowMs - writtenMs);
  }
  if (median(writesMs) > TICK_MS / 2)
    redis.stalled("writing the keys takes too much of a tick to time the cycle");
  // The first wait began in mid-tick. A cycle that finds nothing doubles a wait, hence a low quantile.
  return quantile(waitsMs.slice(1), 1 / 3);
}

/** A tenth of a tick: room for the poll and for timers that wake late. */
const sameTick = within(TICK_MS / 10);

export const period = scenario<"ms between cycles">({
  id: "active-cycle/period",
  about: "The time between cycles on the server's own hz, from how long expired keys stay.",
  rules: [rule.cyclePeriod],
  pace: "alone",
  assumes: USUAL_CYCLE,
  maxRoundTripMs: NEAR_MS,
  async run(redis) {
    redis.record(
      weakly(rule.cyclePeriod),
      "ms between cycles",
      await msBetweenCycles(redis, FEW_EXPIRED),
      sameTick,
    );
  },
});

export const doubledHz = scenario<"ms between cycles">({
  id: "active-cycle/doubled-hz",
  about: `The time between cycles at hz ${DOUBLED_HZ}, which a running server can show too.`,
  rules: [rule.cyclePeriod],
  needs: ["config"],
  pace: "alone",
  assumes: USUAL_CYCLE,
  maxRoundTripMs: NEAR_MS,
  async run(redis) {
    await redis.configure({ hz: DOUBLED_HZ });
    redis.record(rule.cyclePeriod, "ms between cycles", await msBetweenCycles(redis, FEW_EXPIRED), sameTick);
  },
});

export const raisedHz = scenario<"default hz" | "raised hz" | "ms between cycles">({
  id: "active-cycle/raised-hz",
  about: `The default hz, and the time between cycles at hz ${RAISED_HZ}.`,
  rules: [rule.cyclePeriod, rule.defaultSettings],
  needs: ["config", "pristine"],
  pace: "alone",
  maxRoundTripMs: NEAR_MS,
  async run(redis) {
    const setting = await redis.send("CONFIG", "GET", "hz");
    redis.record(
      weakly(rule.defaultSettings, "hz"),
      "default hz",
      Array.isArray(setting) ? Number(setting[1]) : null,
    );
    await redis.configure({ hz: RAISED_HZ });
    redis.note("raised hz", RAISED_HZ);
    // Two polls.
    redis.record(
      rule.cyclePeriod,
      "ms between cycles",
      await msBetweenCycles(redis, FEW_EXPIRED, RAISED_GAPS),
      within(2 * POLL_MS),
    );
  },
});

export const staleTrigger = scenario<"stale estimate, %" | `ms between cycles${"" | " with few expired"}`>({
  id: "active-cycle/stale-trigger",
  about:
    "Every cycle finds 90% of the keys expired but ends in time: do fast cycles then run between the ticks?",
  rules: [rule.cyclePeriod, rule.fastCycle],
  needs: ["info"],
  pace: "alone",
  assumes: USUAL_CYCLE,
  maxRoundTripMs: NEAR_MS,
  async run(redis) {
    const control = "ms between cycles with few expired";
    redis.record(weakly(rule.cyclePeriod), control, await msBetweenCycles(redis, FEW_EXPIRED), sameTick);

    redis.beginCase();
    await redis.flush();
    // The stale estimate is a moving average; the first pass lets it climb past 25%.
    await msBetweenCycles(redis, MOSTLY_EXPIRED);
    redis.note("stale estimate, %", (await redis.info("stats")).number("expired_stale_perc"));
    const under = { ...weakly(rule.fastCycle, CYCLES_IN_TIME), control };
    redis.record(under, "ms between cycles", await msBetweenCycles(redis, MOSTLY_EXPIRED), sameTick);
  },
});

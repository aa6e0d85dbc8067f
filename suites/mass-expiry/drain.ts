import { figure, type Scenario, type Session, scenario, weakly, within } from "../../src/core/index.ts";
import { LIVE_KEYS } from "../rules/expiry.ts";
import { rule } from "../rules/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";
import { type CYCLE_COUNT, isCycleCounted } from "../support/cycle-count.ts";
import { noteFigures } from "../support/figures.ts";
import { awaitCycle } from "../support/next-cycle.ts";
import { loadBeforeDeadline } from "../support/timed-load.ts";

const POLL_MS = 10;
const TICK_MS = 100;
const CYCLE_SHARE_OF_TICK = 0.25;
const CURVE_POINTS = 100;

/** A tick until the cursor has wrapped, from 7.4, and some slack. */
const IDLE_ALLOWANCE_MS = 1.5 * TICK_MS;
/** A server with the same rate of ticks may be anywhere in one when the deadline comes. */
const FIRST_WAIT_MARGIN_MS = 1.2 * TICK_MS;
/** Fewer keys go in so few cycles that a server which gives them less of its time is not seen. */
const TELLING_KEYS = 150_000;
/** No machine removes this many in under a millisecond, which is the unit of INFO's count. */
const COUNTABLE_KEYS = 50_000;

interface Sample {
  readonly afterMs: number;
  readonly held: number;
  readonly cycleMs: number;
}

async function sample(redis: Session, deadlineMs: number): Promise<Sample> {
  const held = await redis.count("DBSIZE");
  const cycleMs = (await redis.info("stats")).number("expire_cycle_cpu_milliseconds");
  return { afterMs: (await redis.time()) - deadlineMs, held, cycleMs };
}

/** Samples from the deadline until no key is held or the limit has passed. */
async function watch(redis: Session, deadlineMs: number, limitMs: number): Promise<Sample[]> {
  await redis.waitUntil(deadlineMs - POLL_MS);
  let last = await sample(redis, deadlineMs);
  const samples = [last];
  while (last.held > 0 && last.afterMs < limitMs) {
    await redis.wait(POLL_MS);
    const next = await sample(redis, deadlineMs);
    const unexplainedMs = next.afterMs - last.afterMs - (next.cycleMs - last.cycleMs);
    if (unexplainedMs > TICK_MS) redis.stalled(`${unexplainedMs} ms passed between two samples`);
    samples.push(next);
    last = next;
  }
  return samples;
}

/** Moves a deadline to just after a tick, so that a server with slow ticks cannot be lucky. */
async function afterATick(redis: Session): Promise<(earliestMs: number) => number> {
  const firstMs = await awaitCycle(redis);
  const lastMs = await awaitCycle(redis);
  const periodMs = Math.max(1, lastMs - firstMs);
  return (earliestMs) =>
    Math.round(lastMs + (Math.ceil((earliestMs - lastMs) / periodMs - 0.15) + 0.15) * periodMs);
}

/** The corners of the curve, thinned evenly if there are too many. */
function curve(samples: readonly Sample[], keys: number): number[][] {
  const corners = samples.filter(
    ({ held }, index) => held !== samples[index - 1]?.held || held !== samples[index + 1]?.held,
  );
  const step = Math.ceil(corners.length / CURVE_POINTS);
  return corners
    .filter((_, index) => index % step === 0 || index === corners.length - 1)
    .map(({ afterMs, held }) => [afterMs, Number(((100 * held) / keys).toPrecision(4))]);
}

type Observed =
  | "keys held before the deadline"
  | "keys held at the end"
  | "expired_keys"
  | typeof CYCLE_COUNT
  | "ms until the first keys went"
  | "the cycle worked a quarter of the time from then until 95% were gone"
  | "ms until 95% were gone"
  | "ms until the end"
  | "keys a second"
  | "cycles that ran out of time"
  | `cycle's share of time ${"before the deadline" | "until 95% were gone"}`
  | "drain curve";

function drain(name: string, keys: number, limitMs: number, trials = 1): Scenario<Observed> {
  return scenario<Observed>({
    id: `mass-expiry/${name}`,
    about: `${figure(keys)} keys share one deadline and nobody reads them; DBSIZE is watched for up to ${limitMs / 1000} s.`,
    rules: [
      rule.stormDrains,
      rule.cyclePeriod,
      rule.expiredCounter,
      ...(keys < COUNTABLE_KEYS ? [] : [rule.infoFields]),
    ],
    needs: ["info"],
    trials,
    pace: "alone",
    featured: ["ms until 95% were gone", "keys held at the end"],
    charts: [
      {
        title: `${figure(keys)} keys, still held after their shared deadline`,
        x: { label: "ms after the deadline" },
        y: { label: "% of the keys" },
        lines: [{ label: `${figure(keys)} keys`, curve: "drain curve" }],
      },
    ],
    assumes: [...USUAL_CYCLE, "maxmemory"],
    maxRoundTripMs: POLL_MS,
    async run(redis) {
      redis.relyOn("holding");
      redis.relyOn("sweeping");
      const align = await afterATick(redis);
      const start = await redis.info("stats");
      const deadlineMs = await loadBeforeDeadline(redis, {
        keys,
        align,
        safetyFactor: 2,
        leadMs: 2 * TICK_MS,
        write: (index, atMs) => ["SET", `key:${index}`, "value", "PXAT", atMs],
      });
      const loaded = await sample(redis, deadlineMs);
      await redis.ensureBefore(deadlineMs - TICK_MS, "loading the keys");

      const samples = await watch(redis, deadlineMs, limitMs);
      const [first = loaded] = samples;
      const last = samples.at(-1) ?? loaded;
      if (first.afterMs > TICK_MS / 2) redis.stalled(`the watch began ${first.afterMs} ms late`);
      const drained = samples.find(({ held }) => held <= 0.05 * keys);
      const mostGone = drained ?? last;
      const workMs = mostGone.cycleMs - loaded.cycleMs;
      const end = await redis.info("stats");
      const growth = (field: string): number => end.number(field) - start.number(field);

      const draining = { rule: rule.stormDrains, isWeak: keys < TELLING_KEYS };
      redis.record(weakly(rule.stormDrains, LIVE_KEYS), "keys held before the deadline", loaded.held);
      redis.record(draining, "keys held at the end", last.held);
      redis.record(
        { ...weakly(rule.expiredCounter, "keys that the cycle removes"), control: "keys held at the end" },
        "expired_keys",
        growth("expired_keys"),
      );
      const untouched = samples.filter(({ held }) => held === loaded.held);
      const [beforeLast = first, lastWhole = first] = untouched.slice(-2);
      if (lastWhole.afterMs - beforeLast.afterMs > TICK_MS / 2)
        redis.stalled("the poll before the first removal was late");
      redis.record(
        weakly(rule.cyclePeriod),
        "ms until the first keys went",
        Math.max(0, lastWhole.afterMs),
        within(FIRST_WAIT_MARGIN_MS),
      );
      const needsNoCount = keys < COUNTABLE_KEYS || !drained;
      // A slower machine needs more ticks for the same keys, so it is the share that is compared.
      if (needsNoCount || isCycleCounted(redis, workMs))
        redis.record(
          { ...draining, control: "ms until the first keys went" },
          "the cycle worked a quarter of the time from then until 95% were gone",
          mostGone.afterMs - lastWhole.afterMs <= workMs / CYCLE_SHARE_OF_TICK + IDLE_ALLOWANCE_MS,
        );
      const spanMs = Math.max(1, last.afterMs);
      noteFigures(redis, {
        "ms until 95% were gone": mostGone.afterMs,
        "ms until the end": last.afterMs,
        "keys a second": Math.round((1000 * (loaded.held - last.held)) / spanMs),
        "cycles that ran out of time": growth("expired_time_cap_reached_count"),
        "cycle's share of time before the deadline":
          (first.cycleMs - loaded.cycleMs) / Math.max(1, first.afterMs - loaded.afterMs),
        "cycle's share of time until 95% were gone": workMs / Math.max(1, mostGone.afterMs),
        "drain curve": curve(samples, keys),
      });
    },
  });
}

export const drain1k = drain("1k-keys", 1000, 3000);
export const drain10k = drain("10k-keys", 10_000, 5000);
/** An article's rate is judged on it, so it has trials for a median. */
export const drain50k = drain("50k-keys", 50_000, 10_000, 5);
export const drain150k = drain("150k-keys", 150_000, 30_000);

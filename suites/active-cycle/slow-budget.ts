import { type Session, scenario, within } from "../../src/core/index.ts";
import { awaitTick, pauseCycle, resumeCycle, setKeys, TICK_MS } from "./probes.ts";

const CYCLES = 3;
const LARGEST_BACKLOG = 800_000;

/** LATENCY counts whole milliseconds, and the cycle reads the clock only every 16th round. */
const sameBudget = within(2);

async function longestCycleInOneTick(redis: Session, tickMs: number): Promise<number> {
  await redis.send("LATENCY", "RESET");
  await resumeCycle(redis);
  await awaitTick(redis, tickMs);
  await pauseCycle(redis);
  const events = await redis.send("LATENCY", "LATEST");
  const event =
    Array.isArray(events) && events.find((row) => Array.isArray(row) && row[0] === "expire-cycle");
  return event ? Number(event[3]) : 0;
}

/**
 * How long a cycle lasts when it has more work than time: the shortest of three, since a busy machine
 * can only lengthen one. A backlog is never topped up, because from 7.4 a wrapping cursor ends a cycle
 * early; it is replaced, by a larger one if it did not outlast a single cycle.
 */
async function budgetMs(redis: Session, tickMs: number, firstBacklog: number): Promise<number> {
  const lengthsMs: number[] = [];
  for (let backlog = firstBacklog; lengthsMs.length < CYCLES; ) {
    await redis.send("FLUSHALL");
    await setKeys(redis, "due", backlog, 1);
    const measuredBefore = lengthsMs.length;
    for (let hasWork = true; hasWork && lengthsMs.length < CYCLES; ) {
      const lengthMs = await longestCycleInOneTick(redis, tickMs);
      hasWork = (await redis.count("DBSIZE")) > backlog / 8;
      if (hasWork || lengthMs > tickMs / 2 || backlog >= LARGEST_BACKLOG) lengthsMs.push(lengthMs);
    }
    if (lengthsMs.length === measuredBefore) backlog *= 2;
  }
  return Math.min(...lengthsMs);
}

export default scenario({
  id: "active-cycle/slow-budget",
  about:
    "The length of a cycle that has more expired keys than time, from LATENCY: by default, at hz 50, and with effort 10 too.",
  needs: ["debug", "config"],
  settings: { "latency-monitor-threshold": 1 },
  pace: "alone",
  async run(redis) {
    await pauseCycle(redis);
    redis.record("ms of a cycle", await budgetMs(redis, TICK_MS, 100_000), sameBudget);

    await redis.configure({ hz: 50 });
    await redis.wait(TICK_MS);
    redis.record("ms of a cycle at hz 50", await budgetMs(redis, 20, 30_000), sameBudget);

    await redis.configure({ "active-expire-effort": 10 });
    redis.record("ms of a cycle at hz 50 and effort 10", await budgetMs(redis, 20, 50_000), sameBudget);
  },
});

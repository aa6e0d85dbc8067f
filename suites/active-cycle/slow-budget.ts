import { median } from "simple-statistics";
import { type Session, scenario, within } from "../../src/core/index.ts";
import { pauseCycle, resumeCycle, TICK_MS, topUpBacklog } from "./probes.ts";

const CYCLES = 3;
const FIRST_BACKLOG = 40_000;
const LARGEST_BACKLOG = 640_000;

/** LATENCY counts whole milliseconds, and the cycle reads the clock only every 16th round. */
const sameBudget = within(2);

async function longestCycleInOneTick(redis: Session, tickMs: number): Promise<number> {
  await redis.send("LATENCY", "RESET");
  await resumeCycle(redis);
  await redis.wait(1.1 * tickMs + 2);
  await pauseCycle(redis);
  const events = await redis.send("LATENCY", "LATEST");
  const event =
    Array.isArray(events) && events.find((row) => Array.isArray(row) && row[0] === "expire-cycle");
  return event ? Number(event[3]) : 0;
}

/** How long a cycle lasts when it has more work than time. The backlog grows until that is so. */
async function budgetMs(redis: Session, tickMs: number): Promise<number> {
  const lengthsMs: number[] = [];
  let backlog = FIRST_BACKLOG;
  while (lengthsMs.length < CYCLES) {
    await topUpBacklog(redis, backlog);
    const lengthMs = await longestCycleInOneTick(redis, tickMs);
    const ranOutOfKeys = (await redis.count("DBSIZE")) < backlog / 20;
    if (ranOutOfKeys && lengthMs < tickMs / 2 && backlog < LARGEST_BACKLOG) backlog *= 2;
    else lengthsMs.push(lengthMs);
  }
  return median(lengthsMs);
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
    redis.record("ms of a cycle", await budgetMs(redis, TICK_MS), sameBudget);

    await redis.configure({ hz: 50 });
    await redis.wait(TICK_MS);
    redis.record("ms of a cycle at hz 50", await budgetMs(redis, 20), sameBudget);

    await redis.configure({ "active-expire-effort": 10 });
    redis.record("ms of a cycle at hz 50 and effort 10", await budgetMs(redis, 20), sameBudget);
  },
});

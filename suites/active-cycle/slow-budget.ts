import { type Session, scenario, weakly, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { longestEventMs } from "../support/latency.ts";
import { cpuMs } from "../support/server-cpu.ts";
import { awaitTick, pauseCycle, resumeCycle, setKeys, TICK_MS } from "./probes.ts";

const FEWEST_CYCLES = 3;
const MOST_CYCLES = 9;
const LARGEST_BACKLOG = 800_000;

/** LATENCY counts whole milliseconds, and the cycle reads the clock only every 16th round. */
const sameBudget = within(2);

interface Cycle {
  readonly lengthMs: number;
  /** The machine took the CPU away from the server during it, which may have lengthened it. */
  readonly wasInterrupted: boolean;
}

/** Grows when cycles take time during which the server does not run. */
async function cycleMsOffCpu(redis: Session): Promise<number> {
  const info = await redis.info();
  return info.number("expire_cycle_cpu_milliseconds") - cpuMs(info);
}

async function longestCycleInOneTick(redis: Session, tickMs: number): Promise<Cycle> {
  await redis.send("LATENCY", "RESET");
  const offCpuMs = await cycleMsOffCpu(redis);
  await resumeCycle(redis);
  await awaitTick(redis, tickMs);
  await pauseCycle(redis);
  const wasInterrupted = (await cycleMsOffCpu(redis)) - offCpuMs > 1;
  return { lengthMs: await longestEventMs(redis, "expire-cycle"), wasInterrupted };
}

/**
 * Cycles that have more work than time. A backlog is never topped up, because from 7.4 a wrapping cursor
 * ends a cycle early; it is replaced, by a larger one if it did not outlast a single cycle.
 */
async function* busyCycles(redis: Session, tickMs: number, firstBacklog: number): AsyncGenerator<Cycle> {
  for (let backlog = firstBacklog; ; ) {
    await redis.flush();
    await setKeys(redis, "due", backlog, 1);
    let wasEnough = false;
    for (let hasWork = true; hasWork; ) {
      const cycle = await longestCycleInOneTick(redis, tickMs);
      hasWork = (await redis.count("DBSIZE")) > backlog / 8;
      if (hasWork || cycle.lengthMs > tickMs / 2 || backlog >= LARGEST_BACKLOG) {
        wasEnough = true;
        yield cycle;
      }
    }
    if (!wasEnough) backlog *= 2;
  }
}

/**
 * The shortest of several busy cycles, since a busy machine can only lengthen one. It is trusted once
 * a cycle ran uninterrupted. A scheduler's ticks can lengthen a few cycles alike, so that it recurs counts only at the end.
 */
async function budgetMs(redis: Session, tickMs: number, firstBacklog: number): Promise<number> {
  const lengthsMs: number[] = [];
  let wasOneUninterrupted = false;
  for await (const { lengthMs, wasInterrupted } of busyCycles(redis, tickMs, firstBacklog)) {
    lengthsMs.push(lengthMs);
    wasOneUninterrupted ||= !wasInterrupted;
    const shortestMs = Math.min(...lengthsMs);
    const recurs = lengthsMs.filter((ms) => ms === shortestMs).length >= FEWEST_CYCLES;
    const isLast = lengthsMs.length === MOST_CYCLES;
    if ((wasOneUninterrupted && lengthsMs.length >= FEWEST_CYCLES) || (isLast && recurs)) return shortestMs;
    if (isLast) break;
  }
  return redis.stalled(`the machine interrupted ${MOST_CYCLES} cycles in a row`);
}

type Observed = "ms of a cycle" | "ms of a cycle at hz 50" | "ms of a cycle at hz 50 and effort 10";

export default scenario<Observed>({
  id: "active-cycle/slow-budget",
  about:
    "The length of a cycle that has more expired keys than time, from LATENCY: by default, at hz 50, and with effort 10 too.",
  rules: [rule.cycleBudget, rule.cycleEffort],
  needs: ["debug", "config", "info", "holding"],
  settings: { "latency-monitor-threshold": 1 },
  pace: "alone",
  // The cycle has to be paused again before a second tick at hz 50.
  maxRoundTripMs: 4,
  async run(redis) {
    await pauseCycle(redis);
    redis.record(
      weakly(rule.cycleBudget),
      "ms of a cycle",
      await budgetMs(redis, TICK_MS, 100_000),
      sameBudget,
    );

    await redis.configure({ hz: 50 });
    await redis.wait(TICK_MS);
    redis.record(rule.cycleBudget, "ms of a cycle at hz 50", await budgetMs(redis, 20, 30_000), sameBudget);

    await redis.configure({ "active-expire-effort": 10 });
    const under = { ...weakly(rule.cycleEffort, "the time limit"), control: "ms of a cycle at hz 50" };
    redis.record(
      under,
      "ms of a cycle at hz 50 and effort 10",
      await budgetMs(redis, 20, 50_000),
      sameBudget,
    );
  },
});

import { mean } from "simple-statistics";
import { figure, repeat, type Scenario, type Session, scenario } from "../../src/core/index.ts";
import { noteFigures } from "../support/figures.ts";
import { longestEventMs } from "../support/latency.ts";
import { usedBytes } from "../support/memory-pressure.ts";
import { loadBeforeDeadline } from "../support/timed-load.ts";
import { cycleMs, latencyMs, type Sample, sendOnSchedule, type Traffic } from "../support/traffic.ts";

export const MANY_KEYS = 100_000;
export const FEW_KEYS = 10_000;
const WARM_UP_KEYS = 10_000;
export const WATCH_MS = 600;

/** As long as Redis's own cycle may hold up a request. */
export const HELD_UP_MS = 25;
const CALM_MS = 60;
const STRATEGY = "keyfall-expiry-strategy";

type Strategy = "redis" | "timers" | "lazy" | "periodic";

type Observed =
  | "bytes per key"
  | "ms spent expiring"
  | "longest pause, ms"
  | "p50 latency, ms"
  | "share of requests held up"
  | "dead bytes over time"
  | "mean share of keys dead and held"
  | "longest burst of expiring, ms";

function noteCost(
  redis: Session<Observed>,
  { requests, samples }: Traffic,
  keys: number,
  bytesPerKey: number,
): void {
  const during = requests.filter(({ dueMs }) => dueMs >= 0);
  const afterDeadline = samples.filter(({ atMs }) => atMs > 2);
  const deadKeys = ({ info }: Sample): number => keys - info.number("expired_keys");
  const spentMs = samples.map(({ info }) => cycleMs(info));
  noteFigures(redis, {
    "ms spent expiring": Math.max(...spentMs) - Math.min(...spentMs),
    "longest pause, ms": latencyMs(during, 1),
    "p50 latency, ms": latencyMs(during, 0.5),
    "share of requests held up":
      during.filter((request) => request.latencyMs > HELD_UP_MS).length / during.length,
    "dead bytes over time": [
      [0, Math.round(keys * bytesPerKey)],
      ...afterDeadline.map((sample) => [Math.round(sample.atMs), Math.round(deadKeys(sample) * bytesPerKey)]),
    ],
    "mean share of keys dead and held": mean(afterDeadline.map(deadKeys)) / keys,
  });
}

/** The first keys to expire would otherwise pay for compiling the engine's code. */
async function warmUp(redis: Session): Promise<void> {
  await redis.sendAll(repeat(WARM_UP_KEYS, (index) => ["SET", `k${index}`, 1, "PX", 1]));
  await redis.wait(100);
  await redis.flush();
  await redis.send("CONFIG", "RESETSTAT");
  await redis.send("LATENCY", "RESET");
}

function strategyScenario(
  name: string,
  strategy: Strategy,
  keys = MANY_KEYS,
  watchMs = WATCH_MS,
): Scenario<Observed> {
  const chart = {
    title: `Dead bytes held after ${figure(keys)} keys expire, by strategy`,
    x: { label: "ms after the deadline" },
    y: { label: "bytes" },
    lines: [{ label: strategy, curve: "dead bytes over time" }],
  };
  return scenario<Observed>({
    id: `expiry-storm/${name}`,
    about:
      `The engine's "${strategy}" strategy on the real clock: ${figure(keys)} untouched keys share one ` +
      "deadline, under 1,000 requests a second for another key.",
    rules: [],
    needs: ["info", "config"],
    settings: { [STRATEGY]: strategy, "latency-monitor-threshold": 1 },
    engineOnly: true,
    pace: "alone",
    charts: keys === MANY_KEYS ? [chart] : [],
    async run(redis) {
      await warmUp(redis);
      const emptyBytes = await usedBytes(redis);
      const deadlineMs = await loadBeforeDeadline(redis, {
        keys,
        safetyFactor: 1.2,
        leadMs: CALM_MS + 200,
        write: (index, atMs) => ["SET", `k${index}`, 1, "PXAT", atMs],
      });
      const bytesPerKey = ((await usedBytes(redis)) - emptyBytes) / keys;
      await redis.ensureBefore(deadlineMs - CALM_MS, "loading the keys");
      redis.note("bytes per key", Math.round(bytesPerKey));

      const traffic = await sendOnSchedule(redis, {
        originMs: deadlineMs,
        fromMs: -CALM_MS,
        sampleEveryMs: 10,
        request: () => [["GET", "other"]],
        isOver: ({ atMs }) => atMs >= watchMs,
      });
      noteCost(redis, traffic, keys, bytesPerKey);
      redis.note("longest burst of expiring, ms", await longestEventMs(redis, "expire-cycle"));
    },
  });
}

export const redisStrategy = strategyScenario("strategy-redis", "redis");
export const timers = strategyScenario("strategy-timers", "timers");
export const lazyOnly = strategyScenario("strategy-lazy", "lazy");
export const periodicOnly = strategyScenario("strategy-periodic", "periodic");
export const fewTimers = strategyScenario("strategy-few-timers", "timers", FEW_KEYS, 1000);

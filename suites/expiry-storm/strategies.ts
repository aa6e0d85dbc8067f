import { evidence, figure, type Info, type Scenario, type Session, scenario } from "../../src/core/index.ts";
import { usedBytes } from "../support/memory-pressure.ts";
import { loadBeforeDeadline } from "../support/timed-load.ts";
import {
  cycleMs,
  latencyMs,
  peakRate,
  rounded,
  type Sample,
  sendOnSchedule,
  type Traffic,
} from "./traffic.ts";

export const MANY_KEYS = 100_000;
export const FEW_KEYS = 10_000;
export const WATCH_MS = 1000;
export const PEAK_WINDOW_MS = 100;
/** As long as Redis's own cycle may hold up a request. */
export const HELD_UP_MS = 25;
const CALM_MS = 60;

type Strategy = "redis" | "timers" | "lazy" | "periodic";

/** The area under a curve that is drawn straight from point to point. */
function area(curve: readonly (readonly [number, number])[]): number {
  return curve.reduce((sum, [x, y], index) => {
    const [previousX, previousY] = curve[index - 1] ?? [x, y];
    return sum + ((x - previousX) * (y + previousY)) / 2;
  }, 0);
}

function recordCost(redis: Session, { requests, samples }: Traffic, keys: number, bytesPerKey: number): void {
  const during = requests.filter(({ dueMs }) => dueMs >= 0);
  const deadBytes = (info: Info): number => Math.round((keys - info.number("expired_keys")) * bytesPerKey);
  const point = ({ atMs, info }: Sample): [number, number] => [Math.round(atMs), deadBytes(info)];
  const curve: [number, number][] = [
    [0, Math.round(keys * bytesPerKey)],
    ...samples.filter(({ atMs }) => atMs > 0).map(point),
  ];
  const spentMs = samples.map(({ info }) => cycleMs(info));
  const figures = {
    "ms spent expiring": Math.max(...spentMs) - Math.min(...spentMs),
    "peak share of time spent expiring": rounded(peakRate(samples, PEAK_WINDOW_MS, cycleMs)),
    "longest pause, ms": latencyMs(during, 1),
    "p50 latency, ms": latencyMs(during, 0.5),
    "share of requests held up":
      during.filter((request) => request.latencyMs > HELD_UP_MS).length / during.length,
    "dead bytes over time": curve,
    "mean share of keys dead and held": rounded(
      area(curve) / (keys * bytesPerKey * (curve.at(-1)?.[0] ?? 1)),
    ),
  };
  for (const [name, value] of Object.entries(figures)) redis.record(name, value, evidence);
}

/** The keys are as small as keys get, which makes whatever a strategy adds to them weigh the most. */
function strategyScenario(name: string, strategy: Strategy, keys: number): Scenario {
  const chart = {
    title: `Dead bytes held after ${figure(keys)} keys expire, by strategy`,
    x: { label: "ms after the deadline" },
    y: { label: "bytes" },
    lines: [{ label: strategy, curve: "dead bytes over time" }],
  };
  return scenario({
    id: `expiry-storm/${name}`,
    about:
      `The engine's "${strategy}" strategy on the real clock: ${figure(keys)} untouched keys share one ` +
      "deadline, under 1,000 requests a second for another key.",
    needs: ["info"],
    settings: { "keyfall-expiry-strategy": strategy },
    engineOnly: true,
    pace: "alone",
    charts: keys === MANY_KEYS ? [chart] : [],
    async run(redis) {
      const emptyBytes = await usedBytes(redis);
      const deadlineMs = await loadBeforeDeadline(redis, {
        keys,
        safetyFactor: 1,
        leadMs: CALM_MS + 150,
        write: (index, atMs) => ["SET", `k${index}`, 1, "PXAT", atMs],
      });
      const bytesPerKey = ((await usedBytes(redis)) - emptyBytes) / keys;
      await redis.ensureBefore(deadlineMs - CALM_MS, "loading the keys");
      redis.record("bytes per key", rounded(bytesPerKey), evidence);

      const traffic = await sendOnSchedule(redis, {
        originMs: deadlineMs,
        fromMs: -CALM_MS,
        request: () => [["GET", "other"]],
        isOver: ({ atMs }) => atMs >= WATCH_MS,
      });
      recordCost(redis, traffic, keys, bytesPerKey);
    },
  });
}

export const redisStrategy = strategyScenario("strategy-redis", "redis", MANY_KEYS);
export const timers = strategyScenario("strategy-timers", "timers", MANY_KEYS);
export const lazyOnly = strategyScenario("strategy-lazy", "lazy", MANY_KEYS);
export const periodicOnly = strategyScenario("strategy-periodic", "periodic", MANY_KEYS);
export const fewTimers = strategyScenario("strategy-few-timers", "timers", FEW_KEYS);

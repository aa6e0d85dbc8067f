import {
  type Bearing,
  type Chart,
  distribution,
  type Session,
  type Settings,
  scenario,
  weakly,
} from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { evictKeys, waitForLruClock } from "../support/memory-pressure.ts";
import { startWithTwoGroups } from "./hot-and-cold.ts";
import { exactLruSurvival } from "./models.ts";

const VALUE = "x".repeat(100);
export const GROUP_SIZE = 2000;
const SAMPLES = [1, 3, 5, 10, 20] as const;
/** Four standard deviations of a trial under random eviction, and well under the step from 5 samples to 10. */
const MARGIN = 0.03;

/** The share of all keys that has to go. Under heavy pressure even exact LRU only just keeps the hot half. */
export const PRESSURE = { moderate: 0.3, heavy: 0.5 } as const;
export type Pressure = keyof typeof PRESSURE;
type Samples = (typeof SAMPLES)[number];
export type Method = Samples | "random" | "exact LRU";
type Label = `samples ${Samples}` | Exclude<Method, Samples>;
type Observed = `${Label}, ${Pressure} pressure: share of ${"hot" | "cold"} keys kept`;

const label = (method: Method): Label => (typeof method === "number" ? `samples ${method}` : method);

export const kept = (group: "hot" | "cold", method: Method, pressure: Pressure): Observed =>
  `${label(method)}, ${pressure} pressure: share of ${group} keys kept`;

/** One sample is a random choice, and under moderate pressure any kind of LRU spares nearly all hot keys. */
const bearingOf = (method: Samples | "random", pressure: Pressure): Bearing =>
  method === "random"
    ? weakly(rule.lruPrecision, "allkeys-random")
    : {
        rule: rule.lruPrecision,
        isWeak: method === 1 || pressure === "moderate",
        topic: method === 1 ? "1 sample" : `${method} samples`,
      };

async function measure(
  redis: Session<Observed>,
  method: Samples | "random",
  settings: Settings,
): Promise<number> {
  const { hot, cold } = await startWithTwoGroups(redis, String(method), GROUP_SIZE, VALUE);
  await redis.configure(settings);
  if (method !== "random") await waitForLruClock(redis);
  await hot.use(redis);

  let evicted = 0;
  for (const pressure of ["moderate", "heavy"] as const) {
    evicted += await evictKeys(redis, 2 * GROUP_SIZE * PRESSURE[pressure] - evicted, VALUE.length);
    const hotHeld = await hot.countHeld(redis);
    const coldHeld = hot.size + cold.size - evicted - hotHeld;
    const under = bearingOf(method, pressure);
    redis.record(under, kept("hot", method, pressure), hotHeld / hot.size, distribution(MARGIN));
    // The number of victims is met to within 1%, which the cold keys bear.
    redis.record(under, kept("cold", method, pressure), coldHeld / cold.size, distribution(MARGIN + 0.01));
  }
  return evicted;
}

const line = (name: string, observation: (samples: Samples) => Observed): Chart["lines"][number] => ({
  label: name,
  points: SAMPLES.map((samples) => [samples, observation(samples)]),
});

export default scenario<Observed>({
  id: "lru-precision/survival",
  about:
    "Of 4,000 keys, 2,000 hot ones are used again a second later. 30% of all keys are evicted, then 50%: how many hot keys stay?",
  rules: [rule.lruPrecision],
  needs: ["config", "info"],
  featured: ([1, 5, 10, 20] as const).map((samples) => kept("hot", samples, "heavy")),
  trials: 12,
  charts: [
    {
      title: "Hot keys kept when half of all keys must go",
      x: { label: "maxmemory-samples" },
      y: { label: "share of hot keys kept" },
      lines: [
        line("allkeys-lru", (samples) => kept("hot", samples, "heavy")),
        line("allkeys-random", () => kept("hot", "random", "heavy")),
        line("exact LRU (computed)", () => kept("hot", "exact LRU", "heavy")),
      ],
    },
  ],
  async run(redis) {
    const evicted = await measure(redis, "random", { "maxmemory-policy": "allkeys-random" });
    redis.note(kept("hot", "exact LRU", "heavy"), exactLruSurvival(GROUP_SIZE, evicted));
    for (const samples of SAMPLES) {
      await measure(redis, samples, { "maxmemory-policy": "allkeys-lru", "maxmemory-samples": samples });
    }
  },
});

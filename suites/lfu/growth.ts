import { max, mean, min } from "simple-statistics";
import { distribution, scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { KeyGroup } from "../support/key-group.ts";
import { hit, LFU_WITHOUT_DECAY } from "./counter.ts";

export const FACTORS = [1, 5, 10, 100] as const;
export const MOST_HITS = 1000;
const HITS = [10, 100, 300, MOST_HITS] as const;
export const KEYS = 12;

type Factor = (typeof FACTORS)[number];
type Hits = (typeof HITS)[number];
type Observed = `log factor ${Factor}: ${`mean counter after ${Hits} uses` | "lowest and highest counter"}`;

export const meanCounter = (factor: Factor, hits: Hits): Observed =>
  `log factor ${factor}: mean counter after ${hits} uses`;
export const counterRange = (factor: Factor): Observed => `log factor ${factor}: lowest and highest counter`;

/** A counter rises by about √(2·hits/factor), with a variance of a third of that. This is four deviations. */
function margin(factor: number, hits: number): number {
  const rise = Math.sqrt((2 * hits) / factor);
  return Math.ceil(40 * Math.sqrt(rise / 3 / KEYS)) / 10;
}

export default scenario<Observed>({
  id: "lfu/growth",
  about: "The counter against the number of uses, for four log factors.",
  rules: [rule.lfuGrowth],
  needs: ["config"],
  settings: LFU_WITHOUT_DECAY,
  trials: 10,
  charts: [
    {
      title: "The LFU counter against uses",
      x: { label: "uses", log: true },
      y: { label: "counter" },
      lines: FACTORS.map((factor) => ({
        label: `log factor ${factor}`,
        points: HITS.map((hits) => [hits, meanCounter(factor, hits)]),
      })),
    },
  ],
  async run(redis) {
    for (const factor of FACTORS) {
      redis.beginCase();
      const group = new KeyGroup(String(factor), KEYS);
      await redis.configure({ "lfu-log-factor": factor });
      await group.write(redis, "value");
      let counters: number[] = [];
      for (const [step, hits] of HITS.entries()) {
        await hit(redis, group.keys, hits - (HITS[step - 1] ?? 0));
        counters = (await redis.sendAll(group.keys.map((key) => ["OBJECT", "FREQ", key]))).map(Number);
        // After a few uses, slow and fast counters are still close together.
        const under = { rule: rule.lfuGrowth, isWeak: hits < MOST_HITS, topic: `log factor ${factor}` };
        redis.record(under, meanCounter(factor, hits), mean(counters), distribution(margin(factor, hits)));
      }
      redis.note(counterRange(factor), [min(counters), max(counters)]);
    }
  },
});

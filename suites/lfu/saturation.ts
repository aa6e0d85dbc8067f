import { mean } from "simple-statistics";
import { scenario, weakly, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { KeyGroup } from "../support/key-group.ts";
import { CEILING, counterOf, hit, LFU_WITHOUT_DECAY } from "./counter.ts";

const STEP = 5000;
const MAX_HITS = 1_000_000;
const MANY = new KeyGroup("key", 1500);
const USES_EACH = 400;

export default scenario<"last counter" | "uses made" | "counter by uses" | "mean counter of many keys">({
  id: "lfu/saturation",
  about:
    "One key is used until its counter is full, at log factor 10, up to a million times. 1,500 others are used 400 times each.",
  rules: [rule.lfuGrowth],
  needs: ["config"],
  settings: { ...LFU_WITHOUT_DECAY, "lfu-log-factor": 10 },
  charts: [
    {
      title: "One LFU counter up to its ceiling",
      x: { label: "uses" },
      y: { label: "counter" },
      lines: [{ label: "log factor 10", curve: "counter by uses" }],
    },
  ],
  async run(redis) {
    await redis.send("SET", "k", "value");
    let hits = 0;
    let counter = await counterOf(redis, "k");
    const curve = [[hits, counter]];
    while (counter < CEILING && hits < MAX_HITS) {
      await hit(redis, ["k"], STEP);
      hits += STEP;
      counter = await counterOf(redis, "k");
      curve.push([hits, counter]);
    }
    // A server that ignores lfu-log-factor gets the default one right.
    const under = weakly(rule.lfuGrowth, "log factor 10");
    redis.record(under, "last counter", counter);
    // The sum of 250 geometric waits has a deviation of 23,000, so a difference of two has one of 32,000.
    redis.record(under, "uses made", hits, within(150_000));
    redis.note("counter by uses", curve);

    redis.beginCase();
    await MANY.write(redis, "value");
    await MANY.use(redis, USES_EACH);
    const counters = await redis.sendAll(MANY.keys.map((key) => ["OBJECT", "FREQ", key]));
    // A difference has a deviation of 0.06. A log factor that is 15% off moves the mean by 0.6.
    redis.record(under, "mean counter of many keys", mean(counters.map(Number)), within(0.3));
  },
});

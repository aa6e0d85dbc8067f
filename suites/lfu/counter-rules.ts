import { scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { USES } from "../support/uses.ts";
import { CEILING, hit, LFU_WITHOUT_DECAY, restoring, startsWithCounter } from "./counter.ts";

const REPLACING = ["SET", "MSET", "SETEX", "GETSET", "INCRBYFLOAT"];
const EARLIER_HITS = 10;

export default scenario({
  id: "lfu/counter-rules",
  about:
    "At log factor 0 every use counts: where the counter starts, which commands raise it, and where it ends.",
  rules: [rule.lfuCounter, rule.whatCountsAsUse],
  needs: ["config"],
  settings: { ...LFU_WITHOUT_DECAY, "lfu-log-factor": 0 },
  async run(redis) {
    await redis.send("SET", "key", "value");
    await redis.observe(weakly(rule.lfuCounter, "a new key"), "a new key", "OBJECT", "FREQ", "key");
    await hit(redis, ["key"], CEILING);
    await redis.observe(
      { rule: rule.lfuCounter, topic: `${CEILING} uses` },
      `after ${CEILING} uses`,
      "OBJECT",
      "FREQ",
      "key",
    );
    await redis.send("DEL", "key");
    await redis.send("SET", "key", "value");
    await redis.observe(
      weakly(rule.lfuCounter, "a new key"),
      "deleted and written again",
      "OBJECT",
      "FREQ",
      "key",
    );
    const control = `after ${EARLIER_HITS} uses`;
    await hit(redis, ["key"], EARLIER_HITS);
    await redis.observe(weakly(rule.lfuCounter, `${EARLIER_HITS} uses`), control, "OBJECT", "FREQ", "key");

    for (const { name, write, command } of USES) {
      redis.beginCase();
      await redis.arrange([write]);
      await hit(redis, [name], EARLIER_HITS);
      await redis.arrange([command]);
      // A command that replaces the value shows whose the counter is.
      const under = weakly(REPLACING.includes(name) ? rule.lfuCounter : rule.whatCountsAsUse, name);
      await redis.observe({ ...under, control }, `${control} and ${name}`, "OBJECT", "FREQ", name);
    }
  },
});

export const belowTheStart = scenario({
  id: "lfu/below-the-start",
  about: "Under its starting value a counter rises with every use, whatever the log factor.",
  rules: [rule.lfuGrowth, rule.lfuCounter, rule.useSurvivesSnapshot],
  needs: ["config"],
  probes: [restoring("key", 1)],
  settings: { ...LFU_WITHOUT_DECAY, "lfu-log-factor": 100 },
  async run(redis) {
    if (!(await startsWithCounter(redis, "key", 1))) return;
    await hit(redis, ["key"], 5);
    await redis.observe(
      weakly(rule.lfuGrowth, "a counter under 5"),
      "a counter of 1 after 5 uses",
      "OBJECT",
      "FREQ",
      "key",
    );
  },
});

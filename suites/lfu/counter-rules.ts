import { type Argument, DUMPED_STRING, scenario } from "../../src/core/index.ts";
import { CEILING, hit, LFU_WITHOUT_DECAY } from "./counter.ts";

const COMMANDS: readonly (readonly [name: string, ...args: Argument[]])[] = [
  ["GET"],
  ["TOUCH"],
  ["STRLEN"],
  ["EXISTS"],
  ["TYPE"],
  ["TTL"],
  ["APPEND", "more"],
  ["EXPIRE", 1000],
  ["SET", "other"],
];
const EARLIER_HITS = 10;

export default scenario({
  id: "lfu/counter-rules",
  about:
    "At log factor 0 every use counts: where the counter starts, which commands raise it, and where it ends.",
  needs: ["config"],
  settings: { ...LFU_WITHOUT_DECAY, "lfu-log-factor": 0 },
  async run(redis) {
    await redis.send("SET", "key", "value");
    await redis.observe("a new key", "OBJECT", "FREQ", "key");
    await hit(redis, ["key"], CEILING);
    await redis.observe(`after ${CEILING} uses`, "OBJECT", "FREQ", "key");
    await redis.send("DEL", "key");
    await redis.send("SET", "key", "value");
    await redis.observe("deleted and written again", "OBJECT", "FREQ", "key");

    for (const [name, ...args] of COMMANDS) {
      redis.beginCase();
      await redis.send("SET", name, "value");
      await hit(redis, [name], EARLIER_HITS);
      await redis.send(name, name, ...args);
      await redis.observe(`after ${EARLIER_HITS} uses and ${name}`, "OBJECT", "FREQ", name);
    }
  },
});

export const belowTheStart = scenario({
  id: "lfu/below-the-start",
  about: "Under its starting value a counter rises with every use, whatever the log factor.",
  needs: ["config"],
  probes: [["RESTORE", "key", 0, DUMPED_STRING, "FREQ", 1]],
  settings: { ...LFU_WITHOUT_DECAY, "lfu-log-factor": 100 },
  async run(redis) {
    await redis.send("RESTORE", "key", 0, DUMPED_STRING, "FREQ", 1);
    await hit(redis, ["key"], 5);
    await redis.observe("a counter of 1 after 5 uses", "OBJECT", "FREQ", "key");
  },
});

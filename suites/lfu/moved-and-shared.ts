import { type Command, type Session, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { counterOf, hit, LFU_WITHOUT_DECAY } from "./counter.ts";

const HITS = 10;

/** Each takes the key `from` to the key `to`. */
const MOVES: Readonly<Record<string, readonly Command[]>> = {
  RENAME: [["RENAME", "from", "to"]],
  "RENAME onto a held key": [
    ["SET", "to", "other"],
    ["RENAME", "from", "to"],
  ],
  COPY: [["COPY", "from", "to"]],
};

/** Whether using one key raises the counter of another that holds the same value. */
async function sharesCounter(redis: Session, value: string): Promise<boolean> {
  redis.beginCase();
  await redis.send("DEL", "used", "unused");
  await redis.send("MSET", "used", value, "unused", value);
  const before = await counterOf(redis, "unused");
  await hit(redis, ["used"], HITS);
  return (await counterOf(redis, "unused")) > before;
}

export default scenario({
  id: "lfu/moved-and-shared",
  about: "Whether the counter follows a value to a new key, and whether keys with the same value share one.",
  rules: [rule.lfuCounter],
  needs: ["config"],
  settings: { ...LFU_WITHOUT_DECAY, "lfu-log-factor": 0 },
  async run(redis) {
    for (const [name, commands] of Object.entries(MOVES)) {
      redis.beginCase();
      await redis.send("DEL", "from", "to");
      await redis.send("SET", "from", "value");
      await hit(redis, ["from"], HITS);
      await redis.arrange(commands);
      await redis.observe(
        weakly(rule.lfuCounter, name),
        `after ${HITS} uses and ${name}`,
        "OBJECT",
        "FREQ",
        "to",
      );
    }
    const shared = weakly(rule.lfuCounter, "keys that hold the same value");
    for (const value of ["text", "9999", "10000"]) {
      redis.record(shared, `keys that hold ${value} share a counter`, await sharesCounter(redis, value));
    }
    await redis.configure({ maxmemory: "1gb" });
    redis.record(
      shared,
      "keys that hold 42 share a counter under maxmemory",
      await sharesCounter(redis, "42"),
    );
  },
});

import { scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { LOG_ON, loggedFor } from "../support/disk.ts";
import { FIELD_DEADLINES } from "../support/samples.ts";
import { untilSweepShows } from "../support/swept.ts";

export default scenario({
  id: "persistence/log-of-fields",
  about: "The log gets a field's lifetime as a deadline, and its expiry as HDEL.",
  rules: [rule.loggedCommands, rule.unreadKeysGo],
  needs: ["files"],
  probes: FIELD_DEADLINES,
  settings: LOG_ON,
  async run(redis) {
    await redis.send("HSET", "hash", "lasting", 1, "brief", 2);
    const earliestMs = (await redis.time()) + 600_000;
    await redis.send("HEXPIRE", "hash", 600, "FIELDS", 1, "lasting");
    const latestMs = (await redis.time()) + 600_000;
    const loggedMs = Number((await redis.loggedCommands()).at(-1)?.[2]);
    redis.record(
      { rule: rule.loggedCommands, topic: "HEXPIRE" },
      "the logged time is the deadline",
      loggedMs >= earliestMs && loggedMs <= latestMs,
    );
    await redis.send("HPEXPIRE", "hash", 100, "FIELDS", 1, "brief");
    await redis.wait(500);
    await untilSweepShows(redis, async () => (await redis.count("HLEN", "hash")) === 1);
    await redis.observe(weakly(rule.unreadKeysGo, "a hash field"), "fields left", "HLEN", "hash");
    redis.record(
      { rule: rule.loggedCommands, topic: "a field's expiry", control: "fields left" },
      "logged",
      await loggedFor(redis, "hash"),
    );
  },
});

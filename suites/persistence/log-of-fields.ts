import { scenario } from "../../src/core/index.ts";
import { LOG_ON, loggedFor } from "../support/disk.ts";
import { FIELD_DEADLINES } from "../support/samples.ts";

export default scenario({
  id: "persistence/log-of-fields",
  about: "The log gets a field's lifetime as a deadline, and its expiry as HDEL.",
  needs: ["files"],
  probes: FIELD_DEADLINES,
  settings: LOG_ON,
  async run(redis) {
    await redis.send("HSET", "hash", "lasting", 1, "brief", 2);
    const earliestMs = (await redis.time()) + 600_000;
    await redis.send("HEXPIRE", "hash", 600, "FIELDS", 1, "lasting");
    const latestMs = (await redis.time()) + 600_000;
    const loggedMs = Number((await redis.loggedCommands()).at(-1)?.[2]);
    redis.record("the logged time is the deadline", loggedMs >= earliestMs && loggedMs <= latestMs);
    await redis.send("HPEXPIRE", "hash", 100, "FIELDS", 1, "brief");
    await redis.wait(500);
    await redis.observe("fields left", "HLEN", "hash");
    redis.record("logged", await loggedFor(redis, "hash"));
  },
});

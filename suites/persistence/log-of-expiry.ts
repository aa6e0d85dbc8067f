import { scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { LOG_ON, loggedFor } from "../support/disk.ts";
import { HELD_AFTER_READ, observeHeldAfterRead } from "../support/held-after-read.ts";
import { untilSwept } from "../support/swept.ts";

type Observed =
  | "commands logged for the write"
  | "expired keys held"
  | `logged ${"while expired and held" | "after a read" | "after the cycle"}`
  | "keys held after the cycle";

export default scenario<Observed>({
  id: "persistence/log-of-expiry",
  about:
    "What the append-only log gains when a key expires, when a read deletes it, and when the cycle does.",
  rules: [rule.lookupDeletes, rule.loggedCommands, rule.dbsizeCountsExpired, rule.unreadKeysGo],
  needs: ["debug", "files"],
  settings: LOG_ON,
  async run(redis) {
    await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
    await redis.send("SET", "read", "value", "PX", 200);
    await redis.send("SET", "untouched", "value", "PX", 200);
    const written = (await loggedFor(redis, "read")).length;
    const addedFor = async (key: string): Promise<string[]> => (await loggedFor(redis, key)).slice(written);
    redis.record(weakly(rule.loggedCommands, "SET PX"), "commands logged for the write", written);

    await redis.wait(500);
    await redis.observe(
      { rule: rule.dbsizeCountsExpired, topic: "expired keys" },
      "expired keys held",
      "DBSIZE",
    );
    redis.relyOn("holding");
    redis.record(
      weakly(rule.loggedCommands, "an expired key that is still held"),
      "logged while expired and held",
      await addedFor("read"),
    );

    await redis.send("GET", "read");
    await observeHeldAfterRead(redis);
    redis.record(
      { rule: rule.loggedCommands, topic: "a read after the deadline", control: HELD_AFTER_READ },
      "logged after a read",
      await addedFor("read"),
    );

    await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 1);
    await redis.wait(1000);
    await untilSwept(redis);
    await redis.observe(rule.unreadKeysGo, "keys held after the cycle", "DBSIZE");
    redis.relyOn("sweeping");
    redis.record(
      { rule: rule.loggedCommands, topic: "the periodic cycle" },
      "logged after the cycle",
      await addedFor("untouched"),
    );
  },
});

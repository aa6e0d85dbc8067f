import { repeat, scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";

export const KEYS = 100;
export const WATCH_SECONDS = 3;

export default scenario<`keys held with the cycle ${"off" | "back on"}`>({
  id: "lazy-expiry/untouched-without-cycle",
  about: "With the periodic cycle off, expired keys outlast traffic on other keys; with it back on, they go.",
  rules: [rule.dbsizeCountsExpired, rule.unreadKeysGo],
  needs: ["debug"],
  pace: "idle",
  assumes: USUAL_CYCLE,
  async run(redis) {
    await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
    await redis.sendAll(repeat(KEYS, (index) => ["SET", `untouched:${index}`, "value", "PX", 20]));
    await redis.wait(50);
    for (let second = 0; second < WATCH_SECONDS; second++) {
      await redis.send("SET", "other", "value");
      await redis.send("GET", "other");
      await redis.send("DEL", "other");
      await redis.wait(1000);
    }
    await redis.observe(
      { rule: rule.dbsizeCountsExpired, topic: "expired keys" },
      "keys held with the cycle off",
      "DBSIZE",
    );

    await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 1);
    await redis.wait(2000);
    await redis.observe(rule.unreadKeysGo, "keys held with the cycle back on", "DBSIZE");
  },
});

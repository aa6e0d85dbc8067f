import { scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { CATCHING, catchHeld } from "./accesses.ts";

export default scenario<`keys held ${"before" | "after"} the read` | "EXISTS">({
  id: "lazy-expiry/exists-on-expired-key",
  about: "EXISTS on an expired key that the periodic cycle has not removed yet.",
  rules: [rule.dbsizeCountsExpired, rule.expiredReadsAsMissing, rule.lookupDeletes],
  ...CATCHING,
  async run(redis) {
    const { reply, heldBefore, heldAfter } = await catchHeld(redis, {
      name: "key",
      create: (key) => ["SET", key, "value"],
      command: (key) => ["EXISTS", key],
    });
    redis.record(
      { rule: rule.dbsizeCountsExpired, topic: "expired keys" },
      "keys held before the read",
      heldBefore,
    );
    redis.record({ rule: rule.expiredReadsAsMissing, topic: "EXISTS" }, "EXISTS", reply);
    redis.record({ rule: rule.lookupDeletes, topic: "EXISTS" }, "keys held after the read", heldAfter);
  },
});

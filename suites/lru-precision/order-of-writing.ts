import { distribution, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { KeyGroup } from "../support/key-group.ts";
import { evictKeys } from "../support/memory-pressure.ts";
import { enterSecond, GROUP_SIZE, NEAR_MS, VALUE } from "./same-second.ts";

/**
 * Among equal ages the first key of a sample goes. Valkey lists a bucket's oldest key first. Redis lists
 * its newest first, but its chains are short and each growth of the table reverses them.
 */
export default scenario({
  id: "lru-precision/order-of-writing",
  about: "Two groups are written one after the other within one second of the LRU clock; then half must go.",
  rules: [rule.lruPrecision],
  needs: ["config", "info"],
  settings: { "maxmemory-policy": "allkeys-lru", "maxmemory-samples": 20 },
  maxRoundTripMs: NEAR_MS,
  trials: 6,
  async run(redis) {
    const [first, second] = [new KeyGroup("first", GROUP_SIZE), new KeyGroup("later", GROUP_SIZE)];
    const endMs = await enterSecond(redis);
    await first.write(redis, VALUE);
    await second.write(redis, VALUE);
    await redis.ensureBefore(endMs, "writing both groups within one second");
    await evictKeys(redis, GROUP_SIZE, VALUE.length);
    redis.record(
      weakly(rule.lruPrecision, "keys written within one second"),
      "share of the first group kept",
      await first.shareHeld(redis),
      distribution(0.04),
    );
  },
});

import { type Bearing, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { KeyGroup, writeInTurn } from "../support/key-group.ts";
import { evictAllThatMayGo, limitMemory, trustedUsedBytes } from "../support/memory-pressure.ts";
import { evictedKeys, startWith, VOLATILE } from "./policies.ts";

const VALUE = "x".repeat(10_000);
const WITH_TTL = new KeyGroup("ttl", 40);
const WITHOUT_TTL = new KeyGroup("permanent", 40);
/** Half as much again as all keys with a TTL can free. */
const SHORTFALL_BYTES = 1.5 * WITH_TTL.size * VALUE.length;

export default scenario({
  id: "eviction-policy/nothing-left-to-evict",
  about: "A volatile policy that has evicted every key with a TTL and is still over the limit.",
  rules: [rule.policyCandidates, rule.refusedWhenFull, rule.evictedCounter],
  needs: ["config", "info"],
  async run(redis) {
    for (const policy of VOLATILE) {
      await startWith(redis, policy);
      await writeInTurn(redis, VALUE, [WITH_TTL, () => ["EX", 1000]], [WITHOUT_TTL, () => []]);
      await limitMemory(redis, (await trustedUsedBytes(redis)) - SHORTFALL_BYTES);
      await evictAllThatMayGo(redis);
      const candidates = weakly(rule.policyCandidates, policy);
      // A server that takes permanent keys gets under the limit, so is not full.
      const control = `${policy}: keys without a TTL left`;
      const whenFull = (topic: string): Bearing => ({ ...weakly(rule.refusedWhenFull, topic), control });
      await redis.observe(candidates, `${policy}: keys with a TTL left`, "EXISTS", ...WITH_TTL.keys);
      await redis.observe(candidates, control, "EXISTS", ...WITHOUT_TTL.keys);
      await redis.observe(whenFull("SET"), `${policy}: SET with a TTL`, "SET", "new", "value", "EX", 1000);
      await redis.observe(whenFull("STRLEN"), `${policy}: a read`, "STRLEN", "permanent:0");
      await redis.observe(whenFull("EXPIRE"), `${policy}: EXPIRE`, "EXPIRE", "permanent:0", 1000);
      await evictAllThatMayGo(redis);
      await redis.observe(
        { ...candidates, control: `${policy}: EXPIRE` },
        `${policy}: that key afterwards`,
        "EXISTS",
        "permanent:0",
      );
      redis.record(
        { ...weakly(rule.evictedCounter, "evicted_keys"), control },
        `${policy}: evicted_keys`,
        await evictedKeys(redis),
      );
    }
  },
});

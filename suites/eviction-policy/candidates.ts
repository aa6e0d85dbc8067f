import { scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { KeyGroup, writeInTurn } from "../support/key-group.ts";
import { evictAllThatMayGo, evictKeys } from "../support/memory-pressure.ts";
import { startWith } from "./policies.ts";

const VALUE = "x".repeat(5000);
const KEYS = 100;

export default scenario({
  id: "eviction-policy/candidate-made-permanent",
  about:
    "Keys that an earlier eviction has sampled lose their deadline, and then all that may go must go. Those have names of 300 bytes.",
  rules: [rule.policyCandidates],
  needs: ["config", "info"],
  async run(redis) {
    for (const policy of ["volatile-lru", "volatile-lfu", "volatile-ttl"] as const) {
      const sampled = new KeyGroup(policy, KEYS);
      const later = new KeyGroup(policy.padEnd(300, "n"), 3);
      await startWith(redis, policy);
      await writeInTurn(redis, VALUE, [sampled, (index) => ["EX", 1000 + index]]);
      await evictKeys(redis, KEYS / 5, VALUE.length);
      const permanent = (await redis.sendAll(sampled.keys.map((key) => ["PERSIST", key]))).filter(
        Boolean,
      ).length;
      await writeInTurn(redis, VALUE, [later, () => ["EX", 10_000]]);
      await redis.configure({ maxmemory: 1 });
      await evictAllThatMayGo(redis);
      await redis.configure({ maxmemory: 0 });
      const lost = permanent - (await sampled.countHeld(redis));
      const persisted = weakly(rule.policyCandidates, `PERSIST under ${policy}`);
      const anyLost = `${policy}: any permanent key evicted`;
      redis.record(persisted, anyLost, lost > 0);
      redis.record({ ...persisted, control: anyLost }, `${policy}: permanent keys evicted`, lost);
      redis.record(
        weakly(rule.policyCandidates, policy),
        `${policy}: keys with a TTL left`,
        await later.countHeld(redis),
      );
    }
  },
});

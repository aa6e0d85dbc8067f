import { type Bearing, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { KeyGroup, writeInTurn } from "../support/key-group.ts";
import { evictAllThatMayGo, limitMemory, usedBytes } from "../support/memory-pressure.ts";
import { isAllkeys, POLICIES, type Policy, startWith } from "./policies.ts";

export const GROUP_SIZE = 10;
const LIMIT_BYTES = 128 * 1024;
const WITH_TTL = new KeyGroup("withttl", GROUP_SIZE);
const WITHOUT_TTL = new KeyGroup("nottl", GROUP_SIZE);

type Observed =
  | "bytes used by the empty server"
  | `${Policy}: ${"keys with a TTL left" | "keys without a TTL left" | "a further SET"}`;

export default scenario<Observed>({
  id: "eviction-policy/limit-of-128kb",
  about: "Article B's 10 keys with a TTL and 10 without at a maxmemory of 128 KB, under each policy.",
  rules: [rule.policyCandidates, rule.refusedWhenFull],
  needs: ["config", "info"],
  async run(redis) {
    const emptyBytes = await usedBytes(redis);
    redis.note("bytes used by the empty server", emptyBytes);
    // No eviction can meet the article's limit on Redis. A leaner server gets one that it cannot meet either.
    const limit = emptyBytes > 2 * LIMIT_BYTES ? LIMIT_BYTES : 1;
    for (const policy of POLICIES) {
      await startWith(redis, policy);
      await writeInTurn(redis, "value", [WITH_TTL, () => ["EX", 1000]], [WITHOUT_TTL, () => []]);
      await limitMemory(redis, limit);
      await evictAllThatMayGo(redis);
      // A server that evicts nothing spares the keys that have to stay.
      const under = (mustGo: boolean): Bearing => ({
        rule: rule.policyCandidates,
        isWeak: !mustGo,
        topic: policy,
      });
      await redis.observe(
        under(policy !== "noeviction"),
        `${policy}: keys with a TTL left`,
        "EXISTS",
        ...WITH_TTL.keys,
      );
      await redis.observe(
        under(isAllkeys(policy)),
        `${policy}: keys without a TTL left`,
        "EXISTS",
        ...WITHOUT_TTL.keys,
      );
      await redis.observe(
        weakly(rule.refusedWhenFull, "SET"),
        `${policy}: a further SET`,
        "SET",
        "further",
        "value",
      );
    }
  },
});

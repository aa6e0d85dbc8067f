import { type Scenario, scenario, weakly, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { KeyGroup, writeInTurn } from "../support/key-group.ts";
import { evictKeys, waitForLruClock } from "../support/memory-pressure.ts";

const VALUE = "x".repeat(100);
const READ = new KeyGroup("read", 1000);
const REWRITTEN = new KeyGroup("rewritten", 1000);
const PERMANENT = new KeyGroup("permanent", 1000);

const expiring = (): (string | number)[] => ["EX", 1000];

export const leastRecentlyModified: Scenario[] = ["allkeys-lrm", "volatile-lrm"].map((policy) => {
  const choice = weakly(rule.lruPrecision, policy);
  const permanent = weakly(policy === "volatile-lrm" ? rule.policyCandidates : rule.blindToDeadlines, policy);
  return scenario({
    id: `lru-precision/survival-under-${policy}`,
    about:
      "Of three groups, one with a TTL is written again a second later and one with a TTL is read after that. The third has none. Then 600 keys must go.",
    rules: [choice.rule, permanent.rule],
    needs: ["config", "info"],
    probes: [["CONFIG", "SET", "maxmemory-policy", policy]],
    async run(redis) {
      await redis.configure({ "maxmemory-policy": policy, "maxmemory-samples": 10 });
      await writeInTurn(redis, VALUE, [READ, expiring], [REWRITTEN, expiring], [PERMANENT, () => []]);
      await waitForLruClock(redis);
      await writeInTurn(redis, VALUE, [REWRITTEN, expiring]);
      await READ.use(redis);
      await evictKeys(redis, 600, VALUE.length);
      redis.record(choice, "share of the read keys kept", await READ.shareHeld(redis), within(0.08));
      redis.record(
        choice,
        "share of the rewritten keys kept",
        await REWRITTEN.shareHeld(redis),
        within(0.03),
      );
      redis.record(permanent, "any key without a TTL evicted", (await PERMANENT.shareHeld(redis)) < 1);
    },
  });
});

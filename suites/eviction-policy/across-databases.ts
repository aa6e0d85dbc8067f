import { scenario, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { KeyGroup } from "../support/key-group.ts";
import { evictKeys, waitForLruClock } from "../support/memory-pressure.ts";
import { startWith } from "./policies.ts";

const VALUE = "x".repeat(100);
const OLD = new KeyGroup("old", 1000);
const RECENT = new KeyGroup("recent", 3000);
const OLD_VICTIMS = 600;

export default scenario({
  id: "eviction-policy/across-databases",
  about:
    "A small database of old keys beside a large one of recent keys: LRU compares them, random takes turns.",
  rules: [rule.victimsAcrossDatabases],
  needs: ["config", "info", "databases"],
  async run(redis) {
    for (const policy of ["allkeys-random", "allkeys-lru"] as const) {
      await startWith(redis, policy);
      await redis.send("SELECT", 1);
      await OLD.write(redis, VALUE);
      await waitForLruClock(redis);
      await redis.send("SELECT", 0);
      await RECENT.write(redis, VALUE);

      await redis.send("SELECT", 1);
      const oldEvicted = await evictKeys(redis, OLD_VICTIMS, VALUE.length);
      await redis.send("SELECT", 0);
      const recentEvicted = RECENT.size - (await redis.count("DBSIZE"));
      const shareRecent = recentEvicted / Math.max(1, oldEvicted + recentEvicted);
      redis.record(
        { rule: rule.victimsAcrossDatabases, topic: policy },
        `${policy}: share of victims from the large database`,
        shareRecent,
        within(0.05),
      );
    }
  },
});

import { distribution, scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { KeyGroup } from "../support/key-group.ts";
import { evictKeys, waitForLruClock } from "../support/memory-pressure.ts";
import { LFU_WITHOUT_DECAY } from "./counter.ts";

const VALUE = "x".repeat(100);
const FREQUENT_KEYS = 400;
export const HITS = 40;
export const SCANNED_KEYS = 1600;

export default scenario<`allkeys-${"lfu" | "lru"}: share of frequent keys kept`>({
  id: "lfu/scan",
  about: "400 keys are used 40 times each; a second later a job reads 1,600 others once. Then half must go.",
  rules: [rule.lfuResistsScans],
  needs: ["config", "info"],
  settings: LFU_WITHOUT_DECAY,
  trials: 8,
  async run(redis) {
    for (const policy of ["allkeys-lfu", "allkeys-lru"] as const) {
      redis.beginCase();
      const frequent = new KeyGroup(`${policy}:f`, FREQUENT_KEYS);
      const scanned = new KeyGroup(`${policy}:s`, SCANNED_KEYS);
      await redis.flush();
      await redis.configure({ "maxmemory-policy": policy });
      await scanned.write(redis, VALUE);
      await frequent.write(redis, VALUE);
      await frequent.use(redis, HITS);
      await waitForLruClock(redis);
      await scanned.use(redis);
      await evictKeys(redis, (FREQUENT_KEYS + SCANNED_KEYS) / 2, VALUE.length);
      redis.record(
        { rule: rule.lfuResistsScans, isWeak: policy === "allkeys-lru", topic: policy },
        `${policy}: share of frequent keys kept`,
        await frequent.shareHeld(redis),
        distribution(0.06),
      );
    }
  },
});

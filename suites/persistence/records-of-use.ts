import { DUMPED_STRING, type Session, scenario, type Value } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { USUAL_IDLE_TIME } from "../support/assumptions.ts";

const POLICIES = ["allkeys-lru", "volatile-lru", "allkeys-lfu", "noeviction"];

/** The counter or, to the minute, the idle time. */
async function recordOfUse(redis: Session, policy: string): Promise<Value> {
  if (policy.endsWith("lfu")) return redis.count("OBJECT", "FREQ", "key");
  return `${Math.round((await redis.count("OBJECT", "IDLETIME", "key")) / 60)} min`;
}

export default scenario({
  id: "persistence/records-of-use",
  about:
    "RESTORE sets the idle time or the LFU counter. A snapshot keeps it only under a policy that goes by it.",
  rules: [rule.useSurvivesSnapshot],
  needs: ["debug", "config"],
  probes: [["RESTORE", "key", 0, DUMPED_STRING, "IDLETIME", 1]],
  assumes: USUAL_IDLE_TIME,
  settings: { "lfu-decay-time": 0 },
  async run(redis) {
    for (const policy of POLICIES) {
      for (const option of [
        ["IDLETIME", 3600],
        ["FREQ", 100],
      ]) {
        redis.beginCase();
        await redis.configure({ "maxmemory-policy": policy });
        await redis.send("RESTORE", "key", 0, DUMPED_STRING, "REPLACE", ...option);
        const restored = await recordOfUse(redis, policy);
        await redis.send("DEBUG", "RELOAD");
        const isHeeded = policy.endsWith(option[0] === "FREQ" ? "lfu" : "lru");
        const under = {
          rule: rule.useSurvivesSnapshot,
          topic: `${option[0]} under ${policy}`,
          isWeak: !isHeeded,
        };
        redis.record(under, `${option.join(" ")} under ${policy}`, {
          restored,
          reloaded: await recordOfUse(redis, policy),
        });
      }
    }
  },
});

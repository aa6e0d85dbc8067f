import { scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { DOWN_MS, saveDyingKeys } from "./downtime.ts";

export default scenario<"GET of an expired key" | "keys held half a second after the restart">({
  id: "persistence/replica-loads-snapshot",
  about: "The same restart across a deadline, as a replica whose primary is out of reach.",
  rules: [rule.replicaHidesExpired, rule.replicaHoldsExpiredKeys],
  needs: ["restart"],
  async run(redis) {
    await saveDyingKeys(redis);
    await redis.restart({ downMs: DOWN_MS, asReplica: true });
    await redis.observe(weakly(rule.replicaHidesExpired, "GET"), "GET of an expired key", "GET", "dying:0");
    await redis.wait(500);
    await redis.observe(
      { rule: rule.replicaHoldsExpiredKeys, topic: "a restart" },
      "keys held half a second after the restart",
      "DBSIZE",
    );
  },
});

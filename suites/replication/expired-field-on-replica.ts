import { scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { FIELD_DEADLINES, HASH_FIELD, writeSamples } from "../support/samples.ts";

export default scenario({
  id: "replication/expired-field-on-replica",
  about: "A replica hides an expired hash field, and holds it until the primary deletes it.",
  rules: [rule.replicaHidesExpired, rule.replicaHoldsExpiredKeys, rule.replicaFollowsPrimary],
  needs: ["debug", "replica"],
  probes: FIELD_DEADLINES,
  async run(primary) {
    await primary.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
    const replica = await primary.startReplica();
    const observeSamples = await writeSamples(primary, [HASH_FIELD]);
    await primary.send("HSET", "hash", "expiring", "value", "lasting", "value");
    await primary.send("HPEXPIRE", "hash", 200, "FIELDS", 1, "expiring");
    await replica.caughtUp();
    await primary.wait(500);
    await replica.observe(
      { rule: rule.replicaHidesExpired, topic: "HGET of a field" },
      "HGET of the expired field",
      "HGET",
      "hash",
      "expiring",
    );
    await replica.observe(
      { rule: rule.replicaHoldsExpiredKeys, topic: "a hash field" },
      "fields held by the replica",
      "HLEN",
      "hash",
    );

    await primary.send("HGET", "hash", "expiring");
    await replica.caughtUp();
    await replica.observe(
      weakly(rule.replicaFollowsPrimary, "a field's expiry"),
      "fields held once the primary has read it",
      "HLEN",
      "hash",
    );
    await observeSamples(rule.replicaFollowsPrimary, replica, "replicated");
  },
});

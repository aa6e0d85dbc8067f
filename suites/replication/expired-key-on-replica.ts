import { scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { HELD_AFTER_READ, observeHeldAfterRead } from "../support/held-after-read.ts";

/** One from the first sync and one from the stream. */
export const EXPIRED_KEYS = 2;

const READS = [
  ["GET", "key"],
  ["MGET", "key"],
  ["EXISTS", "key"],
  ["TTL", "key"],
  ["TYPE", "key"],
  ["STRLEN", "key"],
  ["KEYS", "*"],
  ["SCAN", 0],
] as const;

type Observed =
  | "RANDOMKEY names an expired key"
  | "expired keys taken in the first sync"
  | `${(typeof READS)[number][0]} on the replica`
  | `keys held ${"by the replica" | "by the primary" | "once the primary has read them"}`;

export default scenario<Observed>({
  id: "replication/expired-key-on-replica",
  about: "What a replica answers for, and holds of, expired keys that the primary has not deleted yet.",
  rules: [
    rule.lookupDeletes,
    rule.replicaHidesExpired,
    rule.replicaHoldsExpiredKeys,
    rule.replicaFollowsPrimary,
    rule.randomkeyGivesUp,
    rule.dbsizeCountsExpired,
  ],
  needs: ["debug", "replica"],
  async run(primary) {
    await primary.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
    await primary.send("SET", "expired before the first sync", "value", "PX", 20);
    await primary.wait(50);
    const replica = await primary.startReplica();
    await replica.observe(
      { rule: rule.replicaHoldsExpiredKeys, topic: "the first sync" },
      "expired keys taken in the first sync",
      "DBSIZE",
    );

    await primary.send("SET", "key", "value", "PX", 50);
    await replica.caughtUp();
    await primary.wait(550);
    for (const [name, ...args] of READS)
      await replica.observe(
        { rule: rule.replicaHidesExpired, topic: name },
        `${name} on the replica`,
        name,
        ...args,
      );
    replica.record(
      { rule: rule.randomkeyGivesUp, control: "keys held by the replica" },
      "RANDOMKEY names an expired key",
      (await replica.send("RANDOMKEY")) !== null,
    );
    await replica.observe(
      { rule: rule.replicaHoldsExpiredKeys, topic: "reads" },
      "keys held by the replica",
      "DBSIZE",
    );
    await primary.observe(
      { rule: rule.dbsizeCountsExpired, topic: "expired keys" },
      "keys held by the primary",
      "DBSIZE",
    );

    await primary.send("MGET", "key", "expired before the first sync");
    await observeHeldAfterRead(primary);
    await replica.caughtUp();
    replica.relyOn("holding");
    await replica.observe(
      { ...weakly(rule.replicaFollowsPrimary, "a read after the deadline"), control: HELD_AFTER_READ },
      "keys held once the primary has read them",
      "DBSIZE",
    );
  },
});

import { scenario } from "../../src/core/index.ts";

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
  needs: ["debug", "replica"],
  async run(primary) {
    await primary.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
    await primary.send("SET", "expired before the first sync", "value", "PX", 20);
    await primary.wait(50);
    const replica = await primary.startReplica();
    await replica.observe("expired keys taken in the first sync", "DBSIZE");

    await primary.send("SET", "key", "value", "PX", 50);
    await replica.caughtUp();
    await primary.wait(550);
    for (const [name, ...args] of READS) await replica.observe(`${name} on the replica`, name, ...args);
    replica.record("RANDOMKEY names an expired key", (await replica.send("RANDOMKEY")) !== null);
    await replica.observe("keys held by the replica", "DBSIZE");
    await primary.observe("keys held by the primary", "DBSIZE");

    await primary.send("MGET", "key", "expired before the first sync");
    await replica.caughtUp();
    await replica.observe("keys held once the primary has read them", "DBSIZE");
  },
});

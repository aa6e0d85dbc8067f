import { type Command, DUMPED_STRING, scenario } from "../../src/core/index.ts";

const LIFETIME_MS = 500;

const WRITES: Readonly<Record<string, (key: string) => Command>> = {
  PEXPIRE: (key) => ["PEXPIRE", key, LIFETIME_MS],
  SET: (key) => ["SET", key, "value", "PX", LIFETIME_MS],
  GETEX: (key) => ["GETEX", key, "PX", LIFETIME_MS],
  RESTORE: (key) => ["RESTORE", key, LIFETIME_MS, DUMPED_STRING, "REPLACE"],
};

export default scenario({
  id: "replication/late-deadline",
  about:
    "A deadline is set and removed again on the primary. The replica gets both commands only after it has passed.",
  needs: ["replica"],
  async run(primary) {
    const replica = await primary.startReplica();
    const keys = Object.keys(WRITES);
    await primary.sendAll(keys.map((key) => ["SET", key, "value"]));
    await replica.caughtUp();
    await replica.cutLink();
    const startMs = await primary.time();
    await primary.sendAll(Object.entries(WRITES).flatMap(([key, write]) => [write(key), ["PERSIST", key]]));
    await primary.ensureBefore(startMs + LIFETIME_MS, "removing the deadlines");
    await primary.waitUntil((await primary.time()) + LIFETIME_MS);
    await replica.restoreLink();
    for (const key of keys) await replica.observe(`TTL on the replica after ${key}`, "TTL", key);
  },
});

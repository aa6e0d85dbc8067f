import { repeat, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";

export const KEYS_EACH = 5;

type Observed =
  | `${"own" | "replicated"} keys held`
  | "INCR of an expired replicated key"
  | "GET after that INCR"
  | "a write either sees an expired replicated key or deletes it";

export default scenario<Observed>({
  id: "replication/writable-replica",
  about:
    "A writable replica expires the keys written to it directly, and leaves the primary's to the primary.",
  rules: [rule.replicaExpiresOwnKeys, rule.replicaHoldsExpiredKeys, rule.replicaHidesExpired],
  needs: ["debug", "replica"],
  async run(primary) {
    await primary.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
    const replica = await primary.startReplica({ "replica-read-only": "no" });
    await primary.sendAll(repeat(KEYS_EACH, (index) => ["SET", `replicated:${index}`, 41, "PX", 50]));
    await replica.caughtUp();
    await replica.send("SELECT", 1);
    await replica.sendAll(repeat(KEYS_EACH, (index) => ["SET", `own:${index}`, 41, "PX", 50]));
    // These outlast the first look that the replica takes at them.
    await replica.sendAll(repeat(KEYS_EACH, (index) => ["SET", `own:later:${index}`, 41, "PX", 400]));
    await primary.wait(1050);
    await replica.observe(
      { rule: rule.replicaExpiresOwnKeys, topic: "a writable replica" },
      "own keys held",
      "DBSIZE",
    );
    await replica.send("SELECT", 0);
    await replica.observe(
      { rule: rule.replicaHoldsExpiredKeys, topic: "a writable replica" },
      "replicated keys held",
      "DBSIZE",
    );

    const reply = await replica.send("PERSIST", "replicated:1");
    const isSettled = reply === 1 || (await replica.count("DBSIZE")) < KEYS_EACH;
    replica.record(
      weakly(rule.replicaHidesExpired, "PERSIST on a writable replica"),
      "a write either sees an expired replicated key or deletes it",
      isSettled,
    );
    // A server that hides such a key and keeps it would add it a second time, which can crash it.
    if (!isSettled) return;
    const under = { rule: rule.replicaHidesExpired, topic: "INCR on a writable replica" };
    await replica.observe(under, "INCR of an expired replicated key", "INCR", "replicated:0");
    await replica.observe(under, "GET after that INCR", "GET", "replicated:0");
  },
});

import { repeat, scenario } from "../../src/core/index.ts";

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
    await replica.observe("own keys held", "DBSIZE");
    await replica.send("SELECT", 0);
    await replica.observe("replicated keys held", "DBSIZE");

    const reply = await replica.send("PERSIST", "replicated:1");
    const isSettled = reply === 1 || (await replica.count("DBSIZE")) < KEYS_EACH;
    replica.record("a write either sees an expired replicated key or deletes it", isSettled);
    // A server that hides such a key and keeps it would add it a second time, which can crash it.
    if (!isSettled) return;
    await replica.observe("INCR of an expired replicated key", "INCR", "replicated:0");
    await replica.observe("GET after that INCR", "GET", "replicated:0");
  },
});

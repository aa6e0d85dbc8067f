import { scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { backgroundWritesDone, LOG_ON, loggedFor } from "../support/disk.ts";
import { HELD_AFTER_READ, observeHeldAfterRead } from "../support/held-after-read.ts";
import { writeSamples } from "../support/samples.ts";
import { untilSwept } from "../support/swept.ts";

type Observed =
  `sent after ${"a read" | "the cycle" | "an eviction"}` | "keys held under a limit of one byte";

export default scenario<Observed>({
  id: "replication/what-the-primary-sends",
  about:
    "The commands that reach a replica when a key expires or is evicted, read from the replica's own log.",
  rules: [rule.lookupDeletes, rule.loggedCommands, rule.replicaFollowsPrimary, rule.limitBeforeEachCommand],
  needs: ["debug", "replica", "files", "config", "info"],
  async run(primary) {
    await primary.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
    const replica = await primary.startReplica();
    await replica.configure(LOG_ON);
    await backgroundWritesDone(replica);
    const sentAfterTheWrite = async (key: string): Promise<string[]> => {
      await replica.caughtUp();
      return (await loggedFor(replica, key)).slice(1);
    };

    await primary.send("SET", "read", "value", "PX", 20);
    await primary.send("SET", "untouched", "value", "PX", 20);
    await primary.wait(50);
    await primary.send("GET", "read");
    await observeHeldAfterRead(primary);
    primary.record(
      { rule: rule.loggedCommands, topic: "a read after the deadline", control: HELD_AFTER_READ },
      "sent after a read",
      await sentAfterTheWrite("read"),
    );

    await primary.send("DEBUG", "SET-ACTIVE-EXPIRE", 1);
    await primary.wait(1000);
    primary.relyOn("sweeping");
    await untilSwept(primary);
    primary.record(
      { rule: rule.loggedCommands, topic: "the periodic cycle" },
      "sent after the cycle",
      await sentAfterTheWrite("untouched"),
    );

    primary.beginCase();
    primary.relyOn("evicting");
    await primary.send("SET", "evicted", "value");
    await primary.configure({ "maxmemory-policy": "allkeys-random", maxmemory: 1 });
    await primary.observe(
      weakly(rule.limitBeforeEachCommand),
      "keys held under a limit of one byte",
      "DBSIZE",
    );
    await primary.configure({ maxmemory: 0 });
    primary.record(
      { rule: rule.loggedCommands, topic: "eviction" },
      "sent after an eviction",
      await sentAfterTheWrite("evicted"),
    );

    primary.beginCase();
    const startMs = await primary.time();
    const observeSamples = await writeSamples(primary);
    await replica.caughtUp();
    // Redis 6.2 sends a replica the lifetime, so there the deadline is later by the time that the command took to arrive.
    await observeSamples(rule.replicaFollowsPrimary, replica, "replicated", (await primary.time()) - startMs);
  },
});

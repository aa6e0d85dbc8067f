import { scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { HELD_AFTER_READ, observeHeldAfterRead } from "../support/held-after-read.ts";
import { REWRITTEN, writeSamples } from "../support/samples.ts";

export default scenario({
  id: "replication/script-effects",
  about:
    "A replica gets what a script did, not the script: with its deadlines, and with the deletion of a key that it found expired.",
  rules: [rule.lookupDeletes, rule.replicaFollowsPrimary, rule.ordinaryReplies],
  needs: ["replica", "debug"],
  probes: REWRITTEN.flatMap(({ writes }) => writes),
  async run(redis) {
    const replica = await redis.startReplica();
    await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
    await writeSamples(redis, REWRITTEN);
    await redis.send("SET", "expired", "v", "PX", 20);
    await redis.wait(50);
    await redis.send("EVAL", "redis.call('GET', 'expired')", 0);
    await redis.send("EVAL", "redis.set_repl(redis.REPL_NONE) redis.call('SET', 'unshared', 'v')", 0);
    await replica.caughtUp();
    for (const { name, read } of REWRITTEN) {
      const value = await replica.attempt(...read);
      redis.record({ rule: rule.replicaFollowsPrimary, topic: `the ${name} key` }, `${name} on the replica`, {
        value,
        hasDeadline: (await replica.count("TTL", name)) > 0,
      });
    }
    await observeHeldAfterRead(redis);
    await replica.observe(
      { ...weakly(rule.replicaFollowsPrimary, "a script"), control: HELD_AFTER_READ },
      "keys held by the replica",
      "DBSIZE",
    );
    await replica.observe(
      weakly(rule.ordinaryReplies, "EVAL on a replica"),
      "a script that writes, on the replica",
      "EVAL",
      "return redis.call('DEL', 'scripted')",
      0,
    );
  },
});

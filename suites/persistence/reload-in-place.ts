import { type Bearing, scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { backgroundWritesDone, LOG_ON } from "../support/disk.ts";
import { writeSamples } from "../support/samples.ts";

const RELOADS: Readonly<Record<string, Bearing>> = {
  LOADAOF: {
    rule: rule.filesHoldExpiredKeys,
    topic: "the expired key (BGREWRITEAOF)",
    control: "LOADAOF: string",
  },
  RELOAD: { rule: rule.loadDropsExpired, control: "LOADAOF: keys held" },
};

export default scenario({
  id: "persistence/reload-in-place",
  about:
    "With the cycle off, a rewritten log brings an expired key back into memory and a snapshot does not.",
  rules: [rule.filesHoldExpiredKeys, rule.loadDropsExpired, rule.deadlinesSurviveRestart],
  needs: ["debug", "info"],
  settings: LOG_ON,
  async run(redis) {
    // A running server that has just had its log turned on is still writing it.
    await backgroundWritesDone(redis);
    await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
    const observeSamples = await writeSamples(redis);
    await redis.send("SET", "expired", "value", "PX", 20);
    await redis.wait(50);
    await redis.send("BGREWRITEAOF");
    await backgroundWritesDone(redis);

    for (const [reload, under] of Object.entries(RELOADS)) {
      await redis.send("DEBUG", reload);
      await redis.observe(under, `${reload}: keys held`, "DBSIZE");
      await observeSamples(rule.deadlinesSurviveRestart, redis, reload);
    }
  },
});

import { scenario, typed, weakly } from "../../../src/core/index.ts";
import { rule } from "../../rules/index.ts";
import { reportedId } from "./script.ts";

/** Its calls take some 15 ms. The first key is due by then. */
const SLOW_SCRIPT = `
redis.call('SET', 'brief', 'v', 'PX', 1)
redis.call('SET', 'first', 'v', 'PX', 500000)
for _ = 1, 30000 do redis.call('PING') end
redis.call('SET', 'second', 'v', 'PX', 500000)
return {redis.call('GET', 'brief'), redis.call('PTTL', 'first'), redis.call('PTTL', 'second')}`.trim();

export default [
  scenario({
    id: reportedId("script-sees-one-instant"),
    source: "https://github.com/redis/redis/issues/10182",
    about: "No key expires while a script runs. From 7.2, lifetimes do not shrink in it either.",
    rules: [rule.oneInstant, rule.frozenLifetimes],
    probes: [["EVAL", "return 1", 0]],
    async run(redis) {
      const [brief = null, firstMs, secondMs] = [await redis.send("EVAL", SLOW_SCRIPT, 0)].flat();
      const topic = "a script";
      redis.record({ rule: rule.oneInstant, topic }, "a key that fell due meanwhile", brief);
      redis.record(
        { rule: rule.frozenLifetimes, topic },
        "the first key has all its time left",
        firstMs === 500_000,
      );
      redis.record(
        { rule: rule.frozenLifetimes, topic },
        "both keys have one deadline",
        firstMs === secondMs,
      );
    },
  }),
  scenario({
    id: reportedId("transaction-sees-one-instant"),
    source: "https://github.com/redis/redis/pull/10300",
    about: "No key expires inside EXEC. From 7.2, lifetimes do not shrink in it either.",
    rules: [rule.oneInstant, rule.frozenLifetimes, rule.expiredReadsAsMissing],
    needs: ["debug"],
    async run(redis) {
      const topic = "a transaction";
      await redis.sendAll(["MULTI", "SET k v PX 30", "DEBUG SLEEP 0.08", "PTTL k", "GET k"].map(typed));
      const replies = await redis.observe({ rule: rule.frozenLifetimes, topic }, "6. EXEC", "EXEC");
      const last = [replies].flat().at(-1) ?? null;
      redis.record({ rule: rule.oneInstant, topic }, "a key that fell due meanwhile", last);
      await redis.wait(20);
      await redis.observe(weakly(rule.expiredReadsAsMissing, "GET"), "8. GET k", "GET", "k");
    },
  }),
];

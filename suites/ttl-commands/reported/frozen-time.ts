import { scenario } from "../../../src/core/index.ts";
import { reported, reportedId } from "./script.ts";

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
    probes: [["EVAL", "return 1", 0]],
    async run(redis) {
      const [brief = null, firstMs, secondMs] = [await redis.send("EVAL", SLOW_SCRIPT, 0)].flat();
      redis.record("a key that fell due meanwhile", brief);
      redis.record("the first key has all its time left", firstMs === 500_000);
      redis.record("both keys have one deadline", firstMs === secondMs);
    },
  }),
  reported({
    name: "transaction-sees-one-instant",
    source: "https://github.com/redis/redis/pull/10300",
    about: "No key expires inside EXEC. From 7.2, lifetimes do not shrink in it either.",
    needs: ["debug"],
    steps: ["MULTI", "SET k v PX 30", "DEBUG SLEEP 0.08", "PTTL k", "GET k", "EXEC", 20, "GET k"],
  }),
];

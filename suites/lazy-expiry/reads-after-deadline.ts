import { type Command, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { expireKeys, observeMissingKey, observeReply, READS, rulesOf } from "./accesses.ts";

const LIVE_KEY: Command = ["SET", "live", "value", "EX", 1000];

export default scenario({
  id: "lazy-expiry/reads-after-deadline",
  about: "What each read answers for a key past its deadline, with the periodic cycle left on.",
  rules: [...rulesOf(READS), rule.liveKeysStay, rule.lookupDeletes],
  async run(redis) {
    await redis.arrange([LIVE_KEY]);
    await expireKeys(redis, READS);
    for (const read of READS) await observeReply(redis, read);
    redis.beginCase([LIVE_KEY]);
    await redis.observe(weakly(rule.liveKeysStay), "GET of a key before its deadline", "GET", "live");
    await redis.observe(weakly(rule.lookupDeletes), "keys held after the reads", "DBSIZE");
    for (const read of READS) await observeMissingKey(redis, read);
  },
});

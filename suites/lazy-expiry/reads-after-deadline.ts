import { scenario } from "../../src/core/index.ts";
import { expireKeys, observeReply, READS } from "./accesses.ts";

export default scenario({
  id: "lazy-expiry/reads-after-deadline",
  about: "What each read answers for a key past its deadline, with the periodic cycle left on.",
  async run(redis) {
    await redis.send("SET", "live", "value", "EX", 1000);
    await expireKeys(redis, READS);
    for (const read of READS) await observeReply(redis, read);
    await redis.observe("GET of a key before its deadline", "GET", "live");
    await redis.observe("keys held after the reads", "DBSIZE");
  },
});

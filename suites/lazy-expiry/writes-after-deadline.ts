import { scenario } from "../../src/core/index.ts";
import { expireKeys, keyOf, observeReply, WRITES } from "./accesses.ts";

export default scenario({
  id: "lazy-expiry/writes-after-deadline",
  about:
    "A write to a key past its deadline inherits neither its value nor its deadline. The cycle is left on.",
  async run(redis) {
    await expireKeys(redis, WRITES);
    for (const write of WRITES) {
      await observeReply(redis, write);
      await redis.observe(`${write.name}: TTL afterwards`, "TTL", keyOf(write));
    }
  },
});

import { scenario } from "../../src/core/index.ts";
import { expireKeys, observeMissingKey, observeReplyAndDeletion, READS } from "./accesses.ts";

export default scenario({
  id: "lazy-expiry/reads-on-held-key",
  about: "With the periodic cycle off, what each read answers for an expired key, and whether it deletes it.",
  needs: ["debug"],
  async run(redis) {
    await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
    await expireKeys(redis, READS);
    for (const read of READS) {
      await observeReplyAndDeletion(redis, read);
      await observeMissingKey(redis, read);
    }
  },
});

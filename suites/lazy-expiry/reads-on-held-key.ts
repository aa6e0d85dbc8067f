import { scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import {
  CATCHING,
  type keysDeletedBy,
  observeMissingKey,
  observeReplyAndDeletion,
  READS,
  type Read,
  type Replies,
  rulesOf,
  underExpiry,
} from "./accesses.ts";

export default scenario<Replies<Read> | ReturnType<typeof keysDeletedBy<Read>>>({
  id: "lazy-expiry/reads-on-held-key",
  about: "What each read answers for an expired key that is still held, and whether it deletes it.",
  rules: [...rulesOf(READS), rule.lookupDeletes],
  featured: ["GET: reply", "GET: keys deleted", "EXISTS: reply", "EXISTS: keys deleted", "TTL: reply"],
  ...CATCHING,
  async run(redis) {
    for (const read of READS) {
      await observeReplyAndDeletion(redis, read, underExpiry(read), {
        rule: rule.lookupDeletes,
        topic: read.name,
      });
      await observeMissingKey(redis, read);
    }
  },
});

import { scenario } from "../../src/core/index.ts";
import {
  type keysDeletedBy,
  observeMissingKey,
  observeReplyAndDeletion,
  READS,
  type Read,
  type Replies,
} from "./accesses.ts";

export default scenario<Replies<Read> | ReturnType<typeof keysDeletedBy<Read>>>({
  id: "lazy-expiry/reads-on-held-key",
  about: "What each read answers for an expired key that is still held, and whether it deletes it.",
  featured: ["GET: reply", "GET: keys deleted", "EXISTS: reply", "EXISTS: keys deleted", "TTL: reply"],
  async run(redis) {
    for (const read of READS) {
      await observeReplyAndDeletion(redis, read);
      await observeMissingKey(redis, read);
    }
  },
});

import { scenario } from "../../src/core/index.ts";
import {
  catchHeld,
  keyOf,
  observeMissingKey,
  type Replies,
  replyTo,
  WRITES,
  type Write,
} from "./accesses.ts";

export default scenario<Replies<Write> | `${Write}: ${"keys counted as expired" | "TTL afterwards"}`>({
  id: "lazy-expiry/writes-on-held-key",
  about: "A write to an expired key that is still held removes it first, and counts it as expired.",
  needs: ["info"],
  async run(redis) {
    const expiredKeys = async (): Promise<number> => (await redis.info("stats")).number("expired_keys");
    for (const write of WRITES) {
      let expiredBefore = 0;
      const { reply } = await catchHeld(redis, write, async () => {
        expiredBefore = await expiredKeys();
      });
      redis.record(replyTo(write.name), reply);
      redis.record(`${write.name}: keys counted as expired`, (await expiredKeys()) - expiredBefore);
      await redis.observe(`${write.name}: TTL afterwards`, "TTL", keyOf(write));
      await observeMissingKey(redis, write);
    }
  },
});

import { scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import {
  CATCHING,
  catchHeld,
  observeInheritance,
  type Replies,
  replyTo,
  rulesOf,
  underExpiry,
  WRITES,
  type Write,
} from "./accesses.ts";

export default scenario<Replies<Write> | `${Write}: ${"keys counted as expired" | "TTL afterwards"}`>({
  id: "lazy-expiry/writes-on-held-key",
  about: "A write to an expired key that is still held removes it first, and counts it as expired.",
  rules: [...rulesOf(WRITES), rule.timeLeft, rule.expiredCounter],
  needs: ["info"],
  ...CATCHING,
  async run(redis) {
    const expiredKeys = async (): Promise<number> => (await redis.info("stats")).number("expired_keys");
    for (const write of WRITES) {
      let expiredBefore = 0;
      const { reply } = await catchHeld(redis, write, async () => {
        expiredBefore = await expiredKeys();
      });
      redis.record(underExpiry(write), replyTo(write.name), reply);
      const counted = { rule: rule.expiredCounter, topic: write.name, control: replyTo(write.name) };
      redis.record(counted, `${write.name}: keys counted as expired`, (await expiredKeys()) - expiredBefore);
      await observeInheritance(redis, write);
    }
  },
});

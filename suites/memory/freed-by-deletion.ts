import { type Session, scenario, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";
import { KeyGroup } from "../support/key-group.ts";
import { usedBytes } from "../support/memory-pressure.ts";
import { untilSwept } from "../support/swept.ts";
import { settle } from "../support/weighing.ts";

const VALUE = "x".repeat(2000);
const KEYS = new KeyGroup("key", 1000);

const CYCLE = "the periodic cycle";

const REMOVALS: Readonly<Record<string, (redis: Session) => Promise<unknown>>> = {
  DEL: (redis) => redis.send("DEL", ...KEYS.keys),
  UNLINK: (redis) => redis.arrange([["UNLINK", ...KEYS.keys]]),
  "overwriting with one byte": (redis) => KEYS.write(redis, "x"),
  "a TTL that has not ended": (redis) => expireAll(redis, 1_000_000),
  async [CYCLE](redis) {
    redis.relyOn("sweeping");
    await expireAll(redis, 50);
    await redis.waitUntil((await redis.time()) + 2000);
    await untilSwept(redis);
  },
};

function expireAll(redis: Session, lifetimeMs: number): Promise<unknown> {
  return redis.sendAll(
    KEYS.keys.map((key) => ["PEXPIRE", key, lifetimeMs]),
    100,
  );
}

export default scenario({
  id: "memory/freed-by-deletion",
  about: "How much of the memory of 1,000 keys of 2 KB comes back, for each way of ending them.",
  rules: [rule.memoryComesBack],
  needs: ["info"],
  assumes: USUAL_CYCLE,
  async run(redis) {
    await settle(redis);
    for (const [name, remove] of Object.entries(REMOVALS)) {
      redis.beginCase();
      await redis.flush();
      const emptyBytes = await usedBytes(redis);
      await KEYS.write(redis, VALUE);
      const fullBytes = await usedBytes(redis);
      await remove(redis);
      const share = (fullBytes - (await usedBytes(redis))) / Math.max(1, fullBytes - emptyBytes);
      // The memory of deleted keys may come back while that of expired ones does not.
      redis.record(
        { rule: rule.memoryComesBack, isWeak: name !== CYCLE, topic: name },
        `share freed by ${name}`,
        share,
        within(0.05),
      );
    }
  },
});

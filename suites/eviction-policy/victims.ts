import { isErrorReply, type Scenario, scenario, within } from "../../src/core/index.ts";
import { KeyGroup, writeInTurn } from "../support/key-group.ts";
import { limitMemory, usedBytes } from "../support/memory-pressure.ts";
import { TWO_TICKS_MS } from "../support/weighing.ts";
import { evictedKeys, type Policy, startWith } from "./policies.ts";

const VALUE = "x".repeat(300);
const WITH_TTL = new KeyGroup("ttl", 2000);
const WITHOUT_TTL = new KeyGroup("permanent", 2000);
const NEWCOMERS = new KeyGroup("new", 850);

/** A client's two buffers grow and shrink by up to 16 kB each. A command's first use takes 24 kB more, and three do here. */
const BUFFERED_KEYS = 80;

type Observed =
  | "first refusal"
  | "keys evicted"
  | `${"any key" | "keys"} ${"with" | "without"} a TTL evicted`
  | "missing keys that evicted_keys leaves out"
  | "share of victims with a TTL";

export const victimsUnder = (policy: Policy): Scenario<Observed> =>
  scenario<Observed>({
    id: `eviction-policy/victims-of-${policy}`,
    about: `Which keys make room for new ones under ${policy}, when half of them have a TTL.`,
    featured: ["keys with a TTL evicted", "keys without a TTL evicted"],
    needs: ["config", "info"],
    async run(redis) {
      await startWith(redis, policy);
      await writeInTurn(redis, VALUE, [WITH_TTL, (index) => ["EX", 1000 + index]], [WITHOUT_TTL, () => []]);
      // A table that is growing counts twice until a tick has finished moving it.
      await redis.wait(TWO_TICKS_MS);
      await limitMemory(redis, await usedBytes(redis));
      const replies = await redis.attemptAll(
        NEWCOMERS.keys.map((key) => ["SET", key, VALUE]),
        20,
      );
      await redis.configure({ maxmemory: 0 });

      const refusals = replies.filter(isErrorReply);
      const lostWithTtl = WITH_TTL.size - (await WITH_TTL.countHeld(redis));
      const lostWithoutTtl = WITHOUT_TTL.size - (await WITHOUT_TTL.countHeld(redis));
      const written = WITH_TTL.size + WITHOUT_TTL.size + NEWCOMERS.size - refusals.length;
      const missing = written - (await redis.count("DBSIZE"));
      redis.record("first refusal", refusals[0] ?? null);
      redis.record("any key with a TTL evicted", lostWithTtl > 0);
      redis.record("any key without a TTL evicted", lostWithoutTtl > 0);
      redis.record("missing keys that evicted_keys leaves out", missing - (await evictedKeys(redis)));
      const lost = lostWithTtl + lostWithoutTtl;
      if (lost > 0) redis.record("share of victims with a TTL", lostWithTtl / lost, within(0.12));
      redis.record("keys evicted", missing, within(BUFFERED_KEYS));
      redis.record("keys with a TTL evicted", lostWithTtl, within(2 * BUFFERED_KEYS));
      redis.record("keys without a TTL evicted", lostWithoutTtl, within(2 * BUFFERED_KEYS));
    },
  });

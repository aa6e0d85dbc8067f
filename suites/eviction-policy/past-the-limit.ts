import {
  type Bearing,
  isErrorReply,
  MEMORY_LIMIT_BYTES,
  type Scenario,
  scenario,
  weakly,
} from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { limitedUnder, overfill } from "../support/full-server.ts";
import { KeyGroup, writeInTurn } from "../support/key-group.ts";
import { evictAllThatMayGo } from "../support/memory-pressure.ts";
import type { Policy } from "./policies.ts";

const VALUE = "x".repeat(10_000);
const WITH_TTL = new KeyGroup("ttl", 40);
const WITHOUT_TTL = new KeyGroup("permanent", 40);

export const nothingLeftUnder = (policy: Policy): Scenario =>
  scenario({
    id: `eviction-policy/nothing-left-under-${policy}`,
    about: `A server that has evicted all that ${policy} lets it, and is still over the limit.`,
    replaces: ["eviction-policy/nothing-left-to-evict"],
    rules: [rule.policyCandidates, rule.refusedWhenFull, rule.evictedCounter],
    needs: ["fitting"],
    settings: limitedUnder(policy),
    async run(redis) {
      await writeInTurn(redis, VALUE, [WITH_TTL, () => ["EX", 1000]], [WITHOUT_TTL, () => []]);
      await overfill(redis);
      await evictAllThatMayGo(redis);
      // A server that ignores its limit passes for one that may not evict.
      const candidates = { rule: rule.policyCandidates, topic: policy, isWeak: policy === "noeviction" };
      // A server that takes permanent keys gets under the limit, so is not full.
      const control = `${policy}: keys without a TTL left`;
      const whenFull = (topic: string): Bearing => ({ ...weakly(rule.refusedWhenFull, topic), control });
      await redis.observe(candidates, `${policy}: keys with a TTL left`, "EXISTS", ...WITH_TTL.keys);
      await redis.observe(candidates, control, "EXISTS", ...WITHOUT_TTL.keys);
      await redis.observe(whenFull("SET"), `${policy}: SET with a TTL`, "SET", "new", "value", "EX", 1000);
      await redis.observe(whenFull("STRLEN"), `${policy}: a read`, "STRLEN", "permanent:0");
      await redis.observe(whenFull("EXPIRE"), `${policy}: EXPIRE`, "EXPIRE", "permanent:0", 1000);
      await evictAllThatMayGo(redis);
      await redis.observe(
        { ...candidates, isWeak: true, control: `${policy}: EXPIRE` },
        `${policy}: that key afterwards`,
        "EXISTS",
        "permanent:0",
      );
      redis.record(
        { ...weakly(rule.evictedCounter, "evicted_keys"), control },
        `${policy}: evicted_keys`,
        await redis.figure("evicted_keys"),
      );
    },
  });

const LARGE_VALUE = "x".repeat(60_000);
const TOO_MANY = new KeyGroup("permanent", Math.ceil((1.25 * MEMORY_LIMIT_BYTES) / LARGE_VALUE.length));

export const alwaysRoomUnder = (policy: Policy): Scenario =>
  scenario({
    id: `eviction-policy/always-room-under-${policy}`,
    about: `Under ${policy}, permanent keys make room for more of their kind than the limit holds.`,
    rules: [rule.policyCandidates],
    needs: ["fitting"],
    settings: limitedUnder(policy),
    async run(redis) {
      const replies = await redis.attemptAll(
        TOO_MANY.keys.map((key) => ["SET", key, LARGE_VALUE]),
        1,
      );
      await evictAllThatMayGo(redis);
      const taken = replies.filter((reply) => !isErrorReply(reply)).length;
      const under = { rule: rule.policyCandidates, topic: policy };
      const anyEvicted = "any key without a TTL evicted";
      redis.record(under, anyEvicted, (await TOO_MANY.countHeld(redis)) < taken);
      redis.record(
        { ...under, isWeak: true, control: anyEvicted },
        "first refusal",
        replies.find(isErrorReply) ?? null,
      );
    },
  });

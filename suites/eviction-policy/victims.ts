import {
  type Bearing,
  type Check,
  isErrorReply,
  type Scenario,
  scenario,
  type Value,
  weakly,
  within,
} from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { KeyGroup, writeInTurn } from "../support/key-group.ts";
import { limitMemory, trustedUsedBytes } from "../support/memory-pressure.ts";
import { TWO_TICKS_MS } from "../support/weighing.ts";
import { evictedKeys, isAllkeys, type Policy, startWith } from "./policies.ts";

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

/** The same figure shows another rule under each kind of policy. */
function bearingsUnder(policy: Policy): Record<Observed, Bearing> {
  const candidates = weakly(rule.policyCandidates, policy);
  const counter = { rule: rule.evictedCounter, topic: "evicted_keys" };
  const number = { rule: rule.numberOfVictims, topic: "new keys at the limit", control: "first refusal" };
  const candidatesAs = (control: Observed): Bearing => ({ ...candidates, control });
  if (isAllkeys(policy)) {
    // A server that takes the keys with a TTL first may still take any.
    const blind = { rule: rule.blindToDeadlines, topic: policy, control: "first refusal" };
    return {
      "first refusal": candidates,
      "any key with a TTL evicted": { ...blind, isWeak: true },
      "any key without a TTL evicted": { ...blind, isWeak: true },
      "missing keys that evicted_keys leaves out": counter,
      "share of victims with a TTL": blind,
      "keys evicted": number,
      "keys with a TTL evicted": { ...blind, isWeak: true, control: "keys evicted" },
      "keys without a TTL evicted": { ...blind, isWeak: true, control: "keys evicted" },
    };
  }
  const evicts = policy !== "noeviction";
  const anyWithTtl = candidatesAs("any key with a TTL evicted");
  return {
    "first refusal": evicts ? candidates : weakly(rule.refusedWhenFull, "SET"),
    "any key with a TTL evicted": candidates,
    "any key without a TTL evicted": candidates,
    "missing keys that evicted_keys leaves out": { ...counter, isWeak: !evicts },
    "share of victims with a TTL": anyWithTtl,
    "keys evicted": evicts ? number : anyWithTtl,
    "keys with a TTL evicted": evicts
      ? { ...number, isWeak: true, control: "share of victims with a TTL" }
      : anyWithTtl,
    "keys without a TTL evicted": candidatesAs("any key without a TTL evicted"),
  };
}

export const victimsUnder = (policy: Policy): Scenario<Observed> =>
  scenario<Observed>({
    id: `eviction-policy/victims-of-${policy}`,
    about: `Which keys make room for new ones under ${policy}, when half of them have a TTL.`,
    rules: [...new Set(Object.values(bearingsUnder(policy)).map((bearing) => bearing.rule))],
    featured: ["keys with a TTL evicted", "keys without a TTL evicted"],
    needs: ["config", "info"],
    async run(redis) {
      await startWith(redis, policy);
      await writeInTurn(redis, VALUE, [WITH_TTL, (index) => ["EX", 1000 + index]], [WITHOUT_TTL, () => []]);
      // A table that is growing counts twice until a tick has finished moving it.
      await redis.wait(TWO_TICKS_MS);
      await limitMemory(redis, await trustedUsedBytes(redis));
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
      const under = bearingsUnder(policy);
      const record = (name: Observed, value: Value, check?: Check): void =>
        redis.record(under[name], name, value, check);
      record("first refusal", refusals[0] ?? null);
      record("any key with a TTL evicted", lostWithTtl > 0);
      record("any key without a TTL evicted", lostWithoutTtl > 0);
      record("missing keys that evicted_keys leaves out", missing - (await evictedKeys(redis)));
      const lost = lostWithTtl + lostWithoutTtl;
      if (lost > 0) record("share of victims with a TTL", lostWithTtl / lost, within(0.12));
      record("keys evicted", missing, within(BUFFERED_KEYS));
      record("keys with a TTL evicted", lostWithTtl, within(2 * BUFFERED_KEYS));
      record("keys without a TTL evicted", lostWithoutTtl, within(2 * BUFFERED_KEYS));
    },
  });

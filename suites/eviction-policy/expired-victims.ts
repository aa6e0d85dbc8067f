import { scenario, weakly, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { KeyGroup, writeInTurn } from "../support/key-group.ts";
import { evictKeys } from "../support/memory-pressure.ts";
import { choiceByDeadline, startWith } from "./policies.ts";

const VALUE = "x".repeat(100);
const GROUP_SIZE = 1000;
const LIFETIME_MS = 20;

export const BLIND_TO_DEADLINES = ["allkeys-lru", "allkeys-lfu", "volatile-lru", "volatile-random"] as const;

type Tried = (typeof BLIND_TO_DEADLINES)[number] | "volatile-ttl";
type Figure =
  | "share of victims that had expired"
  | "expired keys removed"
  | "expired_keys"
  | "victims that evicted_keys leaves out";
type Observed = `${Tried}: ${Figure}`;

export default scenario<Observed>({
  id: "eviction-policy/expired-victims",
  about: "With the cycle off, half of the keys have expired and half must go: which does eviction take?",
  rules: [rule.blindToDeadlines, rule.soonestFirst, rule.evictedCounter],
  needs: ["config", "info", "debug"],
  async run(redis) {
    await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
    for (const policy of [...BLIND_TO_DEADLINES, "volatile-ttl"] as const) {
      const expired = new KeyGroup(`${policy}:dead`, GROUP_SIZE);
      const live = new KeyGroup(`${policy}:live`, GROUP_SIZE);
      await startWith(redis, policy);
      redis.relyOn("holding");
      await writeInTurn(redis, VALUE, [expired, () => ["PX", LIFETIME_MS]], [live, () => ["EX", 1000]]);
      await redis.waitUntil((await redis.time()) + 2 * LIFETIME_MS);

      const gone = await evictKeys(redis, GROUP_SIZE, VALUE.length);
      // Looking up an expired key would delete it, so those are counted by subtraction.
      const expiredGone = gone - (live.size - (await live.countHeld(redis)));
      const stats = await redis.info("stats");
      redis.record(
        choiceByDeadline(policy),
        `${policy}: share of victims that had expired`,
        expiredGone / Math.max(1, gone),
        within(0.08),
      );
      redis.record(
        { ...choiceByDeadline(policy), isWeak: true },
        `${policy}: expired keys removed`,
        expiredGone,
        within(0.1 * GROUP_SIZE),
      );
      redis.record(
        weakly(rule.evictedCounter, "expired_keys"),
        `${policy}: expired_keys`,
        stats.number("expired_keys"),
      );
      redis.record(
        { rule: rule.evictedCounter, topic: "evicted_keys" },
        `${policy}: victims that evicted_keys leaves out`,
        gone - stats.number("evicted_keys"),
      );
    }
  },
});

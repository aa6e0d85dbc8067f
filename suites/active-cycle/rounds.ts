import { sum } from "simple-statistics";
import { type Session, type Subscription, scenario, weakly, within } from "../../src/core/index.ts";
import { ROUND_SIZE } from "../rules/expiry.ts";
import { rule } from "../rules/index.ts";
import {
  awaitRemovals,
  DATABASES,
  databaseSteps,
  dueIn,
  LONG_LIFETIME_MS,
  NOTIFY_EXPIRED,
  pauseCycle,
  resumeCycle,
  setKeys,
  subscribeToRemovals,
} from "./probes.ts";

const KEYS_PER_DATABASE = 1000;
/** Nearly all, so that the count of visits hardly depends on where the expired keys lie. */
const FOUND_SHARE = 0.95;
const PATIENCE = { pollMs: 50, polls: 100 };

/**
 * How many keys the cycle looks at in one visit to a database. To find 95% of the expired keys it has
 * to look at 95% of all keys, and the order of the notifications tells how many visits that took.
 * No clock is involved, so a busy machine changes nothing.
 */
async function keysPerVisit(
  redis: Session,
  subscription: Subscription,
  expiredShare: number,
  keys = KEYS_PER_DATABASE,
): Promise<number> {
  const due = Math.round(keys * expiredShare);
  await pauseCycle(redis);
  await redis.flush();
  await subscription.take();
  for (let database = 0; database < DATABASES; database++) {
    await redis.send("SELECT", database);
    await setKeys(redis, dueIn(database), due, 1);
    await setKeys(redis, "live", keys - due, LONG_LIFETIME_MS);
  }
  await resumeCycle(redis);

  const wanted = Math.round(DATABASES * due * FOUND_SHARE);
  const removals = (await awaitRemovals(redis, subscription, wanted, PATIENCE)).slice(0, wanted);
  const visits = 1 + sum(databaseSteps(removals));
  return removals.length / expiredShare / visits;
}

const setUp = {
  needs: ["debug", "databases", "pubsub", "announcing"],
  settings: { ...NOTIFY_EXPIRED, hz: 50 },
} as const;

export const rounds = scenario<"keys in a round" | `share of rounds repeated at ${7 | 13 | 20}% expired`>({
  id: "active-cycle/rounds",
  about:
    "Keys looked at in a visit to a database where 3%, 7%, 13% or 20% have expired: a round's size, and when another follows.",
  rules: [rule.cycleRounds],
  ...setUp,
  async run(redis) {
    const subscription = await subscribeToRemovals(redis);
    // At 3% hardly any round finds enough for another, so a visit is one round.
    const keysPerRound = await keysPerVisit(redis, subscription, 0.03);
    redis.record({ rule: rule.cycleRounds, topic: ROUND_SIZE }, "keys in a round", keysPerRound, within(2));

    // At 13% a quarter of the rounds find exactly three, which is just over the threshold. That takes more keys to see.
    for (const [expiredPercent, margin, size] of [
      [7, 0.12, KEYS_PER_DATABASE],
      [13, 0.05, 4 * KEYS_PER_DATABASE],
      [20, 0.1, KEYS_PER_DATABASE],
    ] as const) {
      const keys = await keysPerVisit(redis, subscription, expiredPercent / 100, size);
      const repeated = keys > 0 ? Math.max(0, 1 - keysPerRound / keys) : 0;
      const under = { rule: rule.cycleRounds, topic: `${expiredPercent}%`, control: "keys in a round" };
      redis.record(under, `share of rounds repeated at ${expiredPercent}% expired`, repeated, within(margin));
    }
  },
});

export const effort = scenario<`cycles needed at effort ${1 | 10}` | "keys in a round at effort 5">({
  id: "active-cycle/effort",
  about:
    "Cycles needed to find 70% of the expired keys when 3% have expired, at active-expire-effort 1 and 10; and a round's size at 5.",
  rules: [rule.cycleRounds, rule.cycleEffort],
  ...setUp,
  needs: [...setUp.needs, "config"],
  async run(redis) {
    const subscription = await subscribeToRemovals(redis);
    const raised = { rule: rule.cycleEffort, topic: "rounds", control: "cycles needed at effort 1" };
    for (const [level, under, check] of [
      [1, weakly(rule.cycleRounds, ROUND_SIZE), within(4)],
      [10, raised, within(2)],
    ] as const) {
      await redis.configure({ "active-expire-effort": level });
      const keys = await keysPerVisit(redis, subscription, 0.03);
      const cycles = keys > 0 ? (0.7 * KEYS_PER_DATABASE) / keys : null;
      redis.record(under, `cycles needed at effort ${level}`, cycles, check);
    }
    await redis.configure({ "active-expire-effort": 5 });
    redis.record(
      raised,
      "keys in a round at effort 5",
      await keysPerVisit(redis, subscription, 0.01),
      within(7),
    );
  },
});

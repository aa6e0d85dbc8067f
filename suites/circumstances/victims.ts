import { groupsOf } from "../../src/core/group-by.ts";
import {
  type Command,
  expecting,
  HOUR_MS,
  LIFETIMES,
  type Rule,
  repeat,
  type Scenario,
  type Session,
  SPECIMENS,
  scenario,
  weakly,
} from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { evictAllThatMayGo, waitForLruClock } from "../support/memory-pressure.ts";

const NEEDS = ["config", "pubsub", "announcing", "counting", "evicting"] as const;
const USES = 5;

/** The plainest two of each kind, so that one sample holds a cold and a hot key of each. */
const VALUES = groupsOf(SPECIMENS, ({ kind }) => kind).flatMap((alike) => alike.slice(0, 2));

export async function evictAll(redis: Session): Promise<void> {
  await redis.configure({ maxmemory: 1 });
  await evictAllThatMayGo(redis);
  await redis.configure({ maxmemory: 0 });
}

/** The keys that `fill` writes, in the order in which the policy takes them. Undefined if the events leave some out. */
async function orderOfEviction(
  redis: Session,
  policy: string,
  fill: () => Promise<void>,
): Promise<string[] | undefined> {
  await redis.configure({
    "maxmemory-policy": policy,
    "maxmemory-samples": 64,
    "notify-keyspace-events": "Ee",
  });
  const subscription = await redis.subscribe("__keyevent@*");
  await fill();
  const held = await redis.count("DBSIZE");
  await evictAll(redis);
  const order = [...new Set((await subscription.take()).map(({ payload }) => payload))];
  const isWhole = order.length >= held - (await redis.count("DBSIZE"));
  redis.record(
    weakly(rule.deletionEvents, "eviction"),
    "the event for each victim",
    isWhole ? "evicted" : "none",
    expecting("evicted"),
  );
  return isWhole ? order : undefined;
}

const soonestFirst = scenario({
  id: "circumstances/soonest-first",
  about:
    "With every key in its sample, volatile-ttl evicts in the order of deadlines, from hours to centuries.",
  rules: [rule.soonestFirst, rule.deletionEvents],
  needs: NEEDS,
  async run(redis) {
    // The longest first, so that the order of writing does not pass for the right one.
    const lifetimes = LIFETIMES.map(({ ms }) => ms)
      .filter((ms) => ms > HOUR_MS)
      .reverse();
    const order = await orderOfEviction(redis, "volatile-ttl", async () => {
      await redis.sendAll(lifetimes.map((ms) => ["SET", `lives:${ms}`, "v", "PX", ms]));
    });
    if (!order) return;
    redis.record({ rule: rule.soonestFirst, topic: "lifetimes far apart" }, "order of eviction", order);
  },
});

const written = (heat: string): Command[] =>
  VALUES.flatMap(({ create }, at) => [
    ...create(`${heat}:${at}`),
    ["EXPIRE", `${heat}:${at}`, 36_000] as const,
  ]);

const coldestFirst = (policy: string, own: Rule): Scenario =>
  scenario({
    id: `circumstances/${policy}`,
    about: `Under ${policy}, a cold key goes before the hot ones whatever it holds.`,
    rules: [own, rule.deletionEvents],
    needs: NEEDS,
    async run(redis) {
      const isLfu = policy.endsWith("lfu");
      if (isLfu) await redis.configure({ "lfu-log-factor": 0, "lfu-decay-time": 0 });
      const order = await orderOfEviction(redis, policy, async () => {
        await redis.arrange(written("cold"));
        if (!isLfu) await waitForLruClock(redis);
        await redis.arrange(written("hot"));
        await redis.arrange([...repeat(USES, () => ["TOUCH", ...VALUES.map((_, at) => `hot:${at}`)])]);
      });
      if (!order) return;
      const misplaced = order.filter((key, place) => key.startsWith("cold") !== place < VALUES.length);
      const labelOf = (key: string): string =>
        key.replace(/:(\d+)$/, (_, at) => `: ${VALUES[Number(at)]?.label}`);
      redis.record(
        { rule: own, topic: `values of each type under ${policy}` },
        "keys that went out of turn",
        {
          evicted: order.length,
          misplaced: misplaced.map(labelOf).sort(),
        },
      );
    },
  });

export default [
  soonestFirst,
  coldestFirst("allkeys-lru", rule.lruPrecision),
  coldestFirst("volatile-lfu", rule.lfuResistsScans),
];

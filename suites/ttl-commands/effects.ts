import { isErrorReply, type Need, type Rule, type Session, type Value } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";

export const EFFECT_NEEDS: readonly Need[] = ["config", "info", "pubsub"];
export const HELD_EFFECT_NEEDS: readonly Need[] = ["debug", ...EFFECT_NEEDS];

const COUNTERS = ["expired_keys", "keyspace_hits", "keyspace_misses"];

/** The rules of the fields that the watches below add. A wrong reply or key explains each of them. */
export type Effects = Readonly<Record<string, Rule>>;

export const COUNTED: Effects = {
  expired_keys: rule.expiredCounter,
  keyspace_hits: rule.hitAndMissCounters,
  keyspace_misses: rule.hitAndMissCounters,
  keys_held: rule.ordinaryReplies,
};
export const EFFECTS: Effects = { ...COUNTED, events: rule.commandEvents };
/** Only where an expired key is held does DBSIZE show what a lookup deletes. */
export const HELD_EFFECTS: Effects = { ...EFFECTS, keys_held: rule.lookupDeletes };

/** Runs an action and adds to its result what else it caused. */
export type Watch = (action: () => Promise<Value>) => Promise<Record<string, Value>>;

export const replyOnly: Watch = async (action) => ({ reply: await action() });

async function counters(redis: Session): Promise<Map<string, number>> {
  const stats = await redis.info("stats");
  const values = new Map(COUNTERS.map((name) => [name, stats.number(name)]));
  return values.set("keys_held", await redis.count("DBSIZE"));
}

export const watchCounters =
  (redis: Session): Watch =>
  async (action) => {
    const before = await counters(redis);
    const reply = await action();
    const changes = [...(await counters(redis))]
      .map(([name, value]) => [name, value - (before.get(name) ?? 0)] as const)
      .filter(([, change]) => change !== 0);
    return { reply, ...Object.fromEntries(changes) };
  };

/** Stops the periodic cycle first, so that expired keys stay held. */
export async function watchHeldEffects(redis: Session): Promise<Watch> {
  await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
  return watchEffects(redis);
}

/** Watches notifications and counters. */
export async function watchEffects(redis: Session): Promise<Watch> {
  // A server without the class for new keys shows that in the events it sends.
  const reply = await redis.attempt("CONFIG", "SET", "notify-keyspace-events", "EAmn");
  if (isErrorReply(reply)) await redis.configure({ "notify-keyspace-events": "EAm" });
  const subscription = await redis.subscribe("__keyevent@*");

  const watch = watchCounters(redis);
  return async (action) => {
    await subscription.take();
    const { reply = null, ...changes } = await watch(action);
    const events = (await subscription.take()).map(
      ({ channel, payload }) => `${channel.split(":")[1]} ${payload}`,
    );
    return { reply, events, ...changes };
  };
}

import {
  type Client,
  type Command,
  type Session,
  type Subscription,
  scenario,
  weakly,
} from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";
import { observeHeldAfterRead } from "../support/held-after-read.ts";
import { evictAllThatMayGo } from "../support/memory-pressure.ts";
import { FIELD_DEADLINES } from "../support/samples.ts";
import { untilSweepShows, untilSwept } from "../support/swept.ts";

const TRACKING: Command = ["CLIENT", "TRACKING", "OFF"];
const LIFETIME_MS = 300;
const STILL_HELD = "past the deadline, and still held";

const invalidated = async (messages: Subscription): Promise<string[]> =>
  (await messages.take()).flatMap(({ payload }) => payload.split(" ")).sort();

/** Writes and reads a key that has a short while to live, and returns when that is over. */
async function cacheBriefly(redis: Session, writes: readonly Command[], read: Command): Promise<void> {
  const startMs = await redis.time();
  await redis.sendAll([...writes, read]);
  await redis.ensureBefore(startMs + LIFETIME_MS, "reading the key");
  await redis.waitUntil((await redis.time()) + LIFETIME_MS);
}

async function expireCachedKeys(redis: Session, other: Client, messages: Subscription): Promise<void> {
  await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
  const writes = ["asked", "swept", "unread"].map((key): Command => ["SET", key, "v", "PX", LIFETIME_MS]);
  await cacheBriefly(redis, writes, ["MGET", "asked", "swept"]);
  redis.relyOn("holding");
  const early = await invalidated(messages);
  redis.record(weakly(rule.trackingAtDeletion), STILL_HELD, early);
  await other.send("GET", "asked");
  // A read that leaves the key in place owes no message.
  if ((await observeHeldAfterRead(redis)) !== writes.length - 1) return;
  const atRead = await invalidated(messages);
  redis.record(
    { rule: rule.tracking, topic: "a read after the deadline", control: STILL_HELD },
    "after another client's read",
    atRead,
  );
  // A server that never tells is not early either.
  redis.record(
    {
      rule: rule.tracking,
      topic: "a read after the deadline",
      effects: { "no sooner": rule.trackingAtDeletion },
    },
    "when the client is told",
    { "at all": [...early, ...atRead].includes("asked"), "no sooner": early.length === 0 },
  );
  redis.relyOn("sweeping");
  await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 1);
  await untilSwept(redis);
  redis.record(
    { rule: rule.tracking, topic: "the periodic cycle", control: STILL_HELD },
    "after the cycle",
    await invalidated(messages),
  );
}

const onExpiry = scenario({
  id: "clients/tracking-expiry",
  about:
    "A client that caches a key is told when the key is deleted for expiry, and not when its deadline passes.",
  rules: [rule.tracking, rule.trackingAtDeletion, rule.lookupDeletes],
  needs: ["debug", "pubsub"],
  probes: [TRACKING],
  assumes: USUAL_CYCLE,
  async run(redis) {
    const [other, messages] = [await redis.connect(), await redis.track()];
    await expireCachedKeys(redis, other, messages);
    await redis.send("DEL", "asked", "swept");
    await messages.take();

    for (const [name, ...args] of [["EXPIRE", 600], ["PERSIST"], ["TTL"], ["GETEX", "PERSIST"]] as const) {
      redis.beginCase();
      await redis.sendAll([
        ["SET", name, "v", "EX", 36_000],
        ["GET", name],
      ]);
      await other.arrange([[name, name, ...args]]);
      redis.record(
        { rule: rule.tracking, topic: name, isWeak: name === "TTL" },
        `after ${name}`,
        await invalidated(messages),
      );
    }
  },
});

const onEviction = scenario({
  id: "clients/tracking-eviction",
  about: "A client is told of each evicted key that it has read or, in a broadcast, that has its prefix.",
  rules: [rule.tracking],
  needs: ["config", "pubsub", "evicting"],
  probes: [TRACKING],
  async run(redis) {
    const other = await redis.connect();
    for (const options of [[], ["BCAST", "PREFIX", "user:"]]) {
      redis.beginCase();
      await redis.sendAll(
        ["user:read", "user:unread", "other"].map((key) => ["SET", key, "v", "EX", 36_000]),
      );
      await redis.send("SET", "user:permanent", "v");
      const messages = await redis.track(...options);
      await redis.send("MGET", "user:read", "user:permanent", "other");
      await other.sendAll([
        ["CONFIG", "SET", "maxmemory-policy", "volatile-random"],
        ["CONFIG", "SET", "maxmemory", 1],
      ]);
      await evictAllThatMayGo(redis);
      await redis.configure({ maxmemory: 0 });
      redis.record(
        { rule: rule.tracking, topic: options.length > 0 ? "eviction under BCAST" : "eviction" },
        options[0] ?? "keys that were read",
        await invalidated(messages),
      );
      await redis.send(...TRACKING);
    }
  },
});

const onFieldExpiry = scenario({
  id: "clients/tracking-field-expiry",
  about: "A client that caches a hash is told when the sweep removes one of its fields.",
  rules: [rule.tracking],
  needs: ["pubsub", "sweeping"],
  probes: [TRACKING, ...FIELD_DEADLINES],
  assumes: USUAL_CYCLE,
  async run(redis) {
    const messages = await redis.track();
    const writes: Command[] = [
      ["HSET", "hash", "a", 1, "b", 2],
      ["HPEXPIRE", "hash", LIFETIME_MS, "FIELDS", 1, "a"],
    ];
    await cacheBriefly(redis, writes, ["HGET", "hash", "b"]);
    const told: string[] = [];
    await untilSweepShows(redis, async () => told.push(...(await invalidated(messages))) > 0);
    redis.record({ rule: rule.tracking, topic: "a field's expiry" }, "after the sweep", told);
  },
});

export default [onExpiry, onEviction, onFieldExpiry];

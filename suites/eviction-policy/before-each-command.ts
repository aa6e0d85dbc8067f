import { isErrorReply, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { trustedUsedBytes, usedBytes } from "../support/memory-pressure.ts";
import { evictedKeys, startWith } from "./policies.ts";

const ROOM_BYTES = 300_000;
/** SETRANGE makes a large value from a small request, so the request itself does not fill the room. */
const OVERSIZED_WRITE = ["SETRANGE", "large", 3 * ROOM_BYTES, "x"] as const;

const FIRST_WRITE = "a write larger than the room left";
const TAKEN_BACK = "the key was written, and evicted before the read";

export default scenario({
  id: "eviction-policy/before-each-command",
  about: "The limit is enforced before a command, a read too, so one write can take a server past it.",
  rules: [rule.limitBeforeEachCommand, rule.evictedCounter, rule.deletionEvents],
  needs: ["config", "info", "pubsub"],
  settings: { "notify-keyspace-events": "Egxe" },
  async run(redis) {
    const events = await redis.subscribe("__keyevent@*");
    await startWith(redis, "noeviction");
    const maxmemory = (await trustedUsedBytes(redis)) + ROOM_BYTES;
    await redis.configure({ maxmemory });
    const oversized = weakly(rule.limitBeforeEachCommand, FIRST_WRITE);
    await redis.observe(oversized, FIRST_WRITE, ...OVERSIZED_WRITE);
    redis.record(oversized, "over the limit after it", (await usedBytes(redis)) > maxmemory);
    const next = { rule: rule.limitBeforeEachCommand, topic: "the write after it", control: FIRST_WRITE };
    await redis.observe(next, "the next write", "SET", "small", "value");

    await startWith(redis, "allkeys-lru");
    redis.relyOn("evicting");
    redis.relyOn("weighing");
    await redis.configure({ maxmemory });
    const written = await redis.observe(oversized, "the same write under allkeys-lru", ...OVERSIZED_WRITE);
    const read = { rule: rule.limitBeforeEachCommand, topic: "the read after it" };
    const length = await redis.observe({ ...read, isWeak: true }, "a read of that key", "STRLEN", "large");
    redis.record(read, TAKEN_BACK, !isErrorReply(written) && length === 0);
    redis.record(
      { ...weakly(rule.evictedCounter, "evicted_keys"), control: TAKEN_BACK },
      "evicted_keys",
      await evictedKeys(redis),
    );
    const notifications = (await events.take()).map(({ channel, payload }) => [channel, payload]);
    redis.record(
      { ...weakly(rule.deletionEvents, "eviction"), control: TAKEN_BACK },
      "notifications",
      notifications,
    );
  },
});

import { isErrorReply, MEMORY_LIMIT_BYTES, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { limitedUnder } from "../support/full-server.ts";

/** SETRANGE makes a large value from a small request, so the request itself does not fill the room. */
const OVERSIZED_WRITE = ["SETRANGE", "large", MEMORY_LIMIT_BYTES, "x"] as const;

const FIRST_WRITE = "a write larger than the room left";
const TAKEN_BACK = "the key was written, and evicted before the read";
const OVERSIZED = weakly(rule.limitBeforeEachCommand, FIRST_WRITE);
const REPLACES = ["eviction-policy/before-each-command"];

const beforeAWrite = scenario({
  id: "eviction-policy/limit-before-a-write",
  about: "The limit is enforced before a command, so one write can take a server past it.",
  replaces: REPLACES,
  rules: [rule.limitBeforeEachCommand],
  needs: ["fitting"],
  settings: limitedUnder("noeviction"),
  async run(redis) {
    await redis.observe(OVERSIZED, FIRST_WRITE, ...OVERSIZED_WRITE);
    const next = { rule: rule.limitBeforeEachCommand, topic: "the write after it", control: FIRST_WRITE };
    await redis.observe(next, "the next write", "SET", "small", "value");
    const usedBytes = await redis.figure("used_memory");
    redis.relyOn("weighing");
    redis.record(OVERSIZED, "over the limit after it", usedBytes > MEMORY_LIMIT_BYTES);
  },
});

const beforeARead = scenario({
  id: "eviction-policy/limit-before-a-read",
  about: "The limit is enforced before a read too, so a key that took a server past it is gone by then.",
  replaces: REPLACES,
  rules: [rule.limitBeforeEachCommand, rule.evictedCounter, rule.deletionEvents],
  needs: ["fitting", "evicting", "pubsub"],
  settings: { ...limitedUnder("allkeys-lru"), "notify-keyspace-events": "Egxe" },
  async run(redis) {
    const events = await redis.subscribe("__keyevent@*");
    const written = await redis.observe(OVERSIZED, "the same write under allkeys-lru", ...OVERSIZED_WRITE);
    const read = { rule: rule.limitBeforeEachCommand, topic: "the read after it" };
    const length = await redis.observe({ ...read, isWeak: true }, "a read of that key", "STRLEN", "large");
    redis.record(read, TAKEN_BACK, !isErrorReply(written) && length === 0);
    const notifications = (await events.take()).map(({ channel, payload }) => [channel, payload]);
    redis.record(
      { ...weakly(rule.deletionEvents, "eviction"), control: TAKEN_BACK },
      "notifications",
      notifications,
    );
    redis.record(
      { ...weakly(rule.evictedCounter, "evicted_keys"), control: TAKEN_BACK },
      "evicted_keys",
      await redis.figure("evicted_keys"),
    );
  },
});

export default [beforeAWrite, beforeARead];

import { scenario } from "../../src/core/index.ts";
import { usedBytes } from "../support/memory-pressure.ts";
import { evictedKeys, startWith } from "./policies.ts";

const ROOM_BYTES = 300_000;
/** SETRANGE makes a large value from a small request, so the request itself does not fill the room. */
const OVERSIZED_WRITE = ["SETRANGE", "large", 3 * ROOM_BYTES, "x"] as const;

export default scenario({
  id: "eviction-policy/before-each-command",
  about: "The limit is enforced before a command, a read too, so one write can take a server past it.",
  needs: ["config", "info", "pubsub"],
  settings: { "notify-keyspace-events": "Egxe" },
  async run(redis) {
    const events = await redis.subscribe("__keyevent@*");
    await startWith(redis, "noeviction");
    const maxmemory = (await usedBytes(redis)) + ROOM_BYTES;
    await redis.configure({ maxmemory });
    await redis.observe("a write larger than the room left", ...OVERSIZED_WRITE);
    redis.record("over the limit after it", (await usedBytes(redis)) > maxmemory);
    await redis.observe("the next write", "SET", "small", "value");

    await startWith(redis, "allkeys-lru");
    await redis.configure({ maxmemory });
    await redis.observe("the same write under allkeys-lru", ...OVERSIZED_WRITE);
    await redis.observe("a read of that key", "STRLEN", "large");
    redis.record("evicted_keys", await evictedKeys(redis));
    const notifications = (await events.take()).map(({ channel, payload }) => [channel, payload]);
    redis.record("notifications", notifications);
  },
});

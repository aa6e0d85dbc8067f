import { scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { longestEventMs } from "../support/latency.ts";
import { evictAllThatMayGo } from "../support/memory-pressure.ts";
import { writeLargeSet } from "./pause-of-a-large-key.ts";

export default scenario({
  id: "memory/latency-of-a-large-key",
  about: "LATENCY names the pause when a set of 100,000 members expires or is evicted, and is freed at once.",
  rules: [rule.latencyEvents],
  needs: ["config"],
  settings: {
    "latency-monitor-threshold": 1,
    "lazyfree-lazy-expire": "no",
    "lazyfree-lazy-eviction": "no",
    "maxmemory-policy": "allkeys-random",
  },
  async run(redis) {
    await writeLargeSet(redis);
    await redis.sendAll([
      ["COPY", "large", "copy"],
      ["PEXPIRE", "copy", 20],
    ]);
    await redis.waitUntil((await redis.time()) + 20);
    await redis.send("EXISTS", "copy");
    redis.record(
      { rule: rule.latencyEvents, topic: "expire-del" },
      "LATENCY has expire-del",
      (await longestEventMs(redis, "expire-del")) > 0,
    );
    redis.relyOn("evicting");
    await redis.configure({ maxmemory: 1 });
    await evictAllThatMayGo(redis);
    redis.record(
      { rule: rule.latencyEvents, topic: "eviction-del" },
      "LATENCY has eviction-del",
      (await longestEventMs(redis, "eviction-del")) > 0,
    );
  },
});

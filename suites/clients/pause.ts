import { scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";
import { evictAllThatMayGo } from "../support/memory-pressure.ts";
import { untilSwept } from "../support/swept.ts";

const PAUSE_MS = 3000;
const LIFETIME_MS = 200;
/** Three ticks. */
const SWEEP_MS = 350;
const PAUSING = { probes: [["CLIENT", "UNPAUSE"]], assumes: USUAL_CYCLE } as const;

export default [
  scenario({
    id: "clients/pause-holds-expiry",
    about:
      "While writes are paused, an expired key reads as missing, but neither a read nor the cycle deletes it.",
    rules: [rule.expiredReadsAsMissing, rule.pauseFreezesData, rule.unreadKeysGo],
    ...PAUSING,
    async run(redis) {
      const expiredBefore = await redis.aside(() => redis.figure("expired_keys"));
      const startMs = await redis.time();
      await redis.sendAll(["read", "unread"].map((key) => ["SET", key, "v", "PX", LIFETIME_MS]));
      await redis.send("CLIENT", "PAUSE", PAUSE_MS, "WRITE");
      await redis.ensureBefore(startMs + LIFETIME_MS, "pausing");
      await redis.wait(LIFETIME_MS + SWEEP_MS);
      await redis.observe(weakly(rule.expiredReadsAsMissing, "GET"), "GET while paused", "GET", "read");
      await redis.observe(weakly(rule.expiredReadsAsMissing, "TTL"), "TTL while paused", "TTL", "read");
      await redis.observe(
        { rule: rule.pauseFreezesData, topic: "expiry" },
        "keys held while paused",
        "DBSIZE",
      );
      await redis.aside(async () =>
        redis.record(
          weakly(rule.pauseFreezesData, "expiry"),
          "expired while paused",
          (await redis.figure("expired_keys")) - expiredBefore,
        ),
      );
      await redis.send("CLIENT", "UNPAUSE");
      await redis.ensureBefore(startMs + PAUSE_MS, "reading while paused");
      await untilSwept(redis);
      await redis.observe(weakly(rule.unreadKeysGo), "keys held afterwards", "DBSIZE");
    },
  }),
  scenario({
    id: "clients/pause-holds-eviction",
    about: "While writes are paused, nothing is evicted, however far memory is over the limit.",
    rules: [rule.pauseFreezesData, rule.limitBeforeEachCommand],
    ...PAUSING,
    needs: ["config", "evicting"],
    async run(redis) {
      const startMs = await redis.time();
      await redis.send("MSET", "a", 1, "b", 2);
      await redis.send("CLIENT", "PAUSE", PAUSE_MS, "WRITE");
      await redis.configure({ "maxmemory-policy": "allkeys-random", maxmemory: 1 });
      await evictAllThatMayGo(redis);
      await redis.observe(
        { rule: rule.pauseFreezesData, topic: "eviction" },
        "keys held while paused",
        "DBSIZE",
      );
      await redis.send("CLIENT", "UNPAUSE");
      await redis.ensureBefore(startMs + PAUSE_MS, "reading while paused");
      await evictAllThatMayGo(redis);
      await redis.observe(weakly(rule.limitBeforeEachCommand), "keys held afterwards", "DBSIZE");
    },
  }),
];

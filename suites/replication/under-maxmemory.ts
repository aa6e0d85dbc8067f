import { repeat, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { BALLAST, limitedUnder, OVERSIZED_WRITE } from "../support/full-server.ts";
import { KeyGroup } from "../support/key-group.ts";
import { evictAllThatMayGo, leaveRoom } from "../support/memory-pressure.ts";

const KEYS = new KeyGroup("key", 100);
const MEGABYTE = 2 ** 20;

export const replicaOverTheLimit = scenario({
  id: "replication/replica-over-the-limit",
  about: "A replica leaves eviction to its primary.",
  rules: [rule.replicaIgnoresMaxmemory],
  needs: ["replica", "fitting"],
  async run(primary) {
    const replica = await primary.startReplica(limitedUnder("allkeys-lru"));
    await KEYS.write(primary, "value");
    await primary.send(...OVERSIZED_WRITE);
    await replica.caughtUp();
    await evictAllThatMayGo(replica);
    await replica.observe(
      rule.replicaIgnoresMaxmemory,
      "keys left on a replica that a write took past its limit",
      "EXISTS",
      BALLAST,
      ...KEYS.keys,
    );
  },
});

export const replicaHeedsTheLimit = scenario({
  id: "replication/replica-heeds-the-limit",
  about: "A replica that is over its limit evicts once replica-ignore-maxmemory is turned off.",
  rules: [rule.replicaIgnoresMaxmemory],
  needs: ["replica", "config"],
  async run(primary) {
    const replica = await primary.startReplica({ "maxmemory-policy": "allkeys-random" });
    await KEYS.write(primary, "value");
    await replica.caughtUp();
    await replica.configure({ maxmemory: 1, "replica-ignore-maxmemory": "no" });
    await evictAllThatMayGo(replica);
    const under = weakly(rule.replicaIgnoresMaxmemory);
    await replica.observe(under, "keys held once it heeds its limit", "DBSIZE");
    await primary.observe(under, "keys held by the primary", "DBSIZE");
  },
});

const ASLEEP_SECONDS = 2;
const LARGE_VALUE = "x".repeat(MEGABYTE / 16);

export const laggingReplica = scenario({
  id: "replication/lagging-replica",
  about:
    "One key is overwritten with 24 MB in all while a replica reads nothing. What waits for the replica evicts no key.",
  rules: [rule.buffersEvictNothing],
  needs: ["replica", "config", "info", "debug"],
  settings: { "maxmemory-policy": "allkeys-random", "repl-backlog-size": "1mb" },
  async run(primary) {
    const replica = await primary.startReplica();
    await KEYS.write(primary, "value");
    await replica.caughtUp();
    await leaveRoom(primary, 4 * MEGABYTE);
    const writing = primary.sendAll(
      repeat(24 * 16, () => ["SET", "large", LARGE_VALUE]),
      4,
    );
    await Promise.all([replica.send("DEBUG", "SLEEP", ASLEEP_SECONDS), writing]);
    const under = { rule: rule.buffersEvictNothing, topic: "a replica that lags" };
    primary.record(
      { ...under, isWeak: true },
      "keys evicted",
      (await primary.info("stats")).number("evicted_keys"),
    );
    primary.record(under, "keys left", await KEYS.countHeld(primary));
  },
});

import { repeat, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { get, KEYS, setUnderEviction, setWithExpiry, VALUE } from "./workloads.ts";

const DEPTH = 32;

export const writesAreKept = scenario({
  id: "throughput/pipelined-writes-are-kept",
  about: "The SET and GET workloads do their work: a server that drops some of it would only look fast.",
  rules: [rule.ordinaryReplies, rule.setWithLifetime],
  async run(redis) {
    await redis.sendAll(repeat(KEYS, setWithExpiry.command), DEPTH);
    const values = await redis.sendAll(repeat(KEYS, get.command), DEPTH);
    redis.record(
      weakly(rule.ordinaryReplies, "GET"),
      "values read back",
      values.filter((value) => value === VALUE).length,
    );
    const lifetimes = await redis.sendAll(
      repeat(KEYS, (index) => ["TTL", `key:${index}`]),
      DEPTH,
    );
    redis.record(
      weakly(rule.setWithLifetime, "SET EX"),
      "keys with a deadline",
      lifetimes.filter((seconds) => Number(seconds) > 0).length,
    );
  },
});

export const writesEvict = scenario({
  id: "throughput/pipelined-writes-evict",
  about: "The eviction workload evicts: each key written is either held or counted as evicted.",
  rules: [rule.evictedCounter],
  needs: [...setUnderEviction.needs, "evicting"],
  async run(redis) {
    await setUnderEviction.prepare(redis);
    await redis.sendAll(repeat(KEYS, setUnderEviction.command), DEPTH);
    // With the limit lifted, nothing is evicted between the two readings.
    await redis.configure({ maxmemory: 0 });
    const evicted = (await redis.info("stats")).number("evicted_keys");
    redis.record(rule.evictedCounter, "keys held or evicted", evicted + (await redis.count("DBSIZE")));
    redis.record(
      weakly(rule.evictedCounter),
      "as many evictions as measured writes, at least",
      evicted >= KEYS,
    );
  },
});

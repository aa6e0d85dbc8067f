import { type Info, repeat, type Session, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";
import { FIELD_DEADLINES } from "../support/samples.ts";

/** Four ticks. */
const SWEEP_MS = 450;
const KEYS = 10;

const minutesIn = (keyspace: Info, database: string): number =>
  Number(/avg_ttl=(-?\d+)/.exec(keyspace.text(database))?.[1]) / 60_000;

async function averageTtlMinutes(redis: Session): Promise<number> {
  await redis.wait(SWEEP_MS);
  return minutesIn(await redis.info("keyspace"), "db0");
}

export const averageTtl = scenario({
  id: "active-cycle/average-ttl",
  about:
    "INFO's avg_ttl comes from the cycle's samples. It starts at their mean, moves 2% a cycle, and is 0 once no key has a deadline.",
  rules: [rule.averageTtl],
  needs: ["info", "databases"],
  assumes: USUAL_CYCLE,
  async run(redis) {
    const expireAll = (seconds: number): Promise<unknown> =>
      redis.sendAll([
        ["MULTI"],
        ...repeat(KEYS, (index) => ["SETEX", `key:${index}`, seconds, "v"]),
        ["EXEC"],
      ]);
    await redis.send("SET", "permanent", "v");
    await expireAll(60_000);
    redis.record(weakly(rule.averageTtl), "minutes, at first", Math.round(await averageTtlMinutes(redis)));
    const startMs = await redis.time();
    await expireAll(600);
    const minutes = await averageTtlMinutes(redis);
    await redis.ensureBefore(startMs + 1000, "reading the average");
    // Two to ten cycles take it from 1,000 to between 961 and 818.
    redis.record(
      rule.averageTtl,
      "it falls slowly after all lifetimes were cut to 10 minutes",
      minutes > 800 && minutes < 990,
    );
    for (const database of ["db1", "db0"]) {
      const isSwapped = await redis.arrange([["SWAPDB", 0, 1]]);
      redis.record(
        weakly(rule.averageTtl, "SWAPDB"),
        `it moves to ${database} with SWAPDB`,
        isSwapped && minutesIn(await redis.info("keyspace"), database) > 100,
      );
      await redis.wait(SWEEP_MS / 2);
    }
    await redis.sendAll(repeat(KEYS, (index) => ["PERSIST", `key:${index}`]));
    redis.record(weakly(rule.averageTtl), "minutes, with no deadline left", await averageTtlMinutes(redis));
  },
});

export const expiredFields = scenario({
  id: "active-cycle/expired-fields-counter",
  about: "Expired fields have a counter of their own, which counts reads and the sweep alike.",
  rules: [rule.expiredCounter],
  needs: ["debug", "info", "config"],
  probes: FIELD_DEADLINES,
  assumes: USUAL_CYCLE,
  async run(redis) {
    const recordCounters = async (label: string): Promise<void> => {
      const stats = await redis.info("stats");
      const fields = stats.number(stats.has("expired_fields") ? "expired_fields" : "expired_subkeys");
      redis.record(weakly(rule.expiredCounter, "hash fields"), label, {
        fields,
        keys: stats.number("expired_keys"),
      });
    };
    await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
    for (const key of ["read", "swept"]) {
      await redis.sendAll([
        ["HSET", key, "a", 1, "b", 2, "c", 3],
        ["HPEXPIRE", key, 50, "FIELDS", 3, "a", "b", "c"],
      ]);
    }
    await redis.waitUntil((await redis.time()) + 50);
    await recordCounters("while they are held");
    await redis.send("HMGET", "read", "a", "b");
    await recordCounters("after reading two");
    await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 1);
    redis.relyOn("sweeping");
    await redis.wait(SWEEP_MS);
    await recordCounters("after the sweep");
  },
});

/** The weight of the newest cycle in the estimate. */
const NEWEST = 0.05;

export const staleEstimate = scenario({
  id: "active-cycle/stale-estimate",
  about:
    "One cycle finds only an expired key. INFO's expired_stale_perc then rises to 5, and loses 5% with each later cycle.",
  rules: [rule.staleEstimate],
  needs: ["info"],
  assumes: USUAL_CYCLE,
  async run(redis) {
    const estimate = async (): Promise<number> => (await redis.info("stats")).number("expired_stale_perc");
    if ((await estimate()) > 0) redis.skip("its statistics cannot be reset");
    const startMs = await redis.time();
    await redis.send("SET", "key", "value", "PX", 5);
    await redis.wait(SWEEP_MS);
    const percent = await estimate();
    await redis.ensureBefore(startMs + 1000, "reading the estimate");
    const cycles = Math.log(percent / (100 * NEWEST)) / Math.log(1 - NEWEST);
    redis.record(
      rule.staleEstimate,
      "it is what one to ten later cycles leave",
      cycles > 0.9 && cycles < 10.1 && Math.abs(cycles - Math.round(cycles)) < 0.1,
    );
  },
});

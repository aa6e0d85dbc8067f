import { median } from "simple-statistics";
import { type Command, repeat, type Session, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { cpuMs } from "../support/server-cpu.ts";

const KEYS = Array.from({ length: 2000 }, (_, index) => `key:${index}`);
const ROUNDS = 9;
const BATCHES = 3;
const SINGLE_READS = 500;

/** The server's CPU time for `commands` sent one by one, in nanoseconds for each of `units`. */
async function cpuNsEach(redis: Session, commands: Iterable<Command>, units: number): Promise<number> {
  const beforeMs = cpuMs(await redis.info("cpu"));
  await redis.sendAll(commands, 1);
  return ((cpuMs(await redis.info("cpu")) - beforeMs) * 1e6) / units;
}

/** One EXISTS for many keys leaves little but their lookups to measure. */
async function lookupNs(redis: Session, database: number): Promise<number> {
  await redis.send("SELECT", database);
  return cpuNsEach(
    redis,
    repeat(BATCHES, () => ["EXISTS", ...KEYS]),
    BATCHES * KEYS.length,
  );
}

export default scenario<"keys that pass the check" | "ns for the check" | "ns for a GET request">({
  id: "lazy-expiry/cost-of-the-check",
  about:
    "Server CPU for a lookup in a database with deadlines and in one without, beside that of a whole GET.",
  rules: [rule.liveKeysStay],
  needs: ["info", "databases"],
  pace: "alone",
  async run(redis) {
    await redis.sendAll(KEYS.map((key) => ["SET", key, "value"]));
    await redis.send("SELECT", 1);
    await redis.sendAll(KEYS.map((key) => ["SET", key, "value", "EX", 1000]));
    await redis.observe(weakly(rule.liveKeysStay), "keys that pass the check", "EXISTS", ...KEYS);

    const extraNs: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const uncheckedNs = await lookupNs(redis, 0);
      extraNs.push((await lookupNs(redis, 1)) - uncheckedNs);
    }
    redis.note("ns for the check", median(extraNs));
    const reads = repeat(SINGLE_READS, (index) => ["GET", `key:${index}`]);
    redis.note("ns for a GET request", await cpuNsEach(redis, reads, SINGLE_READS));
  },
});

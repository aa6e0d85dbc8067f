import { median } from "simple-statistics";
import { figure, repeat, type Session, scenario } from "../../src/core/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";
import { evictionMicros, PROMPT_LRU } from "../support/eviction-cost.ts";
import { KeyGroup } from "../support/key-group.ts";
import { loadBeforeDeadline } from "../support/timed-load.ts";
import { latencyMs, sendOnSchedule } from "../support/traffic.ts";
import { bytesPerKey, settle } from "../support/weighing.ts";

/** The fewest readings whose range holds the true median with about 95% confidence. */
const ROUNDS = 5;
const VALUE = "x".repeat(32);
const STORM_KEYS = 60_000;
const DRAINED_SHARE = 0.9;
const PATIENCE_MS = 10_000;
const WAITING_KEYS = 1000;
const DUE_KEYS = WAITING_KEYS / 10;

async function inRounds<Reading>(
  round: (index: number) => Promise<Reading>,
  count = ROUNDS,
): Promise<Reading[]> {
  const readings: Reading[] = [];
  while (readings.length < count) readings.push(await round(readings.length));
  return readings;
}

async function oneStorm(redis: Session): Promise<{ keysPerSecond: number; p99Ms: number }> {
  await redis.send("FLUSHALL");
  const before = (await redis.info("stats")).number("expired_keys");
  const originMs = await loadBeforeDeadline(redis, {
    keys: STORM_KEYS,
    safetyFactor: 1.5,
    leadMs: 150,
    write: (index, atMs) => ["SET", `key:${index}`, VALUE, "PXAT", atMs],
  });
  await redis.ensureBefore(originMs, "loading the keys");
  const { requests, samples } = await sendOnSchedule(redis, {
    originMs,
    fromMs: 0,
    sampleEveryMs: 5,
    request: () => [["GET", "other"]],
    isOver: ({ atMs, info }) =>
      atMs > PATIENCE_MS || info.number("expired_keys") - before >= DRAINED_SHARE * STORM_KEYS,
  });
  const progress = samples.map(({ askedMs, atMs, info }) => ({
    askedMs,
    atMs,
    gone: info.number("expired_keys") - before,
  }));
  const end = progress.at(-1) ?? { atMs: 0, gone: 0 };
  // The wait for the first cycle is chance, and says nothing of the server's speed.
  const beganMs = (end.gone > 0 && progress.findLast(({ gone }) => gone === 0)?.askedMs) || 0;
  return {
    keysPerSecond: (1000 * end.gone) / (end.atMs - beganMs),
    p99Ms: latencyMs(
      requests.filter(({ dueMs }) => dueMs >= beganMs),
      0.99,
    ),
  };
}

const storm = scenario({
  id: "throughput/storm",
  about: `${figure(STORM_KEYS)} keys share one deadline under 1,000 requests a second, from the first cycle until nine in ten are gone.`,
  rules: [],
  needs: ["info"],
  assumes: [...USUAL_CYCLE, "maxmemory"],
  measures: { "keys drained a second": "keys/s", "p99 in a storm": "ms" },
  pace: "alone",
  async run(redis) {
    const storms = await inRounds(() => oneStorm(redis));
    redis.note(
      "keys drained a second",
      storms.map(({ keysPerSecond }) => keysPerSecond),
    );
    redis.note(
      "p99 in a storm",
      storms.map(({ p99Ms }) => p99Ms),
    );
  },
});

const keySize = scenario({
  id: "throughput/key-size",
  about:
    "The growth of used_memory for a key of 32 bytes with a TTL, over key counts between two doublings of the table.",
  rules: [],
  needs: ["info"],
  measures: { "bytes for a key with a TTL": "bytes" },
  async run(redis) {
    await settle(redis);
    const weigh = (round: number): Promise<number> =>
      bytesPerKey(redis, new KeyGroup("key", 4500 + 800 * round), VALUE, ["EX", 1000]);
    redis.note("bytes for a key with a TTL", await inRounds(weigh));
  },
});

const eviction = scenario({
  id: "throughput/eviction",
  about: "The server's CPU time for one eviction among 50,000 keys, under allkeys-lru with 5 samples.",
  rules: [],
  needs: ["config", "info"],
  settings: PROMPT_LRU,
  measures: { "CPU per eviction": "µs" },
  pace: "alone",
  async run(redis) {
    await new KeyGroup("key", 50_000).write(redis, VALUE);
    redis.note("CPU per eviction", await inRounds(() => evictionMicros(redis), 5 * ROUNDS));
  },
});

const lateness = scenario({
  id: "throughput/lateness-of-events",
  about: `${DUE_KEYS} of ${figure(WAITING_KEYS)} keys with a TTL fall due and nobody reads them: how late is the median expired event?`,
  rules: [],
  needs: ["config", "pubsub", "databases"],
  settings: { "notify-keyspace-events": "Ex" },
  measures: { "lateness of expired events, a tenth of the keys due": "ms" },
  pace: "idle",
  async run(redis) {
    const subscription = await redis.subscribe("__keyevent@*__:expired");
    // The cycle treats each database by itself, so the rounds can run side by side.
    const dueMs = await inRounds(async (database) => {
      await redis.send("SELECT", database);
      await redis.sendAll(
        repeat(WAITING_KEYS, (index) => ["SET", `${database}:${index}`, VALUE, "EX", 3600]),
      );
      await redis.sendAll(repeat(DUE_KEYS, (index) => ["PEXPIRE", `${database}:${index}`, 1]));
      return redis.clock();
    });
    const lateMs = dueMs.map((): number[] => []);
    const giveUpMs = redis.clock() + PATIENCE_MS;
    while (redis.clock() < giveUpMs && lateMs.some(({ length }) => length <= DUE_KEYS / 2)) {
      await redis.wait(100);
      for (const { payload, atMs } of await subscription.take()) {
        const database = Number.parseInt(payload, 10);
        lateMs[database]?.push(Math.max(0, atMs - (dueMs[database] as number)));
      }
    }
    const medians = lateMs.map((own) =>
      median(Array.from({ length: DUE_KEYS }, (_, index) => own[index] ?? Number.POSITIVE_INFINITY)),
    );
    // Where half of the events never came there is no figure to give.
    redis.note(
      "lateness of expired events, a tenth of the keys due",
      medians.every(Number.isFinite) ? medians : [],
    );
  },
});

export const benchmarks = [storm, keySize, eviction, lateness];

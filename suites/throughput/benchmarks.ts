import { median } from "simple-statistics";
import { benchmark, figure, repeat, type Session } from "../../src/core/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";
import { evictionMicros, PROMPT_LRU } from "../support/eviction-cost.ts";
import { KeyGroup } from "../support/key-group.ts";
import { loadBeforeDeadline } from "../support/timed-load.ts";
import { latencyMs, sendOnSchedule } from "../support/traffic.ts";
import { bytesPerKey, settle } from "../support/weighing.ts";

const VALUE = "x".repeat(32);
/** More than one cycle removes, so that the rate is not that of a single burst. */
const STORM_KEYS = 100_000;
const DRAINED_SHARE = 0.9;
const PATIENCE_MS = 10_000;
const EVICTABLE_KEYS = 50_000;
const EVICTION_TURNS = 15;
const WAITING_KEYS = 1000;
const DUE_KEYS = WAITING_KEYS / 10;
const DATABASES = 15;

async function oneStorm(redis: Session): Promise<{ keysPerSecond: number; p99Ms: number }> {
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

const storm = benchmark({
  id: "throughput/storm",
  about: "How fast a storm drains, and how long requests wait meanwhile.",
  needs: ["info"],
  assumes: [...USUAL_CYCLE, "maxmemory"],
  measures: {
    "keys drained a second": {
      unit: "keys/s",
      better: "higher",
      definition:
        `${figure(STORM_KEYS)} strings of 32 bytes share one deadline, on default settings, while a client sends 1,000 requests a second. ` +
        "The rate runs from the first removal until nine in ten are gone. A server without traffic drains more slowly.",
    },
    "p99 in a storm": {
      unit: "ms",
      better: "lower",
      definition: `The 99th percentile of latency while ${figure(STORM_KEYS)} keys drain under 1,000 requests a second, counted from when each request was due.`,
    },
  },
  pace: "alone",
  async play(redis, { inTurn }) {
    const { keysPerSecond, p99Ms } = await inTurn(() => oneStorm(redis));
    redis.note("keys drained a second", Math.round(keysPerSecond));
    redis.note("p99 in a storm", p99Ms);
  },
});

const keySize = benchmark({
  id: "throughput/key-size",
  about: "What a key with a TTL weighs.",
  needs: ["info"],
  measures: {
    "bytes for a key with a TTL": {
      unit: "bytes",
      better: "lower",
      definition:
        "The growth of used_memory for each string of 32 bytes with a TTL. The rounds hold from 4,500 to 8,000 keys, because a key's share of the table changes as that fills.",
    },
  },
  pace: "idle",
  async play(redis, { index }) {
    await settle(redis);
    const keys = new KeyGroup("key", 4500 + 700 * index);
    redis.note("bytes for a key with a TTL", await bytesPerKey(redis, keys, VALUE, ["EX", 1000]));
  },
});

const eviction = benchmark({
  id: "throughput/eviction",
  about: "What an eviction costs.",
  needs: ["config", "info"],
  settings: PROMPT_LRU,
  measures: {
    "CPU per eviction": {
      unit: "µs",
      better: "lower",
      definition: `The server's own CPU time to choose and free one of ${figure(EVICTABLE_KEYS)} strings, under allkeys-lru with 5 samples.`,
    },
  },
  pace: "alone",
  async play(redis, { inTurn }) {
    await new KeyGroup("key", EVICTABLE_KEYS).write(redis, VALUE);
    const readings: number[] = [];
    while (readings.length < EVICTION_TURNS) readings.push(await inTurn(() => evictionMicros(redis)));
    // A counter that stands still is too coarse to tell.
    redis.note("CPU per eviction", readings.every((us) => us > 0) ? median(readings) : null);
  },
});

/** Makes a tenth of a database's keys due, and says when. */
async function makeDue(redis: Session, database: number): Promise<number> {
  await redis.send("SELECT", database);
  await redis.sendAll(repeat(WAITING_KEYS, (index) => ["SET", `${database}:${index}`, VALUE, "EX", 3600]));
  await redis.sendAll(repeat(DUE_KEYS, (index) => ["PEXPIRE", `${database}:${index}`, 1]));
  return redis.clock();
}

const lateness = benchmark({
  id: "throughput/lateness-of-events",
  about: "How late an expired event comes for a key that nobody reads.",
  needs: ["pubsub", "databases"],
  settings: { "notify-keyspace-events": "Ex" },
  measures: {
    "lateness of expired events, a tenth of the keys due": {
      unit: "ms",
      better: "lower",
      definition: `In a database of ${figure(WAITING_KEYS)} keys with a TTL, ${DUE_KEYS} fall due and nobody reads them. This is the median time from a key's deadline to its expired event.`,
    },
  },
  pace: "idle",
  async play(redis) {
    const subscription = await redis.subscribe("__keyevent@*__:expired");
    // The cycle treats each database by itself, so each is one more sample of where the keys fall.
    const dueMs: number[] = [];
    while (dueMs.length < DATABASES) dueMs.push(await makeDue(redis, dueMs.length));
    const half = (DATABASES * DUE_KEYS) / 2;
    const lateMs: number[] = [];
    const lastDueMs = redis.clock();
    // The keys that are still to come will be later than this.
    const surelyFirst = (): number[] => lateMs.filter((ms) => ms <= redis.clock() - lastDueMs);
    while (redis.clock() < lastDueMs + PATIENCE_MS && surelyFirst().length < half) {
      await redis.wait(100);
      for (const { payload, atMs } of await subscription.take())
        lateMs.push(Math.max(0, atMs - (dueMs[Number.parseInt(payload, 10)] as number)));
    }
    const medianMs = lateMs.sort((a, b) => a - b)[half - 1];
    redis.note("lateness of expired events, a tenth of the keys due", medianMs ?? null);
  },
});

export const benchmarks = [storm, keySize, eviction, lateness];

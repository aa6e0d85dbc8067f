import { median } from "simple-statistics";
import {
  type Command,
  type Reply,
  repeat,
  type Session,
  scenario,
  weakly,
  within,
} from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { KeyGroup, writeInTurn } from "../support/key-group.ts";
import { longestEventMs } from "../support/latency.ts";
import { leaveRoom, usedBytes } from "../support/memory-pressure.ts";

const VALUE = "x".repeat(100);
const GAPS = 5;
/** On a busy machine most long turns are interrupted, and two have to get through. */
const TIMED_TURNS = 11;
/** They nearly fill a table, because under LRU Redis 8.8 may give up in one that is half empty. */
const HELD_KEYS = 250_000;
const BACKGROUND_MS = 400;
const ROOM_BYTES = 300_000;

const limitTo = (bytes: number): Command => ["CONFIG", "SET", "maxmemory", bytes];
const steps = (values: readonly number[]): number[] =>
  values.slice(1).map((value, index) => value - Number(values[index]));
const micros = (time: Reply): number =>
  Array.isArray(time) ? Number(time[0]) * 1e6 + Number(time[1]) : Number.NaN;

async function fillUp(redis: Session, prefix: string): Promise<void> {
  const lacking = HELD_KEYS - (await redis.count("DBSIZE"));
  if (lacking > 0) await new KeyGroup(prefix, lacking).write(redis, "v");
}

/** In one pipeline nothing but eviction runs between two commands, so the gaps between their TIMEs are its turns. */
async function turnMicros(redis: Session, tenacity: number): Promise<number> {
  await fillUp(redis, String(tenacity));
  redis.beginCase();
  await redis.configure({ "maxmemory-eviction-tenacity": tenacity });
  const replies = await redis.sendAll([limitTo(1), ...repeat(TIMED_TURNS + 1, () => ["TIME"]), limitTo(0)]);
  // A busy machine can only lengthen a turn.
  return steps(replies.slice(1, -1).map(micros)).sort((a, b) => a - b)[1] ?? 0;
}

/**
 * Two points on the part of the scale that grows by steps, and two on the part that grows by a factor. The margin
 * is a fifth of the turn, and at least what a turn can overrun by: 16 victims.
 */
const TURNS = [
  { tenacity: 4, marginMicros: 100 },
  { tenacity: 10, marginMicros: 100 },
  { tenacity: 15, marginMicros: 200 },
  { tenacity: 20, marginMicros: 400 },
];

export const timeLimit = scenario({
  id: "eviction-policy/time-limit",
  about:
    "How long eviction holds up one command when far more has to go, at five values of maxmemory-eviction-tenacity.",
  rules: [rule.evictionTimeLimit, rule.latencyEvents],
  needs: ["config"],
  settings: { "maxmemory-policy": "allkeys-lru", "latency-monitor-threshold": 1 },
  pace: "alone",
  async run(redis) {
    for (const { tenacity, marginMicros } of TURNS) {
      redis.record(
        { rule: rule.evictionTimeLimit, topic: `tenacity ${tenacity}` },
        `µs of a turn at tenacity ${tenacity}`,
        await turnMicros(redis, tenacity),
        within(marginMicros),
      );
    }
    redis.relyOn("evicting");
    redis.record(
      { ...weakly(rule.latencyEvents, "eviction-cycle"), control: "µs of a turn at tenacity 20" },
      "LATENCY has eviction-cycle",
      (await longestEventMs(redis, "eviction-cycle")) > 0,
    );

    redis.beginCase();
    await fillUp(redis, "100");
    // A random policy never gives up before the last key.
    await redis.configure({ "maxmemory-policy": "allkeys-random", "maxmemory-eviction-tenacity": 100 });
    const held = await redis.count("DBSIZE");
    const [, left] = await redis.sendAll([limitTo(1), ["DBSIZE"], limitTo(0)]);
    redis.record(
      weakly(rule.evictionTimeLimit, "tenacity 100"),
      "one turn takes most keys at tenacity 100",
      Number(left) < held / 2,
    );
  },
});

const KEYS = new KeyGroup("key", 2000);

async function writeAnew(redis: Session): Promise<void> {
  redis.beginCase();
  await redis.send(...limitTo(0));
  await redis.flush();
  await writeInTurn(redis, VALUE, [KEYS, () => ["EX", 1000]]);
}

/** The one command that asks can have evicted 16 itself. */
async function wentUnasked(redis: Session): Promise<boolean> {
  await redis.wait(BACKGROUND_MS);
  return (await redis.count("DBSIZE")) < KEYS.size / 2;
}

export const inTheBackground = scenario({
  id: "eviction-policy/in-the-background",
  about:
    "At tenacity 0 eviction stops at its first look at the clock. Commands go on meanwhile, and so does eviction without them.",
  rules: [rule.evictionTimeLimit],
  needs: ["config", "info"],
  settings: { "maxmemory-policy": "volatile-random", "maxmemory-eviction-tenacity": 0 },
  async run(redis) {
    const inTurns = { rule: rule.evictionTimeLimit, topic: "tenacity 0" };
    // A server that evicts all at once has no keys left either.
    const unasked = weakly(rule.evictionTimeLimit, "no command to drive it");
    await writeAnew(redis);
    const sizes = await redis.attemptAll([
      limitTo(1),
      ...repeat(GAPS + 1, () => ["DBSIZE"]),
      ["SET", "new", "value"],
    ]);
    redis.record(inTurns, "keys evicted before each command", -median(steps(sizes.slice(1, -1).map(Number))));
    redis.record({ ...inTurns, isWeak: true }, "a write while eviction is under way", sizes.at(-1) ?? null);

    await writeAnew(redis);
    await redis.send(...limitTo(1));
    redis.record(unasked, "keys go unasked once the limit is lowered", await wentUnasked(redis));

    await writeAnew(redis);
    await leaveRoom(redis, ROOM_BYTES);
    await redis.sendAll([["SETRANGE", "large", 5 * ROOM_BYTES, "x"], ["PING"]]);
    redis.record(unasked, "keys go unasked after a large write", await wentUnasked(redis));
  },
});

const OVER_MS = 200;

export const timeOverTheLimit = scenario({
  id: "eviction-policy/time-over-the-limit",
  about: "INFO counts the time for which memory is over the limit, and adds it up once it is under again.",
  rules: [rule.timeOverTheLimit],
  needs: ["config", "info"],
  settings: { "maxmemory-policy": "noeviction" },
  async run(redis) {
    async function afterAWhile(): Promise<{ current: number; total: number }> {
      await redis.send("PING");
      await redis.waitUntil((await redis.time()) + OVER_MS);
      const stats = await redis.info("stats");
      return {
        current: stats.number("current_eviction_exceeded_time"),
        total: stats.number("total_eviction_exceeded_time"),
      };
    }
    const roomy = (await usedBytes(redis)) + 100 * ROOM_BYTES;
    await redis.send(...limitTo(1));
    const over = await afterAWhile();
    redis.record(
      rule.timeOverTheLimit,
      "both figures count the time over the limit",
      Math.min(over.current, over.total) >= OVER_MS - 1,
    );
    await redis.send(...limitTo(roomy));
    const under = await afterAWhile();
    redis.record(weakly(rule.timeOverTheLimit), "the current figure, under the limit", under.current);
    redis.record(
      weakly(rule.timeOverTheLimit),
      "the total is kept, and stands still",
      under.total >= over.total && (await afterAWhile()).total === under.total,
    );
  },
});

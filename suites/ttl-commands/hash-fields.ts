import {
  type Command,
  HOUR_MS,
  type Scenario,
  type Session,
  scenario,
  typed,
  type Value,
  weakly,
} from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";
import { FIELD_DEADLINES } from "../support/samples.ts";
import { untilSwept } from "../support/swept.ts";
import { topicOf } from "./bearings.ts";
import {
  EFFECTS,
  type Effects,
  HELD_EFFECT_NEEDS,
  replyOnly,
  type Watch,
  watchHeldEffects,
} from "./effects.ts";
import { BRIEF_MS, lifetime, outliveBriefKeys, PAST_BRIEF_MS, SAME_MINUTE_MS } from "./inspect.ts";

const LINES = [
  "HGET key a",
  "HGETALL key",
  "HEXISTS key a",
  "HSET key a 5",
  "HSETNX key a 5",
  "HINCRBY key a 1",
  "HPERSIST key FIELDS 1 a",
  "HEXPIRE key 18000 FIELDS 2 a c",
  "HEXPIRE key 18000 NX FIELDS 1 a",
  "HEXPIRE key 18000 GT FIELDS 1 a",
  "HEXPIRE key 0 FIELDS 2 a b",
  "PERSIST key",
];

/** From Redis 8.0 and Valkey 9. */
const COMBINED_LINES = [
  "HGETEX key FIELDS 2 a c",
  "HGETEX key EX 18000 FIELDS 2 a b",
  "HGETEX key PERSIST FIELDS 1 a",
  "HGETEX key PXAT 1000 FIELDS 2 a b",
  "HGETDEL key FIELDS 1 a",
  "HGETDEL key FIELDS 2 a b",
  "HSETEX key FIELDS 1 a 5",
  "HSETEX key KEEPTTL FIELDS 1 a 5",
  "HSETEX key EX 18000 FIELDS 2 a 5 b 6",
  "HSETEX key FNX EX 18000 FIELDS 1 a 5",
  "HSETEX key FXX KEEPTTL FIELDS 2 a 5 b 6",
  "HSETEX key PXAT 1000 FIELDS 1 a 5",
];

const LIFETIMES_MS = { permanent: undefined, live: 10 * HOUR_MS, expired: BRIEF_MS };

interface Case {
  readonly line: string;
  readonly state: string;
  readonly lifetimeMs: number | undefined;
}

const casesOf = (lines: readonly string[]): Case[] =>
  lines.flatMap((line) =>
    Object.entries(LIFETIMES_MS).map(([state, lifetimeMs]) => ({ line, state, lifetimeMs })),
  );

async function fields(redis: Session, key: string): Promise<Value> {
  const left = await redis.attempt("HPTTL", key, "FIELDS", 2, "a", "b");
  return Array.isArray(left) ? left.map((ms) => lifetime(ms)) : left;
}

async function runCases(
  redis: Session,
  cases: readonly Case[],
  watch: Watch,
  effects?: Effects,
): Promise<void> {
  const setUps = cases.map(({ lifetimeMs }, index): Command[] => {
    const create: Command = ["HSET", `key:${index}`, "a", 1, "b", 2];
    return lifetimeMs ? [create, ["HPEXPIRE", `key:${index}`, lifetimeMs, "FIELDS", 1, "a"]] : [create];
  });
  const startMs = await redis.time();
  await redis.arrange(setUps.flat());
  await outliveBriefKeys(redis);
  for (const [index, { line, state, lifetimeMs }] of cases.entries()) {
    const key = `key:${index}`;
    redis.beginCase(setUps[index], PAST_BRIEF_MS);
    const outcome = await watch(() => redis.attempt(...typed(line.replace("key", key))));
    const bearing = { rule: rule.fieldDeadlines, isWeak: !lifetimeMs, effects, topic: topicOf(line) };
    redis.record(bearing, `${line}, with field a ${state}`, { ...outcome, fields: await fields(redis, key) });
  }
  await redis.ensureBefore(startMs + SAME_MINUTE_MS, "reading the lifetimes");
}

const pairOf = (name: string, lines: readonly string[], probes: readonly Command[]): Scenario[] => [
  scenario({
    id: `ttl-commands/${name}`,
    about: "Which hash commands keep, clear or refuse a field's deadline.",
    rules: [rule.fieldDeadlines],
    probes,
    async run(redis) {
      // What an expired field answers depends on whether the sweep came first, so it takes DEBUG to see.
      const cases = casesOf(lines).filter(({ state }) => state !== "expired");
      await runCases(redis, cases, replyOnly);
    },
  }),
  scenario({
    id: `ttl-commands/${name}-effects`,
    about: "Notifications and counters of hash commands, with expired fields still held.",
    rules: [rule.fieldDeadlines, ...new Set(Object.values(EFFECTS))],
    needs: HELD_EFFECT_NEEDS,
    probes,
    async run(redis) {
      await runCases(redis, casesOf(lines), await watchHeldEffects(redis), EFFECTS);
    },
  }),
];

export const hashFields = [
  ...pairOf("hash-fields", LINES, FIELD_DEADLINES),
  ...pairOf(
    "hash-get-and-set",
    COMBINED_LINES,
    ["HGETEX key FIELDS 1 a", "HGETDEL key FIELDS 1 a", "HSETEX key FIELDS 1 a 1"].map(typed),
  ),
];

export const hashFieldSweep = scenario({
  id: "ttl-commands/hash-field-sweep",
  about: "Expired fields go without being read, and a hash goes with its last field.",
  rules: [rule.unreadKeysGo, rule.fieldDeadlines],
  probes: FIELD_DEADLINES,
  assumes: USUAL_CYCLE,
  async run(redis) {
    await redis.sendAll(["HSET partly a 1 b 2", "HSET wholly a 1", "HSET renamed a 1"].map(typed));
    await redis.attemptAll([
      ["MULTI"],
      ...["partly", "wholly", "renamed"].map((key): Command => ["HPEXPIRE", key, BRIEF_MS, "FIELDS", 1, "a"]),
      ["RENAME", "renamed", "moved"],
      ["EXEC"],
    ]);
    await outliveBriefKeys(redis);
    await untilSwept(redis, 1);
    await redis.observe(
      weakly(rule.unreadKeysGo, "a hash whose last field has expired"),
      "keys left",
      "DBSIZE",
    );
    await redis.observe({ rule: rule.fieldDeadlines, topic: "HLEN" }, "fields left", "HLEN", "partly");
  },
});

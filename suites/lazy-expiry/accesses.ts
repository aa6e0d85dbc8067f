import {
  type Bearing,
  type Command,
  type Reply,
  type Rule,
  type Session,
  weakly,
} from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";

/** One way to reach a key, and the command that makes a key of the type it works on. */
export interface Access<Name extends string = string> {
  readonly name: Name;
  create(key: string): Command;
  command(key: string): Command;
}

/** The accesses whose answer for a missing key has a rule of its own. */
const OWN_RULES: Readonly<Record<string, Rule>> = {
  TTL: rule.timeLeft,
  PTTL: rule.timeLeft,
  EXPIRE: rule.expireSetsDeadline,
  PERSIST: rule.persist,
};

const ruleForMissingKey = ({ name }: Access): Rule => OWN_RULES[name] ?? rule.ordinaryReplies;

const accessTo =
  (create: Access["create"]) =>
  <Name extends string>(name: Name, command: Access["command"] = (key) => [name, key]): Access<Name> => ({
    name,
    create,
    command,
  });

const string = accessTo((key) => ["SET", key, "41"]);
const hash = accessTo((key) => ["HSET", key, "field", "old"]);
const list = accessTo((key) => ["RPUSH", key, "old"]);
const set = accessTo((key) => ["SADD", key, "old"]);
const sortedSet = accessTo((key) => ["ZADD", key, 1, "old"]);

export const READS = [
  string("GET"),
  string("MGET"),
  string("EXISTS"),
  string("TTL"),
  string("PTTL"),
  string("TYPE"),
  string("STRLEN"),
  hash("HGET", (key) => ["HGET", key, "field"]),
  list("LRANGE", (key) => ["LRANGE", key, 0, -1]),
  set("SMEMBERS"),
  sortedSet("ZSCORE", (key) => ["ZSCORE", key, "old"]),
];

/** Each of these answers differently for a live key and a missing one. */
export const WRITES = [
  string("SET NX", (key) => ["SET", key, "new", "NX"]),
  string("SET XX", (key) => ["SET", key, "new", "XX"]),
  string("GETSET", (key) => ["GETSET", key, "new"]),
  string("APPEND", (key) => ["APPEND", key, "new"]),
  string("INCR"),
  string("DEL"),
  string("EXPIRE", (key) => ["EXPIRE", key, 1000]),
  string("PERSIST"),
  string("RENAME", (key) => ["RENAME", key, `${key}:renamed`]),
  string("LPUSH on a string", (key) => ["LPUSH", key, "new"]),
  hash("HSET", (key) => ["HSET", key, "field", "new"]),
  list("RPUSH", (key) => ["RPUSH", key, "new"]),
  set("SADD", (key) => ["SADD", key, "old"]),
];

export type Read = (typeof READS)[number]["name"];
export type Write = (typeof WRITES)[number]["name"];

export const keyOf = (access: Access): string => access.name.toLowerCase().replaceAll(" ", "-");
export const replyTo = <Name extends string>(name: Name) => `${name}: reply` as const;
export const replyForMissingKey = <Name extends string>(name: Name) =>
  `${name}: reply for a key that never existed` as const;
export const keysDeletedBy = <Name extends string>(name: Name) => `${name}: keys deleted` as const;

export type Replies<Name extends string> = ReturnType<typeof replyTo<Name> | typeof replyForMissingKey<Name>>;

/** Those of `observeMissingKey` and `underExpiry`. */
export const rulesOf = (accesses: readonly Access[]): Rule[] => [
  ...new Set([rule.expiredReadsAsMissing, ...accesses.map(ruleForMissingKey)]),
];

/** An access that is as wrong for a key that never existed has no fault with expiry. */
export const underExpiry = ({ name }: Access): Bearing => ({
  rule: rule.expiredReadsAsMissing,
  topic: name,
  control: replyForMissingKey(name),
});

const LIFETIME_MS = 20;

const setUp = (access: Access): Command[] => [
  access.create(keyOf(access)),
  ["PEXPIRE", keyOf(access), LIFETIME_MS],
];

/** Makes one key for each access and lets them all pass their deadline. */
export async function expireKeys(redis: Session, accesses: readonly Access[]): Promise<void> {
  await redis.arrange(accesses.flatMap(setUp));
  await redis.wait(3 * LIFETIME_MS);
}

export async function observeReply(redis: Session, access: Access): Promise<void> {
  redis.beginCase(setUp(access), 3 * LIFETIME_MS);
  await redis.observe(underExpiry(access), replyTo(access.name), ...access.command(keyOf(access)));
}

/** The yardstick for claims: an expired key should be indistinguishable from this one. */
export async function observeMissingKey(redis: Session, access: Access): Promise<void> {
  redis.beginCase();
  await redis.observe(
    weakly(ruleForMissingKey(access), access.name),
    replyForMissingKey(access.name),
    ...access.command(`no:${keyOf(access)}`),
  );
}

/** Follows a write to an expired key: the TTL that it left, then the same write to a key that never existed. */
export async function observeInheritance(redis: Session, write: Access): Promise<void> {
  const [name, key] = [`${write.name}: TTL afterwards`, keyOf(write)];
  const control = `${name}, for a key that never existed`;
  await redis.observe({ ...underExpiry(write), control }, name, "TTL", key);
  await observeMissingKey(redis, write);
  const yardstick = { ...weakly(rule.timeLeft, "TTL"), control: replyForMissingKey(write.name) };
  await redis.observe(yardstick, control, "TTL", `no:${key}`);
}

const BRIEF_MS = 3;
/** A server may tick faster than usual, or be held up where the client cannot tell. */
const MIN_ATTEMPTS = 15;
const MAX_ATTEMPTS = 30;
const TICK_MS = 100;
/** A server is taken not to hold the key once bad luck is this unlikely. */
const BAD_LUCK = 1e-6;

/** For a scenario that calls `catchHeld`: further away, the cycle would nearly always come first. */
export const CATCHING = { maxRoundTripMs: 15 } as const;

export interface Catch {
  readonly reply: Reply;
  /** Of this key alone, so 1 or 0. */
  readonly heldBefore: number;
  readonly heldAfter: number;
}

/**
 * Sends the command to a key that has expired and is still held, with no need to stop the cycle: that does not run
 * inside one pipeline. DBSIZE is the witness, because it counts expired keys without looking them up. Where the cycle
 * came first, it tries again. `begin` runs before each attempt.
 */
export async function catchHeld(redis: Session, access: Access, begin?: () => Promise<void>): Promise<Catch> {
  const key = keyOf(access);
  let chanceOfCycleEachTime = 1;
  let quickestMs = Number.POSITIVE_INFINITY;
  for (let attempt = 1; ; attempt++) {
    await redis.send("FLUSHDB");
    redis.beginCase();
    await begin?.();
    const isCreated = await redis.arrange([access.create(key)]);
    const startMs = redis.clock();
    const isArranged = isCreated && (await redis.arrange([["PEXPIRE", key, BRIEF_MS]]));
    await redis.waitUntil((await redis.time()) + BRIEF_MS);
    const tookMs = redis.clock() - startMs;
    quickestMs = Math.min(quickestMs, tookMs);
    chanceOfCycleEachTime *= Math.min(1, tookMs / TICK_MS);
    const [before, reply = null, after] = await redis.attemptAll([
      ["DBSIZE"],
      access.command(key),
      ["DBSIZE"],
    ]);
    if (before === 1 || !isArranged || (attempt >= MIN_ATTEMPTS && chanceOfCycleEachTime < BAD_LUCK))
      return { reply, heldBefore: Number(before), heldAfter: Number(after) };
    if (attempt < MAX_ATTEMPTS) continue;
    // A busy machine delays some attempts. A slow server delays all, and would do so in every trial.
    if (quickestMs > 2 * CATCHING.maxRoundTripMs)
      redis.skip("it answers too slowly to be asked just after a deadline");
    redis.stalled("too few reads came soon after their key's deadline");
  }
}

export async function observeReplyAndDeletion(
  redis: Session,
  access: Access,
  underReply: Rule | Bearing,
  underDeletion: Bearing,
): Promise<void> {
  const { reply, heldBefore, heldAfter } = await catchHeld(redis, access);
  redis.record(underReply, replyTo(access.name), reply);
  redis.record(underDeletion, keysDeletedBy(access.name), heldBefore - heldAfter);
}

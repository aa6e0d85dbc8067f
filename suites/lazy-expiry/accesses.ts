import type { Command, Reply, Session } from "../../src/core/index.ts";

/** One way to reach a key, and the command that makes a key of the type it works on. */
export interface Access<Name extends string = string> {
  readonly name: Name;
  create(key: string): Command;
  command(key: string): Command;
}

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

const LIFETIME_MS = 20;

const setUp = (access: Access): Command[] => [
  access.create(keyOf(access)),
  ["PEXPIRE", keyOf(access), LIFETIME_MS],
];

/** Makes one key for each access and lets them all pass their deadline. */
export async function expireKeys(redis: Session, accesses: readonly Access[]): Promise<void> {
  await redis.sendAll(accesses.flatMap(setUp));
  await redis.wait(3 * LIFETIME_MS);
}

export async function observeReply(redis: Session, access: Access): Promise<void> {
  redis.beginCase(setUp(access), 3 * LIFETIME_MS);
  await redis.observe(replyTo(access.name), ...access.command(keyOf(access)));
}

/** The yardstick for claims: an expired key should be indistinguishable from this one. */
export async function observeMissingKey(redis: Session, access: Access): Promise<void> {
  await redis.observe(replyForMissingKey(access.name), ...access.command(`no:${keyOf(access)}`));
}

const BRIEF_MS = 3;
const MAX_ATTEMPTS = 30;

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
  for (let attempt = 1; ; attempt++) {
    await redis.send("FLUSHDB");
    redis.beginCase();
    await begin?.();
    await redis.sendAll([access.create(key), ["PEXPIRE", key, BRIEF_MS]]);
    await redis.waitUntil((await redis.time()) + BRIEF_MS);
    const [before, reply = null, after] = await redis.attemptAll([
      ["DBSIZE"],
      access.command(key),
      ["DBSIZE"],
    ]);
    if (before === 1 || attempt === MAX_ATTEMPTS)
      return { reply, heldBefore: Number(before), heldAfter: Number(after) };
  }
}

export async function observeReplyAndDeletion(redis: Session, access: Access): Promise<void> {
  const { reply, heldBefore, heldAfter } = await catchHeld(redis, access);
  redis.record(replyTo(access.name), reply);
  redis.record(keysDeletedBy(access.name), heldBefore - heldAfter);
}

import {
  type Command,
  exact,
  isErrorReply,
  type Rule,
  type Session,
  unordered,
} from "../../src/core/index.ts";

const LIFETIME_SECONDS = 1000;

interface Sample {
  readonly write: Command;
  readonly read: Command;
  readonly rule?: Rule;
}

const SAMPLES: Readonly<Record<string, Sample>> = {
  string: { write: ["SET", "string", "value"], read: ["GET", "string"] },
  hash: { write: ["HSET", "hash", "a", "one", "b", "two"], read: ["HGETALL", "hash"], rule: unordered },
  list: { write: ["RPUSH", "list", "b", "a", "b"], read: ["LRANGE", "list", 0, -1] },
  set: { write: ["SADD", "set", "a", "b"], read: ["SMEMBERS", "set"], rule: unordered },
  zset: { write: ["ZADD", "zset", 1.5, "a", -2, "b"], read: ["ZRANGE", "zset", 0, -1, "WITHSCORES"] },
};

export const TYPES = Object.keys(SAMPLES);

/** A key of each type with a distant deadline, and where the server has them, a hash field with one. */
export interface EveryType {
  /** Records, under names that start with `label`, the values on `server` and whether their deadlines moved. */
  observeOn(server: Session, label: string): Promise<void>;
}

/** Whether the server has deadlines on hash fields: Redis from 7.4, Valkey from 9.0. */
export const hasFieldDeadlines = async (redis: Session): Promise<boolean> =>
  !isErrorReply(await redis.attempt("HPTTL", "no such hash", "FIELDS", 1, "field"));

export const deadlineKept = (label: string, name: string): string => `${label}: ${name} keeps its deadline`;

/** The earliest and latest deadline that fit a time left in milliseconds. 6.2 has no PEXPIRETIME. */
async function deadlineRange(redis: Session, timeLeft: Command): Promise<readonly [number, number]> {
  const beforeMs = await redis.time();
  const leftMs = Number(await redis.send(...timeLeft));
  return [beforeMs + leftMs, (await redis.time()) + leftMs];
}

export async function writeEveryType(redis: Session): Promise<EveryType> {
  const timesLeft = new Map<string, Command>();
  for (const [key, { write }] of Object.entries(SAMPLES)) {
    await redis.send(...write);
    await redis.send("EXPIRE", key, LIFETIME_SECONDS);
    timesLeft.set(key, ["PTTL", key]);
  }
  if (await hasFieldDeadlines(redis)) {
    await redis.send("HEXPIRE", "hash", LIFETIME_SECONDS, "FIELDS", 1, "a");
    timesLeft.set("hash field", ["HPTTL", "hash", "FIELDS", 1, "a"]);
  }
  const written: { name: string; timeLeft: Command; range: readonly [number, number] }[] = [];
  for (const [name, timeLeft] of timesLeft) {
    written.push({ name, timeLeft, range: await deadlineRange(redis, timeLeft) });
  }

  return {
    async observeOn(server, label) {
      for (const [key, { read, rule = exact }] of Object.entries(SAMPLES)) {
        await server.observeAs(rule, `${label}: ${key}`, ...read);
      }
      for (const { name, timeLeft, range } of written) {
        const [earliestMs, latestMs] = await deadlineRange(server, timeLeft);
        server.record(deadlineKept(label, name), earliestMs <= range[1] && range[0] <= latestMs);
      }
    },
  };
}

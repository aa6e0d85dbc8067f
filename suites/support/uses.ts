import type { Argument, Command } from "../../src/core/index.ts";

/** A command that meets a key and leaves it there. The key is named after it. */
export interface Use {
  readonly name: string;
  readonly write: Command;
  readonly command: Command;
}

const KEY = Symbol("key");
/** The key comes first, unless `KEY` shows its place. */
type Template = readonly [name: string, ...args: (Argument | typeof KEY)[]];

function filledIn([name, ...args]: Template, key: string): Command {
  return [
    name,
    ...(args.includes(KEY) ? args : [KEY, ...args]).map((it) => (it === KEY ? key : (it as Argument))),
  ];
}

const usesOf = (write: Template, commands: readonly Template[]): Use[] =>
  commands.map((command) => ({
    name: command[0],
    write: filledIn(write, command[0]),
    command: filledIn(command, command[0]),
  }));

/** These look at a key without using it. */
export const QUESTIONS = ["EXISTS", "TYPE", "TTL", "PTTL"];

/** For each type: reads, edits, writes that change nothing, and commands that take the key as a source. */
export const USES: readonly Use[] = [
  ...usesOf(
    ["SET", "value"],
    [
      ["GET"],
      ["MGET"],
      ["STRLEN"],
      ["TOUCH"],
      ["GETRANGE", 0, 1],
      ["GETBIT", 0],
      ["BITCOUNT"],
      ["GETEX", "EX", 1000],
      ["DUMP"],
      ["COPY", "scratch", "REPLACE"],
      ["BITOP", "NOT", "scratch", KEY],
      ["SET", "other"],
      ["MSET", "other"],
      ["SETEX", 1000, "other"],
      ["GETSET", "other"],
      ["SETNX", "other"],
      ["APPEND", "more"],
      ["SETRANGE", 0, "w"],
      ["SETBIT", 0, 1],
      ["EXPIRE", 1000],
      ["PEXPIREAT", Date.UTC(2100, 0)],
      ["PERSIST"],
      ...QUESTIONS.map((name): Template => [name]),
    ],
  ),
  // Above the integers that keys share.
  ...usesOf(["SET", 123_456], [["INCR"], ["INCRBYFLOAT", 0.5]]),
  ...usesOf(
    ["HSET", "a", 1, "b", 2],
    [
      ["HGET", "a"],
      ["HGETALL"],
      ["HLEN"],
      ["HSCAN", 0],
      ["HSET", "c", 3],
      ["HINCRBY", "a", 1],
      ["HDEL", "a"],
    ],
  ),
  ...usesOf(
    ["RPUSH", 1, 2],
    [["LRANGE", 0, -1], ["LLEN"], ["SORT"], ["LPUSH", 3], ["LSET", 0, 3], ["LPOP"], ["BRPOP", 1]],
  ),
  ...usesOf(
    ["SADD", "a", "b"],
    [
      ["SISMEMBER", "a"],
      ["SMEMBERS"],
      ["SCARD"],
      ["SUNIONSTORE", "scratch", KEY],
      ["SADD", "c"],
      ["SREM", "a"],
    ],
  ),
  ...usesOf(
    ["ZADD", 1, "a", 2, "b"],
    [
      ["ZSCORE", "a"],
      ["ZRANGE", 0, -1],
      ["ZCARD"],
      ["ZUNIONSTORE", "scratch", 1, KEY],
      ["ZADD", 3, "c"],
      ["ZREM", "a"],
      ["ZPOPMIN"],
    ],
  ),
  ...usesOf(
    ["XADD", "1-1", "a", 1],
    [["XRANGE", "-", "+"], ["XLEN"], ["XREAD", "STREAMS", KEY, 0], ["XADD", "2-1", "b", 2], ["XDEL", "1-1"]],
  ),
];

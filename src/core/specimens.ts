import type { Command } from "./session.ts";

/** What DUMP gives for the string "item765" on Redis 6.2, which every later release reads. All its bytes are ASCII. */
export const DUMPED_STRING = "\0\x07item765\t\0Mp\x12'i)1\v";

/** A script that runs its arguments as a command. It has no spaces, so it can stand in a line of words. */
export const RUN_ARGUMENTS = "return(redis.call(unpack(ARGV)))";

/** A function that does the same, and its library. */
export const RUNNER = "keyfall_run";
export const LOAD_RUNNER: Command = [
  "FUNCTION",
  "LOAD",
  "REPLACE",
  `#!lua name=${RUNNER}\nredis.register_function('${RUNNER}',function(_,a)return redis.call(unpack(a))end)`,
];
export const DELETE_RUNNER: Command = ["FUNCTION", "DELETE", RUNNER];

/** A command from its text, for arguments without spaces. `$payload` is one for RESTORE, and `\0` a zero byte. */
export function typed(line: string): Command {
  const [name = "", ...args] = line.replaceAll("\\0", "\0").replace("$payload", DUMPED_STRING).split(" ");
  return [name, ...args];
}

const SAMPLES = {
  string: ["SET", "10"],
  hash: ["HSET", "a", "1", "b", "2"],
  list: ["RPUSH", "a", "b"],
  set: ["SADD", "a", "b"],
  "sorted set": ["ZADD", "1", "a", "2", "b"],
  stream: ["XADD", "1-1", "a", "1"],
  "list of one": ["RPUSH", "a"],
  "set of one": ["SADD", "a"],
  "sorted set of one": ["ZADD", "1", "a"],
} as const;

/** A small value of each type. */
export type Sample = keyof typeof SAMPLES;

export function create(key: string, sample: Sample): Command {
  const [name, ...content] = SAMPLES[sample];
  return [name, key, ...content];
}

import type { Command } from "../../../src/core/index.ts";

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

export type Sample = keyof typeof SAMPLES;

export function create(key: string, sample: Sample): Command {
  const [name, ...content] = SAMPLES[sample];
  return [name, key, ...content];
}

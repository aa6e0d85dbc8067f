import { type Command, scenario } from "../../src/core/index.ts";

const COMMANDS: readonly Command[] = [
  ["SET", "key", "shorter"],
  ["SETNX", "key", "value"],
  ["APPEND", "key", "more"],
  ["INCR", "counter"],
  ["COPY", "key", "copy"],
  ["HSET", "hash", "field", "value"],
  ["GET", "key"],
  ["GETEX", "key", "EX", 1000],
  ["PERSIST", "key"],
  ["EXPIRE", "key", 1000],
  ["RENAME", "key", "renamed"],
  ["GETDEL", "renamed"],
  ["DEL", "counter"],
];

export default scenario({
  id: "eviction-policy/commands-when-full",
  about: "Which commands a server refuses when it is over its limit and may not evict.",
  needs: ["config"],
  settings: { "maxmemory-policy": "noeviction" },
  async run(redis) {
    await redis.send("MSET", "key", "a long value", "counter", 1);
    await redis.configure({ maxmemory: 1 });
    for (const command of COMMANDS) await redis.observe(command[0], ...command);

    await redis.send("MULTI");
    await redis.observe("SET inside MULTI", "SET", "key", "value");
    await redis.observe("EXEC after it", "EXEC");
    await redis.configure({ maxmemory: 0 });
    await redis.observe("SET once the limit is lifted", "SET", "key", "value");
  },
});

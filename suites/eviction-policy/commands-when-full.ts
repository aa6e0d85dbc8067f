import { type Command, type Session, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";

const SET_UP: readonly Command[] = [
  ["MSET", "renamed", "a long value", "counter", 1],
  ["SET", "key", "a long value", "EX", 1000],
];

const GROWING: readonly Command[] = [
  ["SET", "key", "shorter"],
  ["SETNX", "key", "value"],
  ["APPEND", "key", "more"],
  ["INCR", "counter"],
  ["COPY", "key", "copy"],
  ["HSET", "hash", "field", "value"],
];

const NOT_GROWING: readonly Command[] = [
  ["GET", "key"],
  ["GETEX", "key", "EX", 1000],
  ["PERSIST", "key"],
  ["EXPIRE", "key", 1000],
  ["RENAME", "key", "renamed"],
  ["GETDEL", "renamed"],
  ["DEL", "counter"],
];

async function startFull(redis: Session): Promise<void> {
  redis.beginCase();
  await redis.configure({ maxmemory: 0 });
  await redis.sendAll(SET_UP);
  await redis.configure({ maxmemory: 1 });
}

export default scenario({
  id: "eviction-policy/commands-when-full",
  about: "Which commands a server refuses when it is over its limit and may not evict.",
  rules: [rule.refusedWhenFull, rule.transactionsWhenFull],
  needs: ["config"],
  settings: { "maxmemory-policy": "noeviction" },
  async run(redis) {
    for (const command of [...GROWING, ...NOT_GROWING]) {
      const [name] = command;
      await startFull(redis);
      await redis.observe(
        { rule: rule.refusedWhenFull, isWeak: !GROWING.includes(command), topic: name },
        name,
        ...command,
      );
    }

    await startFull(redis);
    const queued = weakly(rule.transactionsWhenFull, "a write queued on a full server");
    await redis.send("MULTI");
    await redis.observe(queued, "SET inside MULTI", "SET", "key", "value");
    await redis.observe(queued, "EXEC after it", "EXEC");

    await startFull(redis);
    await redis.configure({ maxmemory: 0 });
    await redis.observe(
      weakly(rule.refusedWhenFull, "a limit that was lifted"),
      "SET once the limit is lifted",
      "SET",
      "key",
      "value",
    );
  },
});

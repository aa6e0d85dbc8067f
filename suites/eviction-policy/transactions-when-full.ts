import { type Command, MEMORY_LIMIT_BYTES, repeat, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { limitedUnder, overfill, relieve } from "../support/full-server.ts";

const QUEUED: Readonly<Record<string, Command>> = {
  "a write": ["SET", "key", "new"],
  "a read": ["GET", "key"],
  "a deletion": ["DEL", "key"],
};

const beforeExec = scenario({
  id: "eviction-policy/transactions-when-full",
  about: "Memory fills between MULTI and EXEC.",
  rules: [rule.transactionsWhenFull],
  needs: ["fitting"],
  settings: limitedUnder("noeviction"),
  async run(redis) {
    const other = await redis.connect();
    for (const [name, command] of Object.entries(QUEUED)) {
      for (const ending of ["EXEC", "DISCARD"]) {
        redis.beginCase();
        await redis.sendAll([["SET", "key", "old"], ["MULTI"], command]);
        await overfill(other);
        const topic = `${ending} of ${name}`;
        // Only this one is refused, so a server that never looks at transactions gets the others right.
        const isWeak = ending !== "EXEC" || command[0] !== "SET";
        await redis.observe({ rule: rule.transactionsWhenFull, isWeak, topic }, topic, ending);
        await redis.observe(
          { ...weakly(rule.transactionsWhenFull, topic), control: topic },
          `the key after ${topic}`,
          "GET",
          "key",
        );
        await relieve(redis);
      }
    }
  },
});

const inside = scenario({
  id: "eviction-policy/nothing-evicted-inside-a-transaction",
  about: "A transaction may write past the limit. Eviction waits for the next command.",
  rules: [rule.transactionsWhenFull],
  needs: ["fitting"],
  settings: limitedUnder("allkeys-lru"),
  async run(redis) {
    const writes = repeat(4, (index) => ["SETRANGE", `large:${index}`, MEMORY_LIMIT_BYTES / 2, "x"]);
    const replies = await redis.attemptAll([["MULTI"], ...writes, ["DBSIZE"], ["EXEC"]]);
    redis.record(
      weakly(rule.transactionsWhenFull, "writes that pass the limit"),
      "EXEC of writes that pass the limit",
      replies.at(-1) ?? null,
    );
  },
});

export default [beforeExec, inside];

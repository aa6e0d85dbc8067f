import { type Command, repeat, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { leaveRoom } from "../support/memory-pressure.ts";
import { startWith } from "./policies.ts";

const QUEUED: Readonly<Record<string, Command>> = {
  "a write": ["SET", "key", "new"],
  "a read": ["GET", "key"],
  "a deletion": ["DEL", "key"],
};
const ROOM_BYTES = 300_000;

export default scenario({
  id: "eviction-policy/transactions-when-full",
  about: "Memory fills between MULTI and EXEC, or inside the transaction.",
  rules: [rule.transactionsWhenFull],
  needs: ["config", "info"],
  async run(redis) {
    const other = await redis.connect();
    for (const [name, command] of Object.entries(QUEUED)) {
      for (const ending of ["EXEC", "DISCARD"]) {
        await startWith(redis, "noeviction");
        await redis.sendAll([["SET", "key", "old"], ["MULTI"], command]);
        await other.send("CONFIG", "SET", "maxmemory", 1);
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
      }
    }
    await startWith(redis, "allkeys-random");
    await leaveRoom(redis, ROOM_BYTES);
    const writes = repeat(4, (index) => ["SETRANGE", `large:${index}`, ROOM_BYTES, "x"]);
    const replies = await redis.attemptAll([["MULTI"], ...writes, ["DBSIZE"], ["EXEC"]]);
    redis.record(
      weakly(rule.transactionsWhenFull, "writes that pass the limit"),
      "EXEC of writes that pass the limit",
      replies.at(-1) ?? null,
    );
  },
});

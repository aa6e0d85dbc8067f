import { type Command, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { limitedUnder, overfill, relieve } from "../support/full-server.ts";

/** Each has keys of its own, so one that a server wrongly takes or refuses disturbs no other. */
const GROWING: readonly Command[] = [
  ["SET", "set", "shorter"],
  ["SETNX", "setnx", "value"],
  ["APPEND", "append", "more"],
  ["INCR", "incr"],
  ["COPY", "copy", "copied"],
  ["HSET", "hash", "field", "value"],
];

const NOT_GROWING: readonly Command[] = [
  ["GET", "get"],
  ["GETEX", "getex", "EX", 1000],
  ["PERSIST", "persist"],
  ["EXPIRE", "expire", 1000],
  ["RENAME", "rename", "renamed"],
  ["GETDEL", "getdel"],
  ["DEL", "del"],
];

function setUpOf([name, key = "", other = ""]: Command): Command[] {
  if (name === "HSET") return [];
  if (name === "INCR") return [["SET", key, 1]];
  const write: Command = ["SET", key, "a long value", "EX", 1000];
  return name === "RENAME" ? [write, ["SET", other, "a long value"]] : [write];
}

export default scenario({
  id: "eviction-policy/commands-when-full",
  about: "Which commands a server refuses when it is over its limit and may not evict.",
  rules: [rule.refusedWhenFull, rule.transactionsWhenFull],
  needs: ["fitting"],
  settings: limitedUnder("noeviction"),
  async run(redis) {
    const commands = [...GROWING, ...NOT_GROWING];
    await redis.sendAll(commands.flatMap(setUpOf));
    redis.beginCase();
    await overfill(redis);
    const filling = redis.storySoFar();
    const beginFull = (setUp: readonly Command[] = []): void => {
      redis.beginCase(setUp);
      redis.retell(filling);
    };

    beginFull();
    const queued = weakly(rule.transactionsWhenFull, "a write queued on a full server");
    await redis.arrange([["MULTI"]]);
    await redis.observe(queued, "SET inside MULTI", "SET", "key", "value");
    await redis.observe(queued, "EXEC after it", "EXEC");

    for (const command of commands) {
      const [name] = command;
      beginFull(setUpOf(command));
      await redis.observe(
        { rule: rule.refusedWhenFull, isWeak: !GROWING.includes(command), topic: name },
        name,
        ...command,
      );
    }

    beginFull();
    await relieve(redis);
    await redis.observe(
      weakly(rule.refusedWhenFull, "memory that was freed"),
      "SET once there is room again",
      "SET",
      "key",
      "value",
    );
  },
});

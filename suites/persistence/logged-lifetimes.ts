import { type Command, scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { LOG_ON } from "../support/disk.ts";

const CASES: Readonly<Record<string, Command>> = {
  "SET EX": ["SET", "key", "value", "EX", 1000],
  "SET KEEPTTL": ["SET", "key", "value", "KEEPTTL"],
  SETEX: ["SETEX", "key", 1000, "value"],
  PSETEX: ["PSETEX", "key", 1_000_000, "value"],
  EXPIRE: ["EXPIRE", "key", 1000],
  PEXPIRE: ["PEXPIRE", "key", 1_000_000],
  EXPIREAT: ["EXPIREAT", "key", 4_000_000_000],
  PEXPIREAT: ["PEXPIREAT", "key", 4_000_000_000_000],
  "SET EXAT": ["SET", "key", "value", "EXAT", 4_000_000_000],
  "SET GET": ["SET", "key", "value", "GET"],
  PERSIST: ["PERSIST", "key"],
  "EXPIRE into the past": ["EXPIRE", "key", -1],
  "EXPIRE of a missing key": ["EXPIRE", "missing", 1000],
  "SET NX that is refused": ["SET", "key", "value", "NX", "EX", 1000],
  "GETEX EX": ["GETEX", "key", "EX", 1000],
  "GETEX PERSIST": ["GETEX", "key", "PERSIST"],
  "GETEX alone": ["GETEX", "key"],
  GETDEL: ["GETDEL", "key"],
};

export default scenario({
  id: "persistence/logged-lifetimes",
  about:
    "Relative lifetimes reach the append-only log as absolute deadlines, so a replay cannot extend them.",
  rules: [rule.loggedCommands],
  needs: ["files"],
  settings: LOG_ON,
  async run(redis) {
    for (const [name, command] of Object.entries(CASES)) {
      redis.beginCase();
      await redis.send("SET", "key", "old", "EX", 5000);
      const loggedBefore = (await redis.loggedCommands()).length;
      const earliestMs = (await redis.time()) + 1_000_000;
      await redis.arrange([command]);
      const latestMs = (await redis.time()) + 1_000_000;
      const named = (argument: string): string =>
        Number(argument) >= earliestMs && Number(argument) <= latestMs ? "<deadline>" : argument;
      const added = (await redis.loggedCommands()).slice(loggedBefore);
      redis.record(
        { rule: rule.loggedCommands, topic: name },
        name,
        added.map((logged) => logged.map(named).join(" ")),
      );
    }
  },
});

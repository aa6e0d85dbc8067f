import { type Command, scenario, typed, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { topicOf } from "./bearings.ts";

const LOOKUPS = ["SORT", "SORT_RO"].flatMap((name) =>
  ["BY", "BY nosort GET"].flatMap((option) => [
    {
      line: `${name} ids ${option} key:*`,
      write: (id: number, weight: number): Command => ["SET", `key:${id}`, weight],
    },
    {
      line: `${name} ids ${option} key:*->weight`,
      write: (id: number, weight: number): Command => ["HSET", `key:${id}`, "weight", weight],
    },
  ]),
);

export default scenario({
  id: "ttl-commands/keys-by-pattern",
  about: "A key that a command reaches through a pattern, and does not name, is missing once it has expired.",
  rules: [rule.expiredReadsAsMissing, rule.ordinaryReplies],
  async run(redis) {
    for (const { line, write } of LOOKUPS) {
      const [topic, control] = [topicOf(line), `${line}, on a missing key`];
      // The first id has the greater weight, so that its key decides the order.
      const start: Command[] = [typed("DEL ids key:1 key:2"), typed("RPUSH ids 1 2"), write(2, 5)];
      redis.beginCase();
      await redis.arrange(start);
      await redis.observe(weakly(rule.ordinaryReplies, topic), control, ...typed(line));
      redis.beginCase();
      await redis.arrange([...start, write(1, 9), ["PEXPIRE", "key:1", 1]]);
      await redis.waitUntil((await redis.time()) + 2);
      await redis.observe(
        { rule: rule.expiredReadsAsMissing, topic, control },
        `${line}, on an expired key`,
        ...typed(line),
      );
    }
  },
});

import { type Reply, type Rule, type Session, scenario, typed, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { topicOf } from "./bearings.ts";

/** In the year 2200, half a second past a whole one. */
const DEADLINE_MS = 7_258_118_400_500;

const PLAIN = `PEXPIREAT key ${DEADLINE_MS}`;

/** With the rule that each breaks if it loses the deadline altogether. */
const CARRYING: Readonly<Record<string, Rule>> = {
  "APPEND key more": rule.editKeepsDeadline,
  "SET key new KEEPTTL": rule.setKeepttl,
  "RENAME key moved": rule.deadlineFollowsValue,
  "COPY key moved": rule.deadlineFollowsValue,
};

const SETTING: readonly (readonly [line: string, own: Rule])[] = [
  ...[-1, 0, 1].flatMap((offsetMs) =>
    ["GT", "LT"].map(
      (word) => [`PEXPIREAT key ${DEADLINE_MS + offsetMs} ${word}`, rule.expireConditions] as const,
    ),
  ),
  ["PEXPIREAT key 9007199254740993", rule.extremeLifetimes],
  ["PEXPIREAT key 9223372036854775001", rule.extremeLifetimes],
];

/** The line's reply, then the deadlines that it leaves. */
async function outcomeOf(redis: Session, line: string): Promise<Reply[]> {
  redis.beginCase();
  await redis.arrange(["DEL moved", "SET key old", PLAIN].map(typed));
  return redis.attemptAll([line, "PEXPIRETIME key", "EXPIRETIME key", "PEXPIRETIME moved"].map(typed));
}

export default scenario({
  id: "ttl-commands/exact-deadlines",
  about: "A deadline keeps its millisecond when it is carried or compared, and GT and LT are strict.",
  rules: [
    rule.exactDeadlines,
    rule.expireConditions,
    rule.extremeLifetimes,
    ...new Set(Object.values(CARRYING)),
  ],
  async run(redis) {
    redis.record(weakly(rule.exactDeadlines, "PEXPIREAT"), PLAIN, await outcomeOf(redis, PLAIN));
    for (const [line, own] of Object.entries(CARRYING)) {
      const [outcome, topic] = [await outcomeOf(redis, line), topicOf(line)];
      const [, keyMs, , movedMs] = outcome;
      const control = `which keys have a deadline after ${line}`;
      redis.record({ rule: own, topic }, control, [Number(keyMs) > 0, Number(movedMs) > 0]);
      redis.record({ rule: rule.exactDeadlines, control, topic }, line, outcome);
    }
    for (const [line, own] of SETTING) {
      redis.record({ rule: own, control: PLAIN, topic: topicOf(line) }, line, await outcomeOf(redis, line));
    }
  },
});

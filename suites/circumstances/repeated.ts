import {
  type Command,
  HOUR_MS,
  isErrorReply,
  type Reply,
  type Rule,
  repeat,
  scenario,
  typed,
} from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { topicOf } from "../ttl-commands/bearings.ts";

/** A fault in one call of a thousand is then missed less than once in a hundred runs. */
const KEYS = 5000;

/** Each starts from what the one before it left, and leaves so many hours, or no deadline. */
const STEPS: readonly (readonly [line: string, own: Rule, hours?: number])[] = [
  ["SET key 1 EX 7200", rule.setWithLifetime, 2],
  ["EXPIRE key 14400", rule.expireSetsDeadline, 4],
  ["INCR key", rule.editKeepsDeadline, 4],
  ["PERSIST key", rule.persist],
  ["PEXPIRE key 21600000", rule.expireSetsDeadline, 6],
  ["PEXPIRE key 10800000", rule.expireSetsDeadline, 3],
  ["SET key 2", rule.overwriteClearsDeadline],
];

const hoursIn = (leftMs: Reply): Reply =>
  typeof leftMs === "number" && leftMs > 0 ? Math.round(leftMs / HOUR_MS) : leftMs;

export default scenario({
  id: "circumstances/repeated",
  about: "Each common change of a deadline holds for all of 5,000 keys, while their tables grow and shrink.",
  rules: [...new Set(STEPS.map(([, own]) => own))],
  async run(redis) {
    for (const [line, own, hours = -1] of STEPS) {
      const on = (index: number): Command => typed(line.replace("key", `key:${index}`));
      redis.beginCase();
      const isTaken = !(await redis.attemptAll(repeat(KEYS, on))).some(isErrorReply);
      const left = await redis.attemptAll(repeat(KEYS, (index) => ["PTTL", `key:${index}`]));
      const wrong = left.flatMap((leftMs, index) => (hoursIn(leftMs) === hours ? [] : [index]));
      if (wrong.length > 0) await redis.attempt("PTTL", `key:${wrong[0]}`);
      const topic = `${topicOf(line)} on thousands of keys`;
      redis.record(
        { rule: own, topic },
        `every key has the right deadline after ${line}`,
        wrong.length === 0,
      );
      // The next step would only repeat the fault under its own rule.
      if (!isTaken || wrong.length > 0) return;
    }
  },
});

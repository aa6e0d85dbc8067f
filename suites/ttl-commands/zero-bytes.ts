import { scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { BRIEF_MS, outliveBriefKeys } from "./inspect.ts";
import { hints, play, rulesOfSteps, type Step, shows } from "./reported/script.ts";

const ALL_KEYS = "MGET k k\\0a k\\0b";
const topic = "zero bytes";
/** A server that confuses the keys gets their deadlines wrong for that reason. */
const OF_DEADLINE = { topic, control: `1. ${ALL_KEYS}` };

const BEFORE_EXPIRY: readonly Step[] = [
  ...["SET k\\0a a\\0b EX 36000", `SET k\\0b \\0 PX ${BRIEF_MS}`, "SET k \\0\\0"],
  shows(rule.ordinaryReplies, "SETRANGE k\\0a 5 c", { topic }),
  hints(rule.editKeepsDeadline, "TTL k\\0a", OF_DEADLINE),
  hints(rule.timeLeft, "TTL k", OF_DEADLINE),
  hints(rule.validLifetimes, "EXPIRE k 600\\0", { topic }),
];

const AFTER_EXPIRY: readonly Step[] = [
  shows(rule.ordinaryReplies, ALL_KEYS, { topic }),
  "RENAME k\\0a k\\0b",
  shows(rule.ordinaryReplies, "GET k\\0b", { topic }),
  hints(rule.deadlineFollowsValue, "TTL k\\0b", { topic, control: "5. TTL k\\0a" }),
];

export default scenario({
  id: "ttl-commands/zero-bytes",
  about:
    "Keys that differ only after a zero byte have deadlines of their own, and values keep their zero bytes.",
  rules: rulesOfSteps([...BEFORE_EXPIRY, ...AFTER_EXPIRY]),
  async run(redis) {
    await play(redis, BEFORE_EXPIRY);
    await outliveBriefKeys(redis);
    await play(redis, AFTER_EXPIRY);
  },
});

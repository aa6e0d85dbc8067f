import { scenario, typed } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { untilBlocked } from "../support/blocking.ts";
import { onKeys, topicOf } from "./bearings.ts";
import { inspect } from "./inspect.ts";

const CASES = [
  { blocked: "BLPOP source 0", feed: ["RPUSH source a b", "EXPIRE source 36000"] },
  { blocked: "BLPOP source 0", feed: ["RPUSH source a", "EXPIRE source 36000"], isWeak: true },
  {
    blocked: "BLPOP source 0",
    feed: ["RPUSH target a b", "EXPIRE target 36000", "RENAME target source"],
    own: rule.deadlineFollowsValue,
  },
  { blocked: "BZPOPMIN source 0", feed: ["ZADD source 1 a 2 b", "EXPIRE source 36000"] },
  {
    blocked: "BLMOVE source target LEFT LEFT 0",
    feed: ["RPUSH target a", "EXPIRE target 36000", "RPUSH source b"],
  },
  { blocked: "BLMOVE source target LEFT LEFT 0", feed: ["RPUSH source a b", "EXPIRE source 36000"] },
];

const POLL_MS = 10;
const MAX_POLLS = 200;

export default scenario({
  id: "ttl-commands/blocked-clients",
  about: "A pop that had to wait treats deadlines like one that did not.",
  rules: [rule.editKeepsDeadline, rule.deadlineFollowsValue, rule.ordinaryReplies],
  needs: ["info"],
  async run(redis) {
    const waiter = await redis.connect();
    let isAnswered = false;
    const feedWhenBlocked = async (feed: readonly string[]): Promise<void> => {
      await untilBlocked(redis);
      await redis.attemptAll(["MULTI", ...feed, "EXEC"].map(typed));
      for (let poll = 0; poll < MAX_POLLS && !isAnswered; poll++) {
        await redis.wait(POLL_MS);
        await redis.time();
      }
      // A waiter that was not woken would otherwise hang the scenario.
      if (!isAnswered)
        await redis.attemptAll(
          ["DEL source", `${feed[0]?.startsWith("Z") ? "ZADD source 1" : "RPUSH source"} late`].map(typed),
        );
    };
    for (const { blocked, feed, isWeak, own = rule.editKeepsDeadline } of CASES) {
      redis.beginCase();
      await redis.send("DEL", "source", "target");
      isAnswered = false;
      const answer = waiter.attempt(...typed(blocked)).finally(() => {
        isAnswered = true;
      });
      const [reply] = await Promise.all([answer, feedWhenBlocked(feed)]);
      const topic = `a ${topicOf(blocked)} that had to wait`;
      const bearing = onKeys(own, ["source", "target"], {
        isWeak,
        isConditional: true,
        isTimeless: true,
        topic,
      });
      redis.record(bearing, `${blocked}, woken by ${feed.join(", ")}`, {
        reply,
        source: await inspect(redis, "source"),
        target: await inspect(redis, "target"),
      });
    }
  },
});

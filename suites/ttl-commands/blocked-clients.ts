import { scenario } from "../../src/core/index.ts";
import { untilBlocked } from "../support/blocking.ts";
import { inspect, typed } from "./inspect.ts";

const CASES = [
  { blocked: "BLPOP source 0", feed: ["RPUSH source a b", "EXPIRE source 36000"] },
  { blocked: "BLPOP source 0", feed: ["RPUSH source a", "EXPIRE source 36000"] },
  { blocked: "BLPOP source 0", feed: ["RPUSH target a b", "EXPIRE target 36000", "RENAME target source"] },
  { blocked: "BZPOPMIN source 0", feed: ["ZADD source 1 a 2 b", "EXPIRE source 36000"] },
  {
    blocked: "BLMOVE source target LEFT LEFT 0",
    feed: ["RPUSH target a", "EXPIRE target 36000", "RPUSH source b"],
  },
];

const POLL_MS = 10;
const MAX_POLLS = 200;

export default scenario({
  id: "ttl-commands/blocked-clients",
  about: "A pop that had to wait treats deadlines like one that did not.",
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
    for (const { blocked, feed } of CASES) {
      redis.beginCase();
      await redis.send("DEL", "source", "target");
      isAnswered = false;
      const answer = waiter.attempt(...typed(blocked)).finally(() => {
        isAnswered = true;
      });
      const [reply] = await Promise.all([answer, feedWhenBlocked(feed)]);
      redis.record(`${blocked}, woken by ${feed.join(", ")}`, {
        reply,
        source: await inspect(redis, "source"),
        target: await inspect(redis, "target"),
      });
    }
  },
});

import { isErrorReply, scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";

export default scenario({
  id: "ttl-commands/after-an-error",
  about: "A connection stays open after an error reply.",
  rules: [rule.connectionOutlastsErrors],
  async run(redis) {
    const replies = await redis.attemptAll([["EXPIRE", "key", "soon"], ["GET"]]);
    if (!replies.some(isErrorReply)) redis.skip("it answers malformed commands without an error");
    await redis.send("PING");
    redis.record(
      rule.connectionOutlastsErrors,
      "the connection is still open",
      redis.droppedConnections() === 0,
    );
  },
});

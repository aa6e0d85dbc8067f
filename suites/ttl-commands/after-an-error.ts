import { isErrorReply, type Session, scenario } from "../../src/core/index.ts";
import { ConnectionLost } from "../../src/core/target.ts";
import { rule } from "../rules/index.ts";

/** Where a probe has seen the server hang up, the session connects again by itself. */
async function isStillOpen(redis: Session): Promise<boolean> {
  try {
    await redis.send("PING");
    return redis.droppedConnections() === 0;
  } catch (error) {
    if (error instanceof ConnectionLost) return false;
    throw error;
  }
}

export default scenario({
  id: "ttl-commands/after-an-error",
  about: "A connection stays open after an error reply.",
  rules: [rule.connectionOutlastsErrors],
  async run(redis) {
    const isRefused =
      isErrorReply(await redis.attempt("EXPIRE", "key", "soon")) || isErrorReply(await redis.attempt("GET"));
    if (!isRefused) redis.skip("it answers malformed commands without an error");
    redis.record(rule.connectionOutlastsErrors, "the connection is still open", await isStillOpen(redis));
  },
});

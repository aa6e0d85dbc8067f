import { scenario } from "../../src/core/index.ts";

export default scenario({
  id: "ttl-commands/after-an-error",
  about: "A connection stays open after an error reply.",
  async run(redis) {
    await redis.attempt("EXPIRE", "key", "soon");
    await redis.send("PING");
    redis.record("the connection is still open", redis.droppedConnections() === 0);
  },
});

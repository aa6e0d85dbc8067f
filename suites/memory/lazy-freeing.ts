import { type Command, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { freedInBackground, largeSet, longMembers } from "../support/lazy-freeing.ts";

const VALUES: Readonly<Record<string, Command>> = {
  "a string of 100 KB": ["SET", "key", "x".repeat(100_000)],
  "a set of 64": largeSet(64),
  "a set of 65": largeSet(65),
  "a hash of 65": ["HSET", "key", ...longMembers(65).flatMap((field) => [field, "value"])],
  "a sorted set of 65": ["ZADD", "key", ...longMembers(65).flatMap((member) => [1, member])],
  "a list of 65": ["RPUSH", "key", ...longMembers(65)],
};

export default scenario({
  id: "memory/lazy-freeing",
  about: "Which expired values go to the background thread, with lazyfree-lazy-expire off and on.",
  rules: [rule.lazyFreeing],
  needs: ["config", "info"],
  async run(redis) {
    let freedBefore = await freedInBackground(redis);
    for (const setting of ["no", "yes"]) {
      await redis.configure({ "lazyfree-lazy-expire": setting });
      for (const [name, write] of Object.entries(VALUES)) {
        redis.beginCase();
        await redis.arrange([write]);
        await redis.send("PEXPIRE", "key", 10);
        await redis.waitUntil((await redis.time()) + 20);
        await redis.send("EXISTS", "key");
        const freed = await freedInBackground(redis);
        // This is one of the settings, and a server may have no other.
        const under = weakly(rule.lazyFreeing, "lazyfree-lazy-expire");
        redis.record(under, `${setting}, ${name}: objects freed in the background`, freed - freedBefore);
        freedBefore = freed;
      }
    }
  },
});

import { scenario } from "../../src/core/index.ts";
import { HELD_EFFECT_NEEDS, watchHeldEffects } from "./effects.ts";
import { typed } from "./inspect.ts";

const LINES = [
  "DBSIZE",
  "KEYS *",
  "SCAN 0",
  "SCAN 0 MATCH other*",
  "SCAN 0 TYPE list",
  "RANDOMKEY",
  "FLUSHDB",
];

export default scenario({
  id: "ttl-commands/whole-keyspace",
  about: "Which of the commands that name no key hide an expired one, and which delete it.",
  needs: HELD_EFFECT_NEEDS,
  async run(redis) {
    const watch = await watchHeldEffects(redis);
    for (const line of LINES) {
      redis.beginCase();
      await redis.sendAll([typed("FLUSHDB"), typed("SET key value PX 5")]);
      await redis.waitUntil((await redis.time()) + 6);
      redis.record(line, await watch(() => redis.attempt(...typed(line))));
    }
  },
});

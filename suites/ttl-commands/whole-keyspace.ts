import { type Bearing, scenario, typed } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { rulesOf, topicOf } from "./bearings.ts";
import { HELD_EFFECT_NEEDS, HELD_EFFECTS, watchHeldEffects } from "./effects.ts";

const LISTS: Bearing = { rule: rule.listingsHideExpired };
/** The filter would leave out a live key too. */
const FILTERS: Bearing = { ...LISTS, isWeak: true };

const CASES = Object.entries<Bearing>({
  DBSIZE: { rule: rule.dbsizeCountsExpired, topic: "expired keys" },
  "KEYS *": LISTS,
  "SCAN 0": LISTS,
  "SCAN 0 MATCH other*": FILTERS,
  "SCAN 0 TYPE list": FILTERS,
  RANDOMKEY: LISTS,
  FLUSHDB: { rule: rule.ordinaryReplies, isWeak: true },
}).map(([line, own]) => ({ line, bearing: { topic: topicOf(line), ...own, effects: HELD_EFFECTS } }));

export default scenario({
  id: "ttl-commands/whole-keyspace",
  about: "Which of the commands that name no key hide an expired one, and which delete it.",
  rules: rulesOf(CASES.map(({ bearing }) => bearing)),
  needs: HELD_EFFECT_NEEDS,
  async run(redis) {
    const watch = await watchHeldEffects(redis);
    for (const { line, bearing } of CASES) {
      redis.beginCase();
      await redis.sendAll([typed("FLUSHDB"), typed("SET key value PX 5")]);
      await redis.waitUntil((await redis.time()) + 6);
      redis.record(bearing, line, await watch(() => redis.attempt(...typed(line))));
    }
  },
});

import { type Bearing, HOUR_MS, type Rule, scenario, typed, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { rulesOf } from "./bearings.ts";
import { inspect } from "./inspect.ts";

const REFUSED: Bearing = { rule: rule.optionParsing };
const MISCOUNTED = weakly(rule.optionParsing);

/** Redis takes the line, and the deadline that it leaves is another rule's. */
const taken = (own: Rule): Bearing => ({ ...weakly(rule.optionParsing), effects: { "key.ttl": own } });

const LINES: Readonly<Record<string, Bearing>> = {
  "SET key new ex 18000": taken(rule.setWithLifetime),
  "SET key new EX 60 EX 18000": weakly(rule.optionParsing),
  "SET key new EX 18000 PX 18000": REFUSED,
  "SET key new EX 18000 KEEPTTL": REFUSED,
  "SET key new KEEPTTL KEEPTTL": taken(rule.setKeepttl),
  "SET key new NX XX": REFUSED,
  "SET key new EX": REFUSED,
  "SET key new PERSIST": REFUSED,
  "SET key new EX 0 NX": { rule: rule.validLifetimes },
  "SET key new EX soon JUNK": REFUSED,
  "SET key new XX GET KEEPTTL": taken(rule.setKeepttl),
  "GETEX key persist": taken(rule.getex),
  "GETEX key KEEPTTL": REFUSED,
  "GETEX key EX 18000 PERSIST": REFUSED,
  "GETEX absent EX 0": weakly(rule.ordinaryReplies),
  "EXPIRE key": MISCOUNTED,
  "EXPIRE key 18000 lt": weakly(rule.expireConditions),
  "EXPIRE key 18000 XX XX": weakly(rule.expireConditions),
  "EXPIRE key 18000 NX XX": REFUSED,
  "EXPIRE key 18000 JUNK": REFUSED,
  "EXPIRE key soon JUNK": REFUSED,
  "EXPIRE absent soon": { rule: rule.validLifetimes },
  "TTL key key": MISCOUNTED,
  PERSIST: MISCOUNTED,
};

export default scenario({
  id: "ttl-commands/options",
  about: "Repeated, conflicting and malformed options, and which fault is reported first.",
  rules: rulesOf(Object.values(LINES)),
  async run(redis) {
    for (const [line, bearing] of Object.entries(LINES)) {
      redis.beginCase();
      await redis.send("SET", "key", "old", "PX", 10 * HOUR_MS);
      const outcome = { reply: await redis.attempt(...typed(line)), key: await inspect(redis, "key") };
      redis.record({ ...bearing, topic: line }, line, outcome);
    }
  },
});

import { isErrorReply, type Reply, type Session, scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";

/** A cycle may remove the key before it is listed, but not in each of these. */
const ROUNDS = 5;
const MOST_PAGES = 20;

async function scan(redis: Session): Promise<Reply> {
  const keys: Reply[] = [];
  let cursor = "0";
  for (let pages = 0; pages < MOST_PAGES; pages++) {
    const reply = await redis.attempt("SCAN", cursor);
    if (!Array.isArray(reply)) return reply;
    keys.push(reply[1]);
    cursor = String(reply[0]);
    if (cursor === "0") break;
  }
  return keys.flat();
}

const LISTINGS: Readonly<Record<string, (redis: Session) => Promise<Reply>>> = {
  KEYS: (redis) => redis.attempt("KEYS", "*"),
  SCAN: scan,
  RANDOMKEY: (redis) => redis.attemptAll([["RANDOMKEY"], ["RANDOMKEY"], ["RANDOMKEY"]]),
};

export default scenario({
  id: "lazy-expiry/listings",
  about: "Which keys are named when one is live and one has just expired. It needs no way to count them.",
  rules: [rule.listingsHideExpired],
  async run(redis) {
    for (const [name, list] of Object.entries(LISTINGS)) {
      redis.beginCase();
      const named: Reply[] = [];
      for (let round = 0; round < ROUNDS; round++) {
        await redis.arrange([
          ["SET", "live", "value"],
          ["SET", "expired", "value", "PX", 1],
        ]);
        await redis.wait(5);
        named.push(...[await list(redis)].flat());
      }
      const value = named.find(isErrorReply) ?? [...new Set(named)].sort();
      redis.record({ rule: rule.listingsHideExpired, topic: name }, `keys that ${name} names`, value);
      await redis.arrange([["DEL", "expired"]]);
    }
  },
});

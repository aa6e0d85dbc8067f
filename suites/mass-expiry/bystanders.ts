import { type Command, repeat, type Session, scenario, unordered } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";

const DUE_KEYS = 200;
const LIFETIME_MS = 100;
/** A DBSIZE that hides expired keys falls at the deadline, before any cycle has had its chance to do harm. */
const SHORTEST_WAIT_MS = 400;
const PATIENCE_MS = 4000;

const BYSTANDERS: readonly Command[] = [
  ["SET", "permanent", "value"],
  ["SET", "later", "value", "EX", 3600],
];

async function bystandersLeft(redis: Session): Promise<string[]> {
  const keys = BYSTANDERS.map(([, key]) => String(key));
  const found = await redis.sendAll(keys.map((key) => ["EXISTS", key]));
  return keys.filter((_, index) => found[index] === 1);
}

export default scenario({
  id: "mass-expiry/spares-other-keys",
  about: "Keys that nobody reads leave after their deadline; a later deadline or none keeps a key in place.",
  rules: [rule.unreadKeysGo, rule.liveKeysStay],
  assumes: USUAL_CYCLE,
  async run(redis) {
    const setUp = [
      ...BYSTANDERS,
      ...repeat(DUE_KEYS, (index) => ["SET", `due:${index}`, "value", "PX", LIFETIME_MS]),
    ];
    await redis.sendAll(setUp);

    let waitedMs = SHORTEST_WAIT_MS;
    await redis.wait(waitedMs);
    while ((await redis.count("DBSIZE")) > BYSTANDERS.length && waitedMs < PATIENCE_MS) {
      await redis.wait(LIFETIME_MS);
      waitedMs += LIFETIME_MS;
    }
    // A bystander that has gone is the other rule's matter, so it counts as held here.
    const lost = BYSTANDERS.length - (await bystandersLeft(redis)).length;
    redis.record(rule.unreadKeysGo, "keys held", (await redis.count("DBSIZE")) + lost);

    redis.beginCase(setUp, waitedMs);
    redis.record(rule.liveKeysStay, "keys left", await bystandersLeft(redis), unordered);
  },
});

import { scenario, weakly, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { KeyGroup, writeInTurn } from "../support/key-group.ts";
import { evictKeys } from "../support/memory-pressure.ts";
import { choiceByDeadline, startWith, VOLATILE } from "./policies.ts";

const VALUE = "x".repeat(100);
const GROUP_SIZE = 2000;
export const VICTIMS = GROUP_SIZE;

type Observed =
  `${(typeof VOLATILE)[number]}: ${"share of victims from the half due sooner" | "expired_keys"}`;

export default scenario<Observed>({
  id: "eviction-policy/time-left",
  about: "Half of 4,000 keys of one age must go: does each volatile policy take those with less time left?",
  rules: [rule.blindToDeadlines, rule.soonestFirst, rule.evictedCounter],
  needs: ["config", "info"],
  async run(redis) {
    for (const policy of VOLATILE) {
      const sooner = new KeyGroup(`${policy}:soon`, GROUP_SIZE);
      const later = new KeyGroup(`${policy}:late`, GROUP_SIZE);
      await startWith(redis, policy);
      await writeInTurn(
        redis,
        VALUE,
        [sooner, (index) => ["EX", 1000 + index]],
        [later, (index) => ["EX", 10_000 + index]],
      );
      const evicted = await evictKeys(redis, VICTIMS, VALUE.length);
      const evictedSooner = sooner.size - (await sooner.countHeld(redis));
      redis.record(
        choiceByDeadline(policy),
        `${policy}: share of victims from the half due sooner`,
        evictedSooner / Math.max(1, evicted),
        within(0.06),
      );
      redis.record(
        weakly(rule.evictedCounter, "expired_keys"),
        `${policy}: expired_keys`,
        (await redis.info("stats")).number("expired_keys"),
      );
    }
  },
});

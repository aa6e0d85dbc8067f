import { type Session, scenario, weakly, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { evictKeys } from "../support/memory-pressure.ts";
import { startWithTwoGroups } from "./hot-and-cold.ts";

export const VALUE = "x".repeat(100);
export const GROUP_SIZE = 2000;
/** The clock is read once a tick, so it shows a new second up to 100 ms late. */
const TICK_ALLOWANCE_MS = 150;

/** Some 80 round trips have to fit into the second. */
export const NEAR_MS = 5;

/** Waits for a new second of the LRU clock, and returns its end. */
export async function enterSecond(redis: Session): Promise<number> {
  const secondMs = Math.ceil((await redis.time()) / 1000) * 1000;
  await redis.waitUntil(secondMs + TICK_ALLOWANCE_MS);
  return secondMs + 1000;
}

export default scenario({
  id: "lru-precision/same-second",
  about:
    "Hot keys are used 100 ms after the cold ones, within one second of the LRU clock; then half must go.",
  rules: [rule.lruPrecision],
  needs: ["config", "info"],
  settings: { "maxmemory-policy": "allkeys-lru", "maxmemory-samples": 20 },
  maxRoundTripMs: NEAR_MS,
  async run(redis) {
    const endMs = await enterSecond(redis);
    const { hot } = await startWithTwoGroups(redis, "key", GROUP_SIZE, VALUE);
    await redis.wait(100);
    await hot.use(redis);
    await redis.ensureBefore(endMs, "using both groups within one second");
    await evictKeys(redis, GROUP_SIZE, VALUE.length);
    redis.record(
      weakly(rule.lruPrecision, "uses within one second"),
      "share of hot keys kept",
      await hot.shareHeld(redis),
      within(0.08),
    );
  },
});

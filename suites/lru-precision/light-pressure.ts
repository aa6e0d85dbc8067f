import { scenario, weakly, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { evictKeys, waitForLruClock } from "../support/memory-pressure.ts";
import { startWithTwoGroups } from "./hot-and-cold.ts";

const VALUE = "x".repeat(5000);
export const GROUP_SIZE = 200;
export const VICTIMS = 6;
const TURNS = 12;

export default scenario<`samples ${5 | 20}: ${"hot" | "cold"} keys kept${"" | ` after ${typeof TURNS} turns`}`>(
  {
    id: "lru-precision/light-pressure",
    about:
      "Article B's 194 of 200 cold keys: a limit that only 6 keys have to go for, with 5 samples and with 20.",
    rules: [rule.lruPrecision],
    needs: ["config", "info"],
    settings: { "maxmemory-policy": "allkeys-lru" },
    async run(redis) {
      // The first use of a command allocates as much as five of these keys.
      await evictKeys(redis, 1, 1);
      for (const samples of [5, 20] as const) {
        const { hot, cold } = await startWithTwoGroups(redis, String(samples), GROUP_SIZE, VALUE);
        await redis.configure({ "maxmemory-samples": samples });
        await waitForLruClock(redis);
        await hot.use(redis);
        await evictKeys(redis, VICTIMS, VALUE.length);
        // So few victims do not tell 5 samples from 20.
        const under = weakly(rule.lruPrecision, `${samples} samples`);
        redis.record(
          under,
          `samples ${samples}: cold keys kept`,
          await cold.countHeld(redis),
          within(VICTIMS - 1),
        );
        redis.record(
          under,
          `samples ${samples}: hot keys kept`,
          await hot.countHeld(redis),
          within(VICTIMS / 2),
        );
        // One such turn is too few victims to tell LRU from chance.
        for (let turn = 1; turn < TURNS; turn++) await evictKeys(redis, VICTIMS, VALUE.length);
        redis.record(
          under,
          `samples ${samples}: hot keys kept after ${TURNS} turns`,
          await hot.countHeld(redis),
          within(8),
        );
      }
    },
  },
);

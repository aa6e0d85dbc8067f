import { scenario, within } from "../../src/core/index.ts";
import { evictKeys } from "../support/memory-pressure.ts";
import { startWithTwoGroups } from "./hot-and-cold.ts";

const VALUE = "x".repeat(100);
const GROUP_SIZE = 2000;
/** The clock is read once a tick, so it shows a new second up to 100 ms late. */
const TICK_ALLOWANCE_MS = 150;

export default scenario({
  id: "lru-precision/same-second",
  about:
    "Hot keys are used 100 ms after the cold ones, within one second of the LRU clock; then half must go.",
  needs: ["config", "info"],
  settings: { "maxmemory-policy": "allkeys-lru", "maxmemory-samples": 20 },
  async run(redis) {
    const secondMs = Math.ceil((await redis.time()) / 1000) * 1000;
    await redis.waitUntil(secondMs + TICK_ALLOWANCE_MS);
    const { hot } = await startWithTwoGroups(redis, "key", GROUP_SIZE, VALUE);
    await redis.wait(100);
    await hot.use(redis);
    await redis.ensureBefore(secondMs + 1000, "using both groups within one second");
    await evictKeys(redis, GROUP_SIZE, VALUE.length);
    redis.record("share of hot keys kept", await hot.shareHeld(redis), within(0.08));
  },
});

import { type Session, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { FALL_DUE_MS, pauseCycle, setKeys } from "./probes.ts";

export const WALK_SIZES = [15_000, 60_000] as const;
export type WalkSize = (typeof WALK_SIZES)[number];
const WALKS = 3;

async function walkMs(redis: Session): Promise<number> {
  const startMs = redis.clock();
  await redis.send("KEYS", "*");
  return redis.clock() - startMs;
}

type Observed = `ms to walk ${WalkSize} keys` | "keys held after the walks";

export default scenario<Observed>({
  id: "active-cycle/full-walk",
  about:
    "The cost of the walk that the cycle avoids. KEYS checks the deadline of every key, and has none to return when all have expired.",
  rules: [rule.lookupDeletes],
  needs: ["debug"],
  pace: "alone",
  assumes: ["maxmemory"],
  async run(redis) {
    await pauseCycle(redis);
    for (const size of WALK_SIZES) {
      await setKeys(redis, "due", size, 1);
      await redis.wait(FALL_DUE_MS);
      const timesMs: number[] = [];
      for (let walk = 0; walk < WALKS; walk++) timesMs.push(await walkMs(redis));
      redis.note(`ms to walk ${size} keys`, Math.min(...timesMs));
    }
    await redis.observe(weakly(rule.lookupDeletes, "KEYS"), "keys held after the walks", "DBSIZE");
  },
});

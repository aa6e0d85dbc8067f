import { repeat, scenario, weakly, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { awaitRemovals, LONG_LIFETIME_MS, NOTIFY_EXPIRED, setKeys, subscribeToRemovals } from "./probes.ts";

const HZ = 100;
const LIVE_KEYS = 1900;
const DUE_KEYS = 100;
const NEAR_PLACES = 3;
/** Has no factor in common with the number of keys, so steps of this size reach each once. */
const STRIDE = 37;

/** 300 ticks: three times what a cursor needs for the table, and too few for random draws to find every key. */
const PATIENCE = { pollMs: 100, polls: 30 };

/** The share of keys, removed one after the other in `first`, that are close in `second` too. */
function neighboursKept(first: readonly string[], second: readonly string[]): number {
  const places = new Map(second.map((key, place) => [key, place]));
  const path = first.map((key) => places.get(key) ?? Number.NaN);
  const distances = path.slice(1).map((place, index) => Math.abs(place - (path[index] ?? Number.NaN)));
  return distances.filter((distance) => distance <= NEAR_PLACES).length / Math.max(1, distances.length);
}

type Observed = "expired keys" | "expired keys never found" | "neighbours kept by chance" | "neighbours kept";

export default scenario<Observed>({
  id: "active-cycle/key-order",
  about: `The same ${DUE_KEYS} keys expire twice among ${LIVE_KEYS} live ones, at hz ${HZ}: are all found, and in the same order?`,
  rules: [rule.cycleCursor],
  needs: ["pubsub"],
  settings: { ...NOTIFY_EXPIRED, hz: HZ },
  async run(redis) {
    const subscription = await subscribeToRemovals(redis);
    await setKeys(redis, "live", LIVE_KEYS, LONG_LIFETIME_MS);
    let missed = 0;
    const pass = async (stride: number): Promise<string[]> => {
      await redis.sendAll(
        repeat(DUE_KEYS, (index) => ["SET", `due:${(index * stride) % DUE_KEYS}`, "value", "PX", 50]),
      );
      const removals = await awaitRemovals(redis, subscription, DUE_KEYS, PATIENCE);
      missed += (await redis.count("DBSIZE")) - LIVE_KEYS;
      return removals;
    };
    const first = await pass(1);
    // Written in another order, or a server that goes by deadlines would repeat itself too.
    const second = await pass(STRIDE);

    redis.note("expired keys", 2 * DUE_KEYS);
    redis.record(weakly(rule.cycleCursor), "expired keys never found", missed);
    redis.note("neighbours kept by chance", (2 * NEAR_PLACES) / DUE_KEYS);
    redis.record(rule.cycleCursor, "neighbours kept", neighboursKept(first, second), within(0.2));
  },
});

import { scenario, weakly, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { KeyGroup } from "../support/key-group.ts";
import { limitMemory, trustedUsedBytes } from "../support/memory-pressure.ts";
import { startWith } from "./policies.ts";

const VALUE = "x".repeat(10_000);
export const KEYS = new KeyGroup("key", 300);
const ROOM_BYTES = 200_000;
export const SHORTFALL_BYTES = 1_500_000;

type Observed = "keys evicted below the limit" | "keys evicted above the limit" | "bytes left free";

export default scenario<Observed>({
  id: "eviction-policy/until-under-the-limit",
  about: "How many keys go with the limit a little above used memory, and with it 1.5 MB below.",
  rules: [rule.limitBeforeEachCommand, rule.numberOfVictims],
  needs: ["config", "info"],
  async run(redis) {
    await startWith(redis, "allkeys-lru");
    await KEYS.write(redis, VALUE);
    const heldWithRoom = await limitMemory(redis, (await trustedUsedBytes(redis)) + ROOM_BYTES);
    redis.record(
      weakly(rule.limitBeforeEachCommand, "eviction below the limit"),
      "keys evicted below the limit",
      KEYS.size - heldWithRoom,
    );

    const maxmemory = (await trustedUsedBytes(redis)) - SHORTFALL_BYTES;
    const held = await limitMemory(redis, maxmemory);
    const lowered = { rule: rule.numberOfVictims, topic: "a lowered limit" };
    redis.record(lowered, "keys evicted above the limit", heldWithRoom - held, within(6));
    redis.record(
      lowered,
      "bytes left free",
      maxmemory - (await trustedUsedBytes(redis)),
      within(6 * VALUE.length),
    );
  },
});

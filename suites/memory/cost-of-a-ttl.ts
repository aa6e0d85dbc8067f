import { scenario, weakly, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";
import { KeyGroup } from "../support/key-group.ts";
import { usedBytes } from "../support/memory-pressure.ts";
import { bytesPerKey, settle } from "../support/weighing.ts";

const VALUE = "x".repeat(100);
export const KEYS = new KeyGroup("key", 8000);

type Observed =
  "bytes per key without a TTL" | "bytes that a TTL adds" | "bytes per key that cycles and lookups add";

export default scenario<Observed>({
  id: "memory/cost-of-a-ttl",
  about: "What a deadline adds to a key, and whether the cycle and the check on access need more on top.",
  rules: [rule.bytesOfAKey],
  needs: ["info", "debug"],
  assumes: USUAL_CYCLE,
  async run(redis) {
    await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
    await settle(redis);
    const withoutTtl = await bytesPerKey(redis, KEYS, VALUE);
    const withTtl = await bytesPerKey(redis, KEYS, VALUE, ["EX", 1000]);
    // It depends on the allocator.
    redis.note("bytes per key without a TTL", withoutTtl);
    // Allocators round a table entry of 24 bytes differently; string-keys holds the exact size.
    redis.record(
      weakly(rule.bytesOfAKey, "a TTL"),
      "bytes that a TTL adds",
      withTtl - withoutTtl,
      within(10),
    );

    const idleBytes = await usedBytes(redis);
    await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 1);
    await redis.wait(500);
    await KEYS.countHeld(redis);
    const growth = ((await usedBytes(redis)) - idleBytes) / KEYS.size;
    redis.record(
      weakly(rule.bytesOfAKey, "cycles and lookups"),
      "bytes per key that cycles and lookups add",
      growth,
      within(4),
    );
  },
});

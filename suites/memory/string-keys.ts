import { type Argument, scenario, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";
import { KeyGroup } from "../support/key-group.ts";
import { usedBytes } from "../support/memory-pressure.ts";
import { bytesPerKey, hasUsualSizeClasses, settle } from "../support/weighing.ts";

interface Case {
  readonly name: string;
  /** Enough for 1% of their memory to be more than a client's buffers move by. */
  readonly keys: number;
  readonly keyPrefix?: string;
  readonly value: string;
  readonly lifetime?: Argument[];
  /** A little under what such a key takes on Redis 6.2 to 7.4. The margin is 1% of it. */
  readonly atLeastBytes: number;
}

const text = (bytes: number): string => "x".repeat(bytes);

const CASES: readonly Case[] = [
  { name: "a shared integer", keys: 8000, value: "42", atLeastBytes: 40 },
  { name: "a large integer", keys: 8000, value: "1234567890", atLeastBytes: 56 },
  { name: "44 bytes", keys: 4000, value: text(44), atLeastBytes: 104 },
  { name: "45 bytes", keys: 4000, value: text(45), atLeastBytes: 112 },
  { name: "100 bytes", keys: 4000, value: text(100), atLeastBytes: 168 },
  { name: "100 bytes with a TTL", keys: 4000, value: text(100), lifetime: ["EX", 1000], atLeastBytes: 200 },
  { name: "a long name", keys: 4000, keyPrefix: text(60), value: text(10), atLeastBytes: 144 },
  { name: "1,000 bytes", keys: 1000, value: text(1000), atLeastBytes: 1080 },
  { name: "10 KB", keys: 120, value: text(10_240), atLeastBytes: 12_300 },
];

export default scenario({
  id: "memory/string-keys",
  about: "The growth of used_memory for each string key, by the kind of value, compared to within 1%.",
  rules: [rule.bytesOfAKey],
  needs: ["info"],
  // A stall adds an entry to the slow log, which counts as used memory. The median leaves that out.
  trials: 3,
  assumes: [...USUAL_CYCLE, "maxmemory-policy"],
  async run(redis) {
    if (!(await hasUsualSizeClasses(redis)))
      redis.skip("its allocator has other size classes than Redis's own jemalloc");
    await settle(redis);
    for (const { name, keys, keyPrefix = "k", value, lifetime, atLeastBytes } of CASES) {
      const bytes = await bytesPerKey(redis, new KeyGroup(keyPrefix, keys), value, lifetime);
      redis.record(
        { rule: rule.bytesOfAKey, topic: name },
        `bytes per key: ${name}`,
        bytes,
        within(atLeastBytes / 100),
      );
    }

    // A string that outgrows its block takes twice the room that it needs.
    const extended = new KeyGroup("k", 1000);
    const bytesAsSet = await bytesPerKey(redis, extended, text(1000));
    const beforeBytes = await usedBytes(redis);
    await redis.sendAll(
      extended.keys.map((key) => ["APPEND", key, text(50)]),
      100,
    );
    const added = ((await usedBytes(redis)) - beforeBytes) / extended.size;
    redis.record(
      { rule: rule.bytesOfAKey, topic: "APPEND" },
      "bytes per key: 1,000 bytes and an APPEND of 50",
      bytesAsSet + added,
      within(26),
    );
  },
});

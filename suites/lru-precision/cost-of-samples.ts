import { median } from "simple-statistics";
import { evidence, type Session, scenario } from "../../src/core/index.ts";
import { KeyGroup } from "../support/key-group.ts";
import { usedBytes } from "../support/memory-pressure.ts";

const VALUE = "x".repeat(10);
const KEYS = new KeyGroup("key", 30_000);
const ROUNDS = 15;
const BYTES_PER_ROUND = 45_000;

/** The time that one eviction keeps the server busy, in microseconds. */
async function evictionMicros(redis: Session, samples: number): Promise<number> {
  await redis.configure({ "maxmemory-samples": samples });
  const held = await redis.count("DBSIZE");
  const maxmemory = (await usedBytes(redis)) - BYTES_PER_ROUND;
  const startMs = redis.clock();
  const [, left] = await redis.sendAll([["CONFIG", "SET", "maxmemory", maxmemory], ["DBSIZE"]]);
  const elapsedMs = redis.clock() - startMs;
  await redis.configure({ maxmemory: 0 });
  return (elapsedMs * 1000) / Math.max(1, held - Number(left));
}

export default scenario({
  id: "lru-precision/cost-of-samples",
  about: "The time per eviction with 5 samples and with 10, in alternating rounds on one server.",
  needs: ["config", "info"],
  // Full tenacity makes the next command wait until eviction has ended.
  settings: { "maxmemory-policy": "allkeys-lru", "maxmemory-eviction-tenacity": 100 },
  pace: "alone",
  async run(redis) {
    await KEYS.write(redis, VALUE);
    const withFive: number[] = [];
    const withTen: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      withFive.push(await evictionMicros(redis, 5));
      withTen.push(await evictionMicros(redis, 10));
    }
    redis.record("samples 5: µs per eviction", median(withFive), evidence);
    redis.record("samples 10: µs per eviction", median(withTen), evidence);
  },
});

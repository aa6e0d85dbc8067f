import { median } from "simple-statistics";
import { type Session, scenario } from "../../src/core/index.ts";
import { evictionMicros, PROMPT_LRU } from "../support/eviction-cost.ts";
import { KeyGroup } from "../support/key-group.ts";

const VALUE = "x".repeat(10);
const KEYS = new KeyGroup("key", 50_000);
const ROUNDS = 15;

async function microsWith(redis: Session, samples: number): Promise<number> {
  await redis.configure({ "maxmemory-samples": samples });
  return evictionMicros(redis);
}

export default scenario<`samples ${5 | 10}: µs per eviction`>({
  id: "lru-precision/cost-of-samples",
  about: "Server CPU per eviction with 5 samples and with 10, in alternating rounds on one server.",
  rules: [],
  needs: ["config", "info"],
  settings: PROMPT_LRU,
  pace: "alone",
  async run(redis) {
    await KEYS.write(redis, VALUE);
    const withFive: number[] = [];
    const withTen: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      withFive.push(await microsWith(redis, 5));
      withTen.push(await microsWith(redis, 10));
    }
    redis.note("samples 5: µs per eviction", median(withFive));
    redis.note("samples 10: µs per eviction", median(withTen));
  },
});

import { type Command, type Session, scenario, weakly, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { KeyGroup } from "../support/key-group.ts";
import { limitMemory, trustedUsedBytes } from "../support/memory-pressure.ts";
import { ALLKEYS, type Policy, startWith, VOLATILE } from "./policies.ts";

const VALUE = "x".repeat(10_000);
export const KEYS = new KeyGroup("key", 300);
const ROOM_BYTES = 200_000;
export const SHORTFALL_BYTES = 1_500_000;

/** Half of one outweighs a client's buffers, so the number of victims is exact. */
const LARGE_BYTES = 250_000;
const LARGE = new KeyGroup("large", 24);
/** Either side of 16 victims, where Redis looks at the clock and at the memory that is freed in the background. */
const SHORTFALLS_IN_KEYS = [0.5, 2.5, 17.5];

type Observed =
  | "keys evicted below the limit"
  | "keys evicted above the limit"
  | "bytes left free"
  | `${Policy}, lazy ${string}: victims of shortfalls of ${string} keys`;

async function victimsOfEachShortfall(redis: Session): Promise<number[]> {
  const emptyBytes = await trustedUsedBytes(redis);
  await redis.sendAll(
    LARGE.keys.flatMap((key): Command[] => [
      ["SETRANGE", key, LARGE_BYTES, "x"],
      ["EXPIRE", key, 1000],
    ]),
  );
  const keyBytes = ((await trustedUsedBytes(redis)) - emptyBytes) / LARGE.size;
  const victims: number[] = [];
  for (const shortfall of SHORTFALLS_IN_KEYS) {
    const held = await redis.count("DBSIZE");
    const limit = Math.round((await trustedUsedBytes(redis)) - shortfall * keyBytes);
    victims.push(held - (await limitMemory(redis, Math.max(1, limit))));
  }
  return victims;
}

export default scenario<Observed>({
  id: "eviction-policy/until-under-the-limit",
  about:
    "How many keys go with the limit a little above used memory, and with it 1.5 MB below. Then, under each policy, how many large keys go for a shortfall of half a key and more.",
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

    for (const policy of [...ALLKEYS, ...VOLATILE]) {
      for (const lazy of ["no", "yes"]) {
        await startWith(redis, policy);
        await redis.arrange([["CONFIG", "SET", "lazyfree-lazy-eviction", lazy]]);
        redis.record(
          { rule: rule.numberOfVictims, topic: policy, control: "keys evicted above the limit" },
          `${policy}, lazy ${lazy}: victims of shortfalls of ${SHORTFALLS_IN_KEYS.join(", ")} keys`,
          await victimsOfEachShortfall(redis),
        );
      }
    }
  },
});

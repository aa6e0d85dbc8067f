import { type Session, scenario, weakly, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { KeyGroup, writeInTurn } from "../support/key-group.ts";
import { leaveRoom } from "../support/memory-pressure.ts";
import { untilSwept } from "../support/swept.ts";
import { evictedKeys, startWith } from "./policies.ts";

const VALUE = "x".repeat(5000);
export const BATCHES = 3;
const BATCH_SIZE = 100;
const ROOM_BYTES = 1.5 * BATCH_SIZE * VALUE.length;
/** What a client's buffers and the first use of a few commands can take. */
const BUFFERED_KEYS = 25;
const PAUSE_MS = 1200;

type Case = "short TTL" | "long TTL";
type Observed = `${Case}: ${"any key evicted" | "keys evicted"}`;

async function writeBatches(redis: Session, lifetimeMs: number): Promise<void> {
  await startWith(redis, "allkeys-lru");
  await leaveRoom(redis, ROOM_BYTES);
  for (let batch = 0; batch < BATCHES; batch++) {
    if (batch > 0) await redis.waitUntil((await redis.time()) + PAUSE_MS);
    if (lifetimeMs < PAUSE_MS) await untilSwept(redis);
    await writeInTurn(redis, VALUE, [new KeyGroup(`batch${batch}`, BATCH_SIZE), () => ["PX", lifetimeMs]]);
  }
}

function recordVictims(redis: Session<Observed>, name: Case, evicted: number): void {
  const under = weakly(rule.numberOfVictims, `batches with a ${name}`);
  redis.record(under, `${name}: any key evicted`, evicted > 0);
  redis.record(under, `${name}: keys evicted`, evicted, within(BUFFERED_KEYS));
}

export default scenario<Observed>({
  id: "eviction-policy/expiry-makes-room",
  about:
    "Three batches of keys, never read, go into room for one and a half: with a short TTL and with a long one.",
  rules: [rule.numberOfVictims],
  needs: ["config", "info"],
  async run(redis) {
    await writeBatches(redis, 200);
    redis.relyOn("sweeping");
    // Only the counter can tell these keys' eviction from their expiry.
    recordVictims(redis, "short TTL", await evictedKeys(redis));

    await writeBatches(redis, 1_000_000);
    await redis.configure({ maxmemory: 0 });
    recordVictims(redis, "long TTL", BATCHES * BATCH_SIZE - (await redis.count("DBSIZE")));
  },
});

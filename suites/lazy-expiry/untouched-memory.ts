import { repeat, type Session, scenario, weakly, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { usedBytes } from "../support/memory-pressure.ts";

const VALUE = "x".repeat(10 * 1024);
/** Enough to stand clear of client buffers, which move `used_memory` by more than one such key. */
export const MANY_KEYS = 300;

type Observed =
  | "keys held after 3 s"
  | "GET after 3 s"
  | "bytes freed by that GET"
  | "untouched keys held 2 s after expiry"
  | "share of their memory freed";

async function replayArticle(redis: Session<Observed>): Promise<void> {
  await redis.send("SET", "bigdata", VALUE);
  await redis.send("EXPIRE", "bigdata", 2);
  await redis.wait(3000);
  await redis.observe(rule.unreadKeysGo, "keys held after 3 s", "DBSIZE");
  const bytesBeforeRead = await usedBytes(redis);
  await redis.observe(weakly(rule.expiredReadsAsMissing, "GET"), "GET after 3 s", "GET", "bigdata");
  redis.note("bytes freed by that GET", bytesBeforeRead - (await usedBytes(redis)));
}

async function weighManyKeys(redis: Session<Observed>): Promise<void> {
  const emptyBytes = await usedBytes(redis);
  await redis.sendAll(
    repeat(MANY_KEYS, (index) => ["SET", `big:${index}`, VALUE]),
    1,
  );
  const fullBytes = await usedBytes(redis);
  await redis.sendAll(repeat(MANY_KEYS, (index) => ["PEXPIRE", `big:${index}`, 50]));
  await redis.wait(2050);
  await redis.observe(rule.unreadKeysGo, "untouched keys held 2 s after expiry", "DBSIZE");
  const shareFreed = (fullBytes - (await usedBytes(redis))) / (fullBytes - emptyBytes);
  redis.relyOn("holding");
  redis.relyOn("sweeping");
  redis.record(
    { rule: rule.memoryComesBack, topic: "expiry" },
    "share of their memory freed",
    shareFreed,
    within(0.1),
  );
}

export default scenario<Observed>({
  id: "lazy-expiry/untouched-memory",
  about: `Article B's 10 KB key with a 2 s TTL, then ${MANY_KEYS} such keys: does their memory come back unasked?`,
  rules: [rule.unreadKeysGo, rule.expiredReadsAsMissing, rule.memoryComesBack],
  needs: ["pristine", "info"],
  pace: "idle",
  async run(redis) {
    // The first use of a command allocates its latency histogram, which would hide what GET frees.
    await redis.send("GET", "bigdata");
    await usedBytes(redis);
    await replayArticle(redis);
    redis.beginCase();
    await weighManyKeys(redis);
  },
});

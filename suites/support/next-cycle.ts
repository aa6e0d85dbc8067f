import type { Session } from "../../src/core/index.ts";

const MAX_TICK_MS = 1100;

/** Waits for the cycle to run on an empty database. Returns the server's time then, to within 2 ms. */
export async function awaitCycle(redis: Session): Promise<number> {
  await redis.send("SET", "sentinel", "value", "PX", 5);
  const startMs = await redis.time();
  while ((await redis.count("DBSIZE")) > 0 && (await redis.time()) - startMs < MAX_TICK_MS)
    await redis.wait(2);
  await redis.send("DEL", "sentinel");
  return redis.time();
}

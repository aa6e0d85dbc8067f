import { Redis } from "ioredis";
import { Engine } from "keyfall-engine";
import { expect, onTestFinished, test } from "vitest";

/** The code under test: three requests a minute for each user. */
async function isAllowed(redis: Redis, user: string): Promise<boolean> {
  const requests = await redis.incr(`requests:${user}`);
  await redis.expire(`requests:${user}`, 60, "NX");
  return requests <= 3;
}

test("a user who hit the limit is let in again after a minute", async () => {
  const engine = new Engine();
  const server = await engine.listen();
  const redis = new Redis(server.url);
  onTestFinished(async () => {
    redis.disconnect();
    await engine.close();
  });

  for (let request = 0; request < 3; request++) expect(await isAllowed(redis, "a")).toBe(true);
  engine.advance(59_000);
  expect(await isAllowed(redis, "a")).toBe(false);
  expect(engine.call("TTL", "requests:a")).toBe(1);

  engine.advance(1_001);
  expect(await isAllowed(redis, "a")).toBe(true);
});

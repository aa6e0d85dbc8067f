import { randomUUID } from "node:crypto";
import { Redis } from "ioredis";
import { RateLimiterRedis } from "rate-limiter-flexible";
import { expect, onTestFinished, test } from "vitest";
import { testRedis } from "./test-redis.ts";

test("a user who spent both points gets new ones after the window", async () => {
  const { url, pass } = await testRedis();
  const redis = new Redis(url);
  onTestFinished(() => redis.disconnect());
  const limiter = new RateLimiterRedis({ storeClient: redis, points: 2, duration: 2 });
  const user = randomUUID();

  await limiter.consume(user, 2);
  await expect(limiter.consume(user)).rejects.toMatchObject({ remainingPoints: 0 });
  await pass(2_100);
  await expect(limiter.consume(user)).resolves.toMatchObject({ remainingPoints: 1 });
});

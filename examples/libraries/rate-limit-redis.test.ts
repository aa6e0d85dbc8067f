import { randomUUID } from "node:crypto";
import { rateLimit } from "express-rate-limit";
import { Redis } from "ioredis";
import { RedisStore } from "rate-limit-redis";
import { expect, onTestFinished, test } from "vitest";
import { testRedis } from "./test-redis.ts";

test("the count of hits starts again after the window", async () => {
  const { url, pass } = await testRedis();
  const redis = new Redis(url);
  onTestFinished(() => redis.disconnect());
  const store = new RedisStore({ sendCommand: (name, ...args) => redis.call(name, ...args) });
  rateLimit({ store, windowMs: 2_000 });
  const address = randomUUID();

  await store.increment(address);
  expect(await store.increment(address)).toMatchObject({ totalHits: 2 });
  await pass(2_100);
  expect(await store.increment(address)).toMatchObject({ totalHits: 1 });
});

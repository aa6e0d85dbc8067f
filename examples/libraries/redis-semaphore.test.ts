import { randomUUID } from "node:crypto";
import { Redis } from "ioredis";
import { Semaphore } from "redis-semaphore";
import { expect, onTestFinished, test } from "vitest";
import { testRedis } from "./test-redis.ts";

test("a seat whose holder stopped refreshing it is free after the timeout", async () => {
  const { url, pass } = await testRedis();
  const redis = new Redis(url);
  onTestFinished(() => redis.disconnect());
  const name = randomUUID();
  const options = { lockTimeout: 2_000, refreshInterval: 0, acquireAttemptsLimit: 1, retryInterval: 0 };
  const seat = () => new Semaphore(redis, name, 2, options);

  await seat().acquire();
  await seat().acquire();
  expect(await redis.zcard(`semaphore:${name}`)).toBe(2);
  await pass(2_100);
  expect(await seat().tryAcquire()).toBe(true);
  expect(await redis.zcard(`semaphore:${name}`)).toBe(1);
});

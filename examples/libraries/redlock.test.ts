import { randomUUID } from "node:crypto";
import { Redis } from "ioredis";
import Redlock from "redlock";
import { expect, onTestFinished, test } from "vitest";
import { testRedis } from "./test-redis.ts";

test("a lock that its holder forgot is free after its lifetime, and cannot be extended", async () => {
  const { url, pass } = await testRedis();
  const redis = new Redis(url);
  onTestFinished(() => redis.disconnect());
  const redlock = new Redlock([redis], { retryCount: 0 });
  const resource = randomUUID();

  const forgotten = await redlock.lock(resource, 2_000);
  await expect(redlock.lock(resource, 2_000)).rejects.toThrow(/attempts/);
  await pass(2_100);
  const second = await redlock.lock(resource, 2_000);
  await expect(forgotten.extend(2_000)).rejects.toThrow(/expired/);
  await second.unlock();
});

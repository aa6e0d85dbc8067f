import { randomUUID } from "node:crypto";
import { createClient } from "redis";
import { expect, onTestFinished, test } from "vitest";
import { testRedis } from "./test-redis.ts";

test("a value in the client's own cache goes when its key expires", async () => {
  const { url, pass } = await testRedis();
  const client = await createClient({ url, RESP: 3, clientSideCache: {} }).connect();
  onTestFinished(() => client.destroy());
  const key = randomUUID();

  await client.set(key, "cached", { PX: 2_000 });
  await client.get(key);
  expect(await client.get(key)).toBe("cached");
  expect(client.clientSideCache.stats().hitCount).toBe(1);
  await pass(2_500);
  // The reply comes after the message that invalidates the key.
  await client.ping();
  expect(await client.get(key)).toBe(null);
});

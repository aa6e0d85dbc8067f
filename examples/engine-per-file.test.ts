import { Redis } from "ioredis";
import { Engine } from "keyfall-engine";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";

const engine = new Engine();
let redis: Redis;

beforeAll(async () => {
  const { url } = await engine.listen();
  redis = new Redis(url);
});

beforeEach(() => {
  engine.reset();
  engine.call("SET", "session", "a", "EX", 60);
});

afterAll(async () => {
  redis.disconnect();
  await engine.close();
});

test("a session ends after a minute", async () => {
  engine.advance(60_001);
  expect(await redis.get("session")).toBe(null);
});

test("a session can be extended", async () => {
  await redis.expire("session", 120);
  engine.advance(60_001);
  expect(await redis.get("session")).toBe("a");
});

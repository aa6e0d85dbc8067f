const { Redis } = require("ioredis");
const { Engine } = require("keyfall-engine");

let engine, redis;

beforeEach(async () => {
  // Redis clients need these two to connect and to send.
  jest.useFakeTimers({ doNotFake: ["nextTick", "setImmediate"] });
  engine = new Engine({ clock: "real" });
  redis = new Redis((await engine.listen()).url);
});

afterEach(async () => {
  redis.disconnect();
  await engine.close();
  jest.useRealTimers();
});

test("a session ends after an hour", async () => {
  await redis.eval("redis.call('SET', KEYS[1], 'a', 'PXAT', ARGV[1])", 1, "session", Date.now() + 3_600_000);
  jest.advanceTimersByTime(3_599_000);
  expect(await redis.ttl("session")).toBe(1);
  jest.advanceTimersByTime(1_001);
  expect(await redis.get("session")).toBe(null);
});

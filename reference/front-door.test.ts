import { once } from "node:events";
import { connect } from "node:net";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import { Engine, PROFILE_NAMES, VirtualClock } from "./index.ts";

const START_MS = Date.UTC(2030, 0);
const YEAR_MS = 365 * 86_400_000;

async function clientOf(url: string): Promise<Redis> {
  const redis = new Redis(url, { retryStrategy: () => null });
  onTestFinished(() => redis.disconnect());
  await redis.ping();
  return redis;
}

const expectRefused = (port: number) =>
  expect(once(connect(port, "127.0.0.1"), "connect")).rejects.toThrow("ECONNREFUSED");

describe("options", () => {
  test.each([
    [{ proflie: "7.4" }, 'Unknown option "proflie" of new Engine. Known: profile, seed'],
    [{ maxmemory: "1mb" }, "go in `settings`"],
    [{ data: { a: "1" } }, 'Unknown option "data"'],
    ["7.4", "takes an object of options"],
    [null, "takes an object of options"],
    [{ clock: null }, 'Unknown clock "null"'],
  ])("new Engine(%j) is refused", (options, message) => {
    expect(() => new Engine(options)).toThrow(message);
  });

  test.each([6380, { host: "localhost" }])("listen(%j) is refused", async (options) => {
    await expect(new Engine().listen(options)).rejects.toThrow("Known: port");
  });
});

describe("reset", () => {
  test.each(PROFILE_NAMES)(
    "on %s empties every database, and the clock and counters start again",
    (profile) => {
      using engine = new Engine({ profile, startMs: START_MS });
      engine.call("SET", "a", "v", "PX", 5);
      engine.call("SELECT", 3);
      engine.call("SET", "b", "v");
      engine.advance(YEAR_MS);
      engine.call("CLIENT", "PAUSE", 10_000, "WRITE");
      engine.call("MULTI");
      engine.reset();
      expect(engine.now()).toBe(START_MS);
      expect(engine.call("INFO", "keyspace")).not.toContain("keys=");
      expect(engine.call("INFO", "stats")).toContain("expired_keys:0\r");
      engine.call("SET", "c", "text");
      expect(engine.call("INFO", "keyspace")).toContain("db0:keys=1");
      expect(engine.call("OBJECT", "IDLETIME", "c")).toBe(0);
    },
  );

  test.each(["redis", "timers"])("unread keys still go on time, with the strategy %s", (strategy) => {
    using engine = new Engine({ settings: { "keyfall-expiry-strategy": strategy } });
    for (const passedMs of [0, 50, 40_000, YEAR_MS, 1]) {
      engine.advance(passedMs);
      engine.call("SET", "left", "v", "PX", 10);
      engine.advance(passedMs / 1e10);
      engine.reset();
      engine.call("SET", "k", "v", "PX", 500);
      engine.advance(499);
      expect(engine.call("DBSIZE")).toBe(1);
      engine.advance(strategy === "timers" ? 3 : 103);
      expect(engine.call("DBSIZE")).toBe(0);
    }
  });

  test("connections, settings and scripts stay, and a blocked client keeps the time that it has left", async () => {
    await using engine = new Engine({ settings: { maxmemory: "9mb" } });
    const { url } = await engine.listen();
    const [redis, worker] = [await clientOf(url), await clientOf(url)];
    const sha = await redis.script("LOAD", "return 7");
    engine.advance(YEAR_MS);
    const popped = worker.blpop("jobs", 5);
    await expect
      .poll(() => engine.call("INFO", "clients"), { timeout: 60_000 })
      .toContain("blocked_clients:1");
    engine.reset();
    expect(await redis.evalsha(sha, 0)).toBe(7);
    expect(await redis.config("GET", "maxmemory")).toEqual(["maxmemory", "9437184"]);
    expect(await redis.client("LIST")).not.toMatch(/=-\d\d/);
    engine.advance(4900);
    expect(engine.call("INFO", "clients")).toContain("blocked_clients:1");
    engine.advance(200);
    expect(await popped).toBe(null);
  });

  test("a write that a pause held back does not outlast it", async () => {
    await using engine = new Engine();
    const redis = await clientOf((await engine.listen()).url);
    engine.call("CLIENT", "PAUSE", 10_000, "WRITE");
    const written = redis.set("k", "v");
    await expect
      .poll(() => engine.call("INFO", "clients"), { timeout: 60_000 })
      .toContain("blocked_clients:1");
    engine.reset();
    await written;
    expect(engine.call("DBSIZE")).toBe(0);
  });

  test("a clock that was passed in stays, and a replica is emptied by its primary", () => {
    const clock = new VirtualClock(START_MS);
    using primary = new Engine({ clock });
    using replica = new Engine({ clock });
    replica.follow(primary);
    primary.call("SET", "k", "v");
    clock.advance(1000);
    expect(() => replica.reset()).toThrow("Reset the primary");
    expect(replica.call("DBSIZE")).toBe(1);
    primary.reset();
    clock.advance(0);
    expect([replica.call("DBSIZE"), clock.now()]).toEqual([0, START_MS + 1000]);
  });
});

describe("close", () => {
  test("drops the clients and frees every port, and may be repeated", async () => {
    const engine = new Engine();
    const [first, second] = [await engine.listen(), await engine.listen()];
    const ended = once(await clientOf(first.url), "end");
    await Promise.all([engine.close(), engine.close(), ended]);
    for (const { port } of [first, second]) await expectRefused(port);
    await first.close();
  });

  test("a listen that was under way leaves no port open", async () => {
    const engine = new Engine();
    const listening = engine.listen();
    await Promise.all([engine.close(), expect(listening).rejects.toThrow("The engine is closed")]);
  });

  test("`using` and `await using` close an engine, and a listener alone", async () => {
    const ports: number[] = [];
    using kept = new Engine();
    {
      using plain = new Engine();
      await using awaited = new Engine();
      await using listener = await kept.listen();
      ports.push(listener.port, (await plain.listen()).port, (await awaited.listen()).port);
    }
    for (const port of ports) await expectRefused(port);
    expect(await (await clientOf((await kept.listen()).url)).ping()).toBe("PONG");
  });
});

test("one worker's advance expires another's keys, unless each has an engine", async () => {
  await using shared = new Engine();
  await using own = new Engine();
  const [sharing, apart] = [
    await clientOf((await shared.listen()).url),
    await clientOf((await own.listen()).url),
  ];
  await sharing.select(1);
  for (const redis of [sharing, apart]) await redis.set("k", "v", "EX", 60);
  shared.advance(61_000);
  expect([await sharing.get("k"), await apart.get("k")]).toEqual([null, "v"]);
});

test("as with ioredis-mock, clients share data and channels, and can define commands", async () => {
  await using engine = new Engine();
  const redis = await clientOf((await engine.listen()).url);
  engine.call("MSET", "a", "1", "b", "2");
  const other = redis.duplicate();
  onTestFinished(() => other.disconnect());
  other.defineCommand("read", { numberOfKeys: 1, lua: "return redis.call('GET', KEYS[1])" });
  expect(await other.read("b")).toBe("2");
  await other.subscribe("news");
  const [message] = await Promise.all([once(other, "message"), redis.publish("news", "hello")]);
  expect(message).toEqual(["news", "hello"]);
});

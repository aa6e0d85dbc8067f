import { describe, expect, test } from "vitest";
import { Engine, nearestProfile, ReplyError } from "./index.ts";

const DAY_MS = 86_400_000;
const infoField = (engine, name) => new RegExp(`^${name}:(.*)\r$`, "m").exec(engine.call("INFO", "all"))?.[1];

function fill(engine, count, ...options) {
  for (let index = 0; index < count; index++) engine.call("SET", `key:${index}`, "value", ...options);
}

describe("call", () => {
  test("replies have the shapes that ioredis gives", () => {
    const engine = new Engine();
    expect(engine.call("set", "ключ", "é")).toBe("OK");
    expect(engine.call("MGET", "ключ", "missing")).toEqual(["é", null]);
    expect(engine.call("KEYS", "*")).toEqual(["ключ"]);
    expect(engine.call("KEYS", "none")).toEqual([]);
    expect(engine.call("STRLEN", "ключ")).toBe(2);
    expect(engine.call("SCAN", 0)).toEqual(["0", ["ключ"]]);
  });

  test("an error reply is thrown, and the next call is not affected", () => {
    const engine = new Engine();
    expect(() => engine.call("GET")).toThrow(
      new ReplyError("ERR wrong number of arguments for 'get' command"),
    );
    expect(() => engine.call("GET", undefined)).toThrow(TypeError);
    expect(() => engine.call()).toThrow(TypeError);
    expect(engine.call("PING")).toBe("PONG");
  });

  test.each([0, 1, 49, 5000, 20_000, 200_000])("binary keys and values of %i bytes are exact", (length) => {
    const engine = new Engine();
    const bytes = Buffer.from(Array.from({ length }, (_, index) => 255 - (index % 256)));
    engine.call("SET", bytes, bytes);
    engine.call("SET", "text", "€".repeat(length));
    expect(engine.callBuffer("GET", bytes).equals(bytes)).toBe(true);
    expect(engine.call("GET", "text")).toBe("€".repeat(length));
  });

  test("an argument is the same whatever stood in its place before", () => {
    const engine = new Engine();
    const values = [
      "",
      "1",
      1,
      1n,
      "é",
      "é",
      Buffer.from("b"),
      "1",
      1,
      2,
      "x".repeat(25),
      " ".repeat(25),
      "y".repeat(400),
      "",
      Number.NaN,
    ];
    for (const before of values) {
      for (const value of values) {
        engine.call("ECHO", before);
        expect(engine.call("ECHO", value)).toBe(String(value));
      }
    }
    expect(engine.call("RPUSH", "list", ...values, ...values)).toBe(2 * values.length);
    expect(engine.call("LRANGE", "list", 0, -1)).toEqual([...values, ...values].map(String));
  });

  test("a deadline beyond 2^53 is exact", () => {
    const engine = new Engine();
    engine.call("SET", "key", "value", "PXAT", 2n ** 63n - 2n);
    expect(engine.call("PEXPIRETIME", "key")).toBe("9223372036854775806");
    expect(engine.call("PEXPIREAT", "key", 2n ** 63n - 1n, "GT")).toBe(1);
  });
});

describe("options", () => {
  test.each([
    [{ profile: "5.0" }, /Unknown profile "5.0". Known: 6.2/],
    [{ settings: { maxmemroy: 1 } }, /Unknown setting "maxmemroy"/],
    [{ settings: { maxmemory: "1.5mb" } }, /Invalid value "1.5mb" for maxmemory/],
    [{ seed: 0.5 }, /seed/],
    [{ clock: "real", startMs: 5 }, /startMs/],
    [{ clock: "fake" }, /Unknown clock/],
  ])("%j is refused with its cause", (options, message) => {
    expect(() => new Engine(options)).toThrow(message);
  });

  test("the seed decides which keys are evicted", () => {
    const survivors = (seed) => {
      const engine = new Engine({
        seed,
        settings: { maxmemory: "1100kb", "maxmemory-policy": "allkeys-lru" },
      });
      fill(engine, 8000);
      return engine.call("KEYS", "*").sort();
    };
    expect(survivors(1)).toEqual(survivors(1));
    expect(survivors(1)).not.toEqual(survivors(2));
  });

  test("a version gets the nearest profile", () => {
    const nearest = (release) => nearestProfile(...release.split(":")).version;
    const redis = ["5.0.14", "6.2.6", "6.2.16", "7.0.0", "7.10.1", "8.0.3", "8.2.0", "10.0"];
    expect(redis.map((version) => nearest(`redis:${version}`)).join(" ")).toBe(
      "6.2.6 6.2.6 6.2.12 7.0.12 7.4.7 7.4.7 8.8.0 8.8.0",
    );
    expect(["valkey:8.1.3", "valkey:9.1.0", "kvrocks:7.0.0"].map(nearest).join(" ")).toBe(
      "9.1.0 9.1.0 7.0.12",
    );
    expect(nearestProfile("valkey", "7.2.8").name).toBe("7.2");
    expect(nearestProfile("valkey", "8.0.1")).toMatchObject({
      name: "7.4",
      defaults: { "lazyfree-lazy-expire": "yes" },
    });
  });
});

describe("advance", () => {
  test("a key lives through the millisecond of its deadline", () => {
    const engine = new Engine({ startMs: 5000 });
    engine.call("SET", "key", "value", "PX", 50);
    engine.advance(50.5);
    expect([engine.now(), engine.call("TIME"), engine.call("GET", "key")]).toEqual([
      5050.5,
      ["5", "50500"],
      "value",
    ]);
    engine.advance(0.5);
    expect(engine.call("GET", "key")).toBeNull();
  });

  test.each([-1, Number.NaN, Infinity])("%d ms is refused", (ms) => {
    expect(() => new Engine().advance(ms)).toThrow(RangeError);
  });

  test("the real clock cannot be advanced", () => {
    const engine = new Engine({ clock: "real" });
    engine.close();
    expect(() => engine.advance(1)).toThrow(/virtual/);
  });

  test("a year takes few ticks, and expires exactly the keys that fell due, in order", () => {
    const engine = new Engine();
    for (let day = 0; day < 1000; day++) engine.call("SET", day, "value", "PX", (day + 0.5) * DAY_MS);
    let ticks = 0;
    const expired = [];
    engine.server.cache.events.ticked.on(() => ticks++);
    engine.server.cache.events.expired.on((_database, key) => expired.push(Number(key.text())));
    engine.advance(365 * DAY_MS);
    expect(ticks).toBeLessThan(2000);
    expect(expired).toEqual(Array.from({ length: 365 }, (_, day) => day));
  });

  test("eviction that a lowered limit starts is finished in the background", () => {
    const engine = new Engine({ settings: { "maxmemory-policy": "allkeys-random" } });
    fill(engine, 30_000);
    engine.call("CONFIG", "SET", "maxmemory", "2mb");
    expect(Number(infoField(engine, "used_memory"))).toBeGreaterThan(2 * 2 ** 20);
    engine.advance(1000);
    expect(engine.server.cache.memory.hasRoomFor(0)).toBe(true);
  });
});

describe("expiry strategies", () => {
  test.each([
    ["redis", { heldAtOnce: 2, read: null, heldLater: 0 }],
    ["timers", { heldAtOnce: 0, read: null, heldLater: 0 }],
    ["lazy", { heldAtOnce: 2, read: null, heldLater: 1 }],
    ["periodic", { heldAtOnce: 2, read: "value", heldLater: 0 }],
  ])("%s removes keys in its own way", (strategy, expected) => {
    const engine = new Engine({ settings: { "keyfall-expiry-strategy": strategy } });
    fill(engine, 2, "PX", 10);
    engine.advance(11);
    const [heldAtOnce, read] = [engine.call("DBSIZE"), engine.call("GET", "key:0")];
    engine.advance(1000);
    expect({ heldAtOnce, read, heldLater: engine.call("DBSIZE") }).toEqual(expected);
  });

  test("timers follow deadlines that are moved, removed and swapped into another database", () => {
    const engine = new Engine();
    const deadlines = new Map();
    fill(engine, 500, "PX", 700);
    engine.call("CONFIG", "SET", "keyfall-expiry-strategy", "timers");
    for (let index = 0; index < 500; index++) {
      const ttlMs = index % 7 === 0 ? Infinity : 1 + ((index * 7919) % 1000);
      deadlines.set(index, ttlMs);
      engine.call(...(ttlMs === Infinity ? ["PERSIST", `key:${index}`] : ["PEXPIRE", `key:${index}`, ttlMs]));
    }
    engine.call("SWAPDB", 0, 3);
    engine.call("SELECT", 3);
    for (let nowMs = 50; nowMs <= 1050; nowMs += 50) {
      engine.advance(50);
      expect(engine.call("DBSIZE")).toBe([...deadlines.values()].filter((ttlMs) => ttlMs >= nowMs).length);
    }
  });
});

test("a string that is not kept takes the memory of one that is", () => {
  const [kept, weighed] = [{}, { longestKeptString: 0 }].map((options) => {
    const engine = new Engine(options);
    for (let length = 1; length < 300; length++) engine.call("SET", length, "x".repeat(length), "PX", 1000);
    return [engine.server.cache.memory.usedBytes, engine.call("GET", 3)];
  });
  expect([kept[1], weighed]).toEqual(["xxx", [kept[0], ""]]);
});

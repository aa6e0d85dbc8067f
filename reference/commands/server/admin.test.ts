import { describe, expect, test } from "vitest";
import { Engine } from "../../index.ts";

describe("CONFIG", () => {
  test("SET changes all of its settings or none", () => {
    const engine = new Engine();
    expect(() => engine.call("CONFIG", "SET", "hz", 50, "maxmemory", "1.5mb")).toThrow(
      "ERR CONFIG SET failed (possibly related to argument 'maxmemory') - argument must be a memory value",
    );
    expect(engine.call("CONFIG", "GET", "hz")).toEqual(["hz", "10"]);
    engine.call("CONFIG", "SET", "hz", 9999, "maxmemory", "1k");
    expect(engine.call("CONFIG", "GET", "h?", "MAXMEMORY")).toEqual(["hz", "500", "MAXMEMORY", "1000"]);
  });

  test.each([
    ["7.2", "ERR Unknown option or number of arguments for CONFIG SET - 'nope'"],
    ["6.2", "ERR Unsupported CONFIG parameter: nope"],
  ])("%s refuses a setting that it does not have", (profile, message) => {
    expect(() => new Engine({ profile }).call("CONFIG", "SET", "nope", 1)).toThrow(message);
  });

  test("RESETSTAT clears the counters that INFO shows", () => {
    const engine = new Engine();
    engine.call("GET", "missing");
    expect(engine.call("INFO", "stats", "commandstats")).toMatch(
      /keyspace_misses:1\r.*cmdstat_get:calls=1,/s,
    );
    engine.call("CONFIG", "RESETSTAT");
    expect(engine.call("INFO", "all")).toMatch(/keyspace_misses:0\r/);
    expect(engine.call("INFO", "all")).not.toMatch(/cmdstat_get/);
  });
});

test("LATENCY reports the cycles that reached the threshold", () => {
  const engine = new Engine({ settings: { "latency-monitor-threshold": 5 } });
  for (let index = 0; index < 40_000; index++) engine.call("SET", index, "value", "PX", 10);
  expect(engine.call("LATENCY", "LATEST")).toEqual([]);
  engine.advance(500);
  const [second] = engine.call("TIME").map(Number);
  expect(engine.call("LATENCY", "LATEST")).toEqual([["expire-cycle", second, 25, 25]]);
  expect(engine.call("LATENCY", "HISTORY", "expire-cycle")).toEqual([[second, 25]]);
  expect(engine.call("LATENCY", "RESET")).toBe(1);
});

test.each([
  ["CLUSTER SLOTS", "cluster mode: CLUSTER"],
  ["ACL WHOAMI", "ACLs: ACL"],
  ["pfdebug encoding k", "this command: PFDEBUG"],
])("%s says what the engine lacks", (line, lack) => {
  expect(() => new Engine().call(...line.split(" "))).toThrow(`ERR keyfall's engine lacks ${lack}`);
});

test("COMMAND INFO gives arity and key positions", () => {
  const described = new Engine().call("COMMAND", "INFO", "get", "MSET", "blpop", "dbsize", "nope");
  expect(described.map((row) => row && [row[0], row[1], ...row.slice(3, 6)].join(" "))).toEqual([
    "get 2 1 1 1",
    "mset -3 1 -1 2",
    "blpop -3 1 -2 1",
    "dbsize 1 0 0 0",
    null,
  ]);
});

describe("DEBUG", () => {
  test("time stands still for a transaction that sleeps past a deadline", () => {
    const engine = new Engine();
    engine.call("SET", "key", "value", "PX", 10);
    for (const command of [["MULTI"], ["DEBUG", "SLEEP", 0.05], ["GET", "key"]]) engine.call(...command);
    expect(engine.call("EXEC")).toEqual(["OK", "value"]);
    expect(engine.call("DEBUG", "OBJECT", "key")).toMatch(/encoding:embstr/);
    expect(engine.call("GET", "key")).toBeNull();
  });

  test("a digest depends on the content, and on order only in a list", () => {
    const engine = new Engine();
    const digest = (name, ...words) => {
      engine.call("DEL", "key");
      engine.call(name, "key", ...words);
      return [engine.call("DEBUG", "DIGEST-VALUE", "key"), engine.call("DEBUG", "DIGEST")];
    };
    expect(digest("HSET", "a", 1, "b", 2)).toEqual(digest("HSET", "b", 2, "a", 1));
    expect(digest("HSET", "a", 1, "b", 2)).not.toEqual(digest("HSET", "a", 2, "b", 1));
    expect(digest("RPUSH", "a", "b")).not.toEqual(digest("RPUSH", "b", "a"));
  });

  test("POPULATE adds the missing keys, and HTSTATS shows their table", () => {
    const engine = new Engine();
    engine.call("DEBUG", "POPULATE", 100);
    expect(engine.call("GET", "key:99")).toBe("value:99");
    expect(engine.call("DEBUG", "HTSTATS", 0)).toContain("table size: 128\n number of elements: 100");
  });
});

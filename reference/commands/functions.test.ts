import { describe, expect, test } from "vitest";
import { Disk, Engine, VirtualClock } from "../index.ts";

const library = (body: string, name = "mine"): string => `#!lua name=${name}\n${body}`;
const plain = (name: string, body = "return 1"): string =>
  `redis.register_function('${name}', function(keys, args) ${body} end)`;
const relay = (name: string, flags: string): string =>
  `redis.register_function{function_name='${name}', flags={${flags}},
    callback=function(keys, args) local reply = redis.call(unpack(args)) return reply end}`;
const RELAYS = library(relay("writes", "") + relay("reads", "'no-writes'") + relay("greedy", "'allow-oom'"));

function loaded(text: string, options = {}): Engine {
  const engine = new Engine(options);
  engine.call("FUNCTION", "LOAD", text);
  return engine;
}

const names = (engine: Engine): string[] => engine.call("FUNCTION", "LIST").map((fields) => fields[1]);

// The expected replies are those of Redis 7.2.11.
describe("a library", () => {
  const engine = loaded(library(plain("taken"), "first"));

  test.each([
    ["return 1", "ERR Missing library metadata"],
    ["#!js name=a\n", "ERR Engine 'js' not found"],
    [library(""), "ERR No functions registered"],
    [library("+"), "ERR Error compiling function: user_function:2: unexpected symbol near '+'"],
    [
      library("redis.call('PING')"),
      "user_function:2: Script attempted to access nonexistent global variable 'call'",
    ],
    [library("local floor = math.floor"), "nonexistent global variable 'math'"],
    [library("x = 1"), "Attempt to modify a readonly table"],
    [library(relay("f", "'x'")), "ERR Error registering functions: ERR unknown flag given"],
    [library(plain("f") + plain("f")), "Function already exists in the library"],
    [library(plain("f") + plain("TAKEN")), "ERR Function TAKEN already exists"],
    [library(plain("f"), "first"), "ERR Library 'first' already exists"],
  ])("%j is refused, and leaves nothing behind", (text, error) => {
    expect(() => engine.call("FUNCTION", "LOAD", text)).toThrow(error);
    expect(() => engine.call("FCALL", "f", 0)).toThrow("ERR Function not found");
    expect(engine.call("FCALL", "taken", 0)).toBe(1);
  });

  test("keeps its variables until it is replaced", () => {
    const counter = library(`local count = 0 ${plain("next", "count = count + 1 return count")}`);
    const engine = loaded(counter);
    expect(engine.call("FCALL", "next", 0)).toBe(1);
    engine.call("SCRIPT", "FLUSH");
    engine.call("FLUSHALL");
    expect(() => engine.call("FUNCTION", "LOAD", "REPLACE", library("+"))).toThrow();
    expect(engine.call("FCALL", "NEXT", 0)).toBe(2);
    engine.call("FUNCTION", "LOAD", "REPLACE", counter);
    expect(engine.call("FCALL", "next", 0)).toBe(1);
  });

  test("outlasts a function that has to be ended", () => {
    const engine = loaded(library(plain("f") + plain("hog", "local s = 'x' while true do s = s .. s end")));
    expect(() => engine.call("FCALL", "hog", 0)).toThrow(/needs more than/);
    expect(engine.call("FCALL", "f", 0)).toBe(1);
  });

  test("is dumped in Redis's bytes, and restored whole or not at all", () => {
    const text = "#!lua name=l\nredis.register_function('f',function() return 1 end)";
    const payload = loaded(text).callBuffer("FUNCTION", "DUMP");
    expect(payload.toString("latin1", 0, payload.length - 8)).toBe(`\xf5@A${text}\x0b\0`);
    const other = loaded(library(plain("f")));
    expect(() => other.call("FUNCTION", "RESTORE", payload, "REPLACE")).toThrow("Function f already exists");
    expect(names(other)).toEqual(["mine"]);
    other.call("FUNCTION", "RESTORE", payload, "FLUSH");
    expect(names(other)).toEqual(["l"]);
    expect(() => other.call("FUNCTION", "RESTORE", payload)).toThrow("ERR Library l already exists");
  });

  test.each([
    ["a snapshot", "no", "SAVE"],
    ["the log", "yes", "PING"],
    ["a rewritten log", "yes", "BGREWRITEAOF"],
  ])("comes back from %s", (_, appendonly, command) => {
    const options = { disk: new Disk(), settings: { appendonly } };
    const engine = loaded(RELAYS, options);
    engine.call("FUNCTION", "LOAD", library(plain("f"), "gone"));
    engine.call("FUNCTION", "DELETE", "gone");
    engine.call("FCALL", "writes", 0, "INCR", "k");
    engine.call(command);
    engine.advance(200);
    engine.close();
    const next = new Engine(options);
    expect([names(next), next.call("FCALL_RO", "reads", 0, "GET", "k")]).toEqual([["mine"], "1"]);
  });

  test("reaches a replica, by a full copy and by the stream", () => {
    const clock = new VirtualClock();
    const [primary, replica] = [loaded(RELAYS, { clock }), loaded(library(plain("f"), "own"), { clock })];
    replica.follow(primary);
    primary.call("FUNCTION", "LOAD", library(plain("f"), "later"));
    primary.call("FCALL", "writes", 0, "INCR", "k");
    expect([names(replica), replica.call("FCALL", "reads", 0, "GET", "k")]).toEqual([["mine", "later"], "1"]);
    expect(() => replica.call("FCALL", "writes", 0, "PING")).toThrow(/^READONLY/);
    expect(() => replica.call("FUNCTION", "FLUSH")).toThrow(/^READONLY/);
  });
});

describe("a function", () => {
  test("gets its keys and arguments as parameters only", () => {
    const engine = loaded(library(plain("both", "return {keys, args}") + plain("old", "return KEYS")));
    expect(engine.call("FCALL", "both", 1, "k", "a", "b")).toEqual([["k"], ["a", "b"]]);
    expect(() => engine.call("FCALL", "old", 0)).toThrow(/'KEYS' script: old, on @user_function:2\.$/);
  });

  test("is held to its flags", () => {
    const engine = loaded(RELAYS);
    expect(() => engine.call("FCALL_RO", "writes", 0, "PING")).toThrow("with write flag using *_ro command");
    expect(() => engine.call("FCALL", "reads", 0, "DEL", "k")).toThrow("not allowed from read-only scripts");
    engine.call("CONFIG", "SET", "maxmemory", 1);
    expect(() => engine.call("FCALL", "writes", 0, "PING")).toThrow(/^OOM/);
    expect(engine.call("FCALL", "greedy", 0, "SET", "k", "v")).toBe("OK");
    expect(engine.call("FCALL", "reads", 0, "GET", "k")).toBe("v");
  });

  test("sees no key expire while it runs", () => {
    const body = "for _ = 1, 6000 do redis.call('PING') end return redis.call('GET', 'k')";
    const engine = loaded(library(plain("slow", body)), { profile: "7.0" });
    engine.call("SET", "k", "v", "PX", 1);
    expect([engine.call("FCALL", "slow", 0), engine.call("GET", "k")]).toEqual(["v", null]);
  });
});

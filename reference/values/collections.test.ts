import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Engine, PROFILE_NAMES } from "../index.ts";
import { type End, ListValue } from "./list.ts";

function usedBytes(engine: Engine) {
  // The commands' latency histograms are no part of the data.
  engine.server.dispatcher.resetStatistics();
  return engine.server.cache.memory.usedBytes;
}
const numbered = (count: number) => Array.from({ length: count }, (_, index) => `element:${index}`);

const KINDS = [
  { add: (item: string) => ["HSET", "k", item, item], remove: (item: string) => ["HDEL", "k", item] },
  { add: (item: string) => ["LPUSH", "k", item], remove: () => ["RPOP", "k"] },
  { add: (item: string) => ["SADD", "k", item], remove: (item: string) => ["SREM", "k", item] },
  { add: (item: string) => ["ZADD", "k", "0.5", item], remove: (item: string) => ["ZREM", "k", item] },
];

describe.each(PROFILE_NAMES)("on profile %s", (profile) => {
  test.each(KINDS)("a collection counts its elements as memory, and gives all of it back (%#)", (kind) => {
    const engine = new Engine({ profile });
    const items = numbered(1000);
    engine.call("SET", "anchor", "keeps the table of keys");
    const emptyBytes = usedBytes(engine);
    for (const item of items) engine.call(...kind.add(item));
    expect(usedBytes(engine) - emptyBytes).toBeGreaterThan(items.join("").length);
    for (const item of items) engine.call(...kind.remove(item));
    expect(usedBytes(engine)).toBe(emptyBytes);
  });
});

test("a list is packed until it outgrows a node, and again once it has halved", () => {
  const engine = new Engine({ settings: { "list-max-listpack-size": 10 } });
  const encodingAfter = (...command: (string | number)[]) => {
    engine.call(...command);
    return engine.call("OBJECT", "ENCODING", "k");
  };
  expect(encodingAfter("RPUSH", "k", ...numbered(10))).toBe("listpack");
  expect(encodingAfter("RPUSH", "k", "one more")).toBe("quicklist");
  expect(encodingAfter("LPOP", "k", 5)).toBe("quicklist");
  expect(encodingAfter("LPOP", "k")).toBe("listpack");
});

test("a list behaves like an array under any pushes and pops", () => {
  const move = fc.record({
    end: fc.constantFrom<End>("left", "right"),
    count: fc.integer({ min: -40, max: 40 }),
  });
  const property = fc.property(fc.array(move), (moves) => {
    const list = new ListValue(new Engine().server.cache);
    const model: string[] = [];
    for (const { end, count } of moves) {
      for (const item of numbered(Math.max(count, 0))) {
        list.push(end, item);
        model[end === "left" ? "unshift" : "push"](item);
      }
      for (let popped = 0; popped < -count && model.length > 0; popped++) {
        expect(list.pop(end)).toBe(end === "left" ? model.shift() : model.pop());
      }
      expect(list.words()).toEqual(model);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("a copy shares nothing with its source", () => {
  for (const { add } of KINDS) {
    const engine = new Engine();
    engine.call(...add("first"));
    engine.call("COPY", "k", "c");
    engine.call(...add("second"));
    const { keyspace, values } = engine.server.cache;
    const sizes = Array.from(keyspace.database(0).keys.all(), (entry) => values.collection(entry)?.size);
    expect(sizes.sort()).toEqual([1, 2]);
  }
});

test("a request for more random repeats than any reply could hold is refused", () => {
  const engine = new Engine();
  engine.call("SADD", "k", "a");
  expect(engine.call("SRANDMEMBER", "k", -3)).toEqual(["a", "a", "a"]);
  expect(() => engine.call("SRANDMEMBER", "k", "-9000000000000")).toThrow("out of range");
});

test("SCAN returns every key even though the table grows meanwhile", () => {
  const engine = new Engine();
  const keys = numbered(200);
  for (const key of keys) engine.call("SET", key, "v");
  const seen: string[] = [];
  let cursor = "0";
  do {
    const [next, found] = engine.call("SCAN", cursor, "MATCH", "element:*") as [string, string[]];
    seen.push(...found);
    for (const suffix of "abc") engine.call("SET", `later:${next}${suffix}`, "v");
    cursor = next;
  } while (cursor !== "0");
  expect(new Set(seen)).toEqual(new Set(keys));
});

test("a table that has doubled keeps its old array until lookups have moved it, and a copy has none", () => {
  const engine = new Engine();
  const usage = (key) => engine.call("MEMORY", "USAGE", key);
  for (let field = 0; field < 1030; field++) engine.call("HSET", "a", field, "v");
  engine.call("COPY", "a", "b");
  expect(usage("a") - usage("b")).toBe(1024 * 8);
  for (let field = 0; field < 700; field++) engine.call("HGET", "a", field);
  expect(usage("a")).toBe(usage("b"));
});

import { expect, test } from "vitest";
import { Engine } from "../index.ts";

test.each([
  ["8.8", 0, [[], [], []]],
  ["valkey:9.1", 128, [[], [], []]],
  ["valkey:9.1", 0, [["c", "d"], ["b", "a"], []]],
])("a negative offset on %s, where %i members are packed", (profile, packed, expected) => {
  const engine = new Engine({ profile, settings: { "zset-max-listpack-entries": packed } });
  engine.call("ZADD", "z", 1, "a", 2, "b", 3, "c", 4, "d", 5, "e");
  const ranges = ["1 4 BYSCORE LIMIT -2 5", "4 1 BYSCORE REV LIMIT -2 5", "1 4 BYSCORE LIMIT -5 5"];
  expect(ranges.map((range) => engine.call("ZRANGE", "z", ...range.split(" ")))).toEqual(expected);
});

test("a stream's error cuts a name at a zero byte", () => {
  expect(() => new Engine().call("XPENDING", "a\0b", "g")).toThrow("No such key 'a' or consumer group 'g'");
});

import { expect, test } from "vitest";
import { discrepancies } from "./discrepancies.ts";

const until = (fromMs, toMs = fromMs) => ({ deadline: { fromMs: BigInt(fromMs), toMs: BigInt(toMs) } });
const string = (more = {}) => ({ type: "string", value: "v", ...more });
const hash = (fields, more = {}) => ({
  type: "hash",
  value: null,
  fields: new Map(Object.entries(fields).map(([name, field]) => [name, { value: "v", ...field }])),
  ...more,
});
const reading = (key, endMs) => ({
  keys: new Map(key ? [["0 key", { database: 0, name: "key", ...key }]] : []),
  endMs,
});

// The original has been read by 1000, and the copy by 2000.
test.each([
  ["a key may die between the readings", string(until(2000)), undefined, []],
  ["but not before its deadline", string(until(2001)), undefined, ["key lost"]],
  ["a bracket excuses by its early end", string(until(1999, 2005)), undefined, []],
  ["a dead key may not come back", undefined, string(until(5000)), ["key revived"]],
  ["nor come back for ever", undefined, string(), ["key revived"]],
  ["a millisecond is a move", string(until(5000)), string(until(4999)), ["key deadline moved"]],
  ["brackets that touch are no move", string(until(5000, 5002)), string(until(5002, 5003)), []],
  ["a dying key may not become permanent", string(until(1500)), string(), ["key deadline lost"]],
  ["nor a permanent one mortal", string(), string(until(9000)), ["key deadline gained"]],
  ["a value counts", string(), string({ value: "w" }), ["key changed"]],
  ["a hash may end with its last field", hash({ a: until(1500) }), undefined, []],
  ["or with its key", hash({ a: {} }, until(1500)), undefined, []],
  ["but not with a field alive", hash({ a: until(1500), b: {} }), undefined, ["key lost"]],
  ["a field may die", hash({ a: until(1500), b: {} }), hash({ b: {} }), []],
  ["a field may not come back", hash({ b: {} }), hash({ a: {}, b: {} }), ["field revived"]],
  ["a journey delays a deadline", string(until(5000)), string(until(5030)), [], 30],
  ["by no more than it took", string(until(5000)), string(until(5031)), ["key deadline moved"], 30],
  ["and never advances it", string(until(5000)), string(until(4999)), ["key deadline moved"], 30],
  ["nor delays a field's", hash({ a: until(5000) }), hash({ a: until(5001) }), ["field deadline moved"], 30],
])("%s", (_, before, after, flaws, journeyMs = 0) => {
  const found = discrepancies({ original: reading(before, 1000), copy: reading(after, 2000), journeyMs });
  expect(found.map(({ flaw }) => flaw)).toEqual(flaws);
});

test("a key that the server refused to copy is not called lost", () => {
  const original = reading(string(), 1000);
  const found = discrepancies({
    original,
    copy: reading(undefined, 2000),
    refused: new Set(original.keys.values()),
  });
  expect(found.map(({ flaw }) => flaw)).toEqual(["key refused"]);
});

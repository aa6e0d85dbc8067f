import { expect, test } from "vitest";
import { memoryText } from "../operations/simulate/setting.ts";
import { parseBytes, parsePolicy } from "./options.ts";
import { listOf, parseJitter } from "./simulate-options.ts";

test("sizes take Redis's units, both ways", () => {
  const sizes = ["2m", "2mb", "1536kb", "1gb", "1234567", "0"];
  expect(listOf(parseBytes)(sizes.join(", "))).toEqual([2e6, 2 ** 21, 1536 * 1024, 2 ** 30, 1_234_567, 0]);
  expect(sizes.map(parseBytes).map(memoryText)).toEqual(sizes);
});

test("jitter is a percentage or a share", () => {
  expect(listOf(parseJitter)("0,7%,0.07,.5")).toEqual([0, 0.07, 0.5]);
});

test.each([
  [parseBytes, "1.5mb"],
  [parseBytes, ""],
  [parseJitter, "10"],
  [parseJitter, "-1%"],
  [parsePolicy, "lru"],
])("%o refuses %j", (parse, text) => {
  expect(() => parse(text)).toThrow();
});

import { expect, test } from "vitest";
import { settingsOf, sizesUpTo } from "./options.ts";
import { memoryText } from "./setting.ts";

test("a limit below the empty server, or too many settings, is refused", () => {
  const common = { profile: "7.2", seed: 1 } as const;
  expect(() => settingsOf({ ...common, maxmemory: [128 * 1024] })).toThrow("128kb leaves no room");
  expect(settingsOf({ ...common, maxmemory: [128 * 1024], baseline: 0 })).toHaveLength(3);
  expect(() => settingsOf({ ...common, maxmemory: Array(400).fill(0) })).toThrow("1,200 settings");
});

test("hz and effort multiply the settings", () => {
  const settings = settingsOf({
    profile: "7.2",
    seed: 1,
    policy: ["allkeys-lru"],
    hz: [10, 100],
    effort: [1, 5],
  });
  expect(settings.map(({ hz, effort }) => `${hz} ${effort}`)).toEqual(["10 1", "10 5", "100 1", "100 5"]);
});

test("the sizes that are picked are round, and the last holds every key", () => {
  expect(sizesUpTo(801 * 2 ** 20, 2 ** 20).map(memoryText)).toEqual([
    "110mb",
    "210mb",
    "410mb",
    "610mb",
    "890mb",
  ]);
  expect(
    sizesUpTo(9 * 2 ** 20, 2 ** 20, 500e6)
      .map(memoryText)
      .join(),
  ).toBe("2mb,3mb,5mb,7mb,10mb,480mb");
  expect(sizesUpTo(1_000_100, 1_000_000).map(memoryText)).toEqual(["1100kb"]);
});

import { expect, test } from "vitest";
import { judge } from "../../src/conformance/judge/judge.ts";
import { readRuns } from "../../src/conformance/record/runs.ts";
import { PUBLISHED_FOLDER } from "../../src/core/package.ts";
import { RULES } from "./index.ts";

test("no two rules share an id or a fault", () => {
  for (const field of ["id", "fault"])
    expect(new Set(RULES.map((rule) => rule[field])).size).toBe(RULES.length);
});

test("in the published runs the engine keeps every rule that its oracle has, and each is had by some oracle", async () => {
  const { pairs, findings } = judge(await readRuns(PUBLISHED_FOLDER), [], RULES);
  const results = pairs.flatMap(({ rules }) => rules);
  // Without a finding, a broken rule is one that the engine breaks just as its release does.
  expect(findings).toEqual([]);
  expect(results.filter(({ status, dueTo }) => status === "unchecked" && dueTo !== "oracle")).toEqual([]);
  const kept = results.filter(({ status }) => status === "kept").map(({ rule }) => rule);
  expect(RULES.filter((rule) => !kept.includes(rule))).toEqual([]);
});

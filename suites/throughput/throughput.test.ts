import { expect, test } from "vitest";
import { altered } from "../../src/dev/testing/broken-eviction.ts";
import { evictionsGoUncounted } from "../../src/dev/testing/broken-witnesses.ts";
import { divergences } from "../../src/dev/testing/harness.ts";
import throughput from "./index.ts";

const getWithoutLooking = altered((_, engine) => engine.intercept("get", ({ reply }) => reply.integer(0)));

test.each([
  ["GET answers without looking", getWithoutLooking, "throughput/pipelined-writes-are-kept"],
  ["evictions go uncounted", evictionsGoUncounted, "throughput/pipelined-writes-evict"],
])("an engine in which %s diverges", async (_, engine, id) => {
  const scenarios = throughput.scenarios.filter((scenario) => scenario.id === id);
  expect(await divergences(scenarios, engine)).toEqual([id]);
});

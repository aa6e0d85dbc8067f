import { expect, test } from "vitest";
import { pauseLetsDataChange, trackingMissesDeletions } from "../../src/dev/testing/broken-features.ts";
import { divergences } from "../../src/dev/testing/harness.ts";
import suite from "./index.ts";

test.each([
  ["tracking that misses deletions", trackingMissesDeletions, ["tracking-eviction"]],
  ["a pause that lets the data change", pauseLetsDataChange, ["pause-holds-eviction"]],
])("clients catches %s", async (_, engine, names) => {
  const ids = names.map((name) => `clients/${name}`);
  const scenarios = suite.scenarios.filter(({ id }) => ids.includes(id));
  expect(await divergences(scenarios, engine)).toEqual(ids);
});

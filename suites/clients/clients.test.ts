import { expect, test } from "vitest";
import {
  noTouchIgnored,
  pauseLetsDataChange,
  trackingMissesDeletions,
} from "../../src/testing/broken-features.ts";
import { divergences } from "../../src/testing/harness.ts";
import suite from "./index.ts";

test.each([
  ["tracking that misses deletions", trackingMissesDeletions, ["tracking-expiry", "tracking-eviction"]],
  ["a pause that lets the data change", pauseLetsDataChange, ["pause-holds-expiry", "pause-holds-eviction"]],
  ["NO-TOUCH that does nothing", noTouchIgnored, ["no-touch"]],
])("clients catches %s", async (_, engine, names) => {
  expect(await divergences(suite.scenarios, engine)).toEqual(names.map((name) => `clients/${name}`));
});

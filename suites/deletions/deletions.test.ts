import { expect, test } from "vitest";
import { cycleCountsNothing, ignoringSetting } from "../../src/testing/broken-cycles.ts";
import { altered } from "../../src/testing/broken-eviction.ts";
import { trackingMissesDeletions } from "../../src/testing/broken-features.ts";
import { divergences } from "../../src/testing/harness.ts";
import suite from "./index.ts";

/** The cache keeps one kind of event to itself. */
const withoutEvent = (name) =>
  altered(({ cache }) => {
    cache.events[name].emit = () => {};
  });

test.each([
  ["sends no notifications", withoutEvent("happened"), ["events", "events-on-eviction"]],
  [
    "tells nobody of a change",
    withoutEvent("modified"),
    ["watch", "watch-on-eviction", "tracking", "tracking-on-eviction"],
  ],
  ["forgets who cached a deleted key", trackingMissesDeletions, ["tracking", "tracking-on-eviction"]],
  ["does not count the cycle's keys", cycleCountsNothing, ["counters"]],
  ["keeps evictions to itself", withoutEvent("evicted"), ["counters-on-eviction", "log", "replica"]],
  ["ignores lazyfree-lazy-eviction", ignoringSetting("lazyfree-lazy-eviction"), ["log", "lazy-freeing"]],
])("the suite catches an engine that %s", async (_, engine, names) => {
  expect(await divergences(suite.scenarios, engine)).toEqual(names.map((name) => `deletions/${name}`));
});

import { expect, test } from "vitest";
import { lacking } from "../../src/dev/testing/broken-commands.ts";
import { cycleCountsNothing, ignoringSetting, noActiveCycle } from "../../src/dev/testing/broken-cycles.ts";
import { trackingMissesDeletions } from "../../src/dev/testing/broken-features.ts";
import { everyWatchBreaks, withoutEvent } from "../../src/dev/testing/broken-witnesses.ts";
import { divergences } from "../../src/dev/testing/harness.ts";
import { ruleStatuses } from "../../src/dev/testing/rule-statuses.ts";
import suite from "./index.ts";

const named = (...names) => suite.scenarios.filter(({ id }) => names.includes(id.split("/")[1]));

test.each([
  ["sends no notifications", withoutEvent("happened"), ["events-on-eviction"]],
  [
    "tells nobody of a change",
    withoutEvent("modified"),
    ["watch", "watch-on-eviction", "tracking", "tracking-on-eviction"],
  ],
  ["fails every transaction", everyWatchBreaks, ["watch"]],
  ["forgets who cached a deleted key", trackingMissesDeletions, ["tracking", "tracking-on-eviction"]],
  ["does not count the cycle's keys", cycleCountsNothing, ["counters"]],
  [
    "keeps evictions to itself",
    withoutEvent("evicted"),
    ["counters-on-eviction", "log", "replica-on-eviction"],
  ],
  ["ignores lazyfree-lazy-eviction", ignoringSetting("lazyfree-lazy-eviction"), ["log", "lazy-freeing"]],
])("the suite catches an engine that %s", async (_, engine, names) => {
  expect(await divergences(named(...names), engine)).toEqual(names.map((name) => `deletions/${name}`));
});

test("an engine without WATCH neither keeps nor breaks its rule", async () => {
  expect(await ruleStatuses(named("watch", "watch-on-eviction"), lacking("watch"))).toMatchObject({
    watch: "unchecked",
    "commands-exist": "broken",
  });
});

test("an engine without a cycle is not blamed for what a cycle would have told", async () => {
  const statuses = await ruleStatuses(suite.scenarios, noActiveCycle);
  expect(Object.values(statuses)).not.toContain("broken");
  expect(statuses).toMatchObject({ "deletion-events": "kept", "lazy-freeing": "kept" });
});

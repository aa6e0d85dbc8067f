import { expect, test } from "vitest";
import {
  averagesOneCycleOnly,
  cycleTakesLiveKeys,
  estimatesFromOneCycleOnly,
  ignoringSetting,
  noActiveCycle,
  noFastCycle,
  randomDatabases,
  randomKeys,
  samplesPermanentKeys,
  sweepsEveryTwoSeconds,
  withCycleConstants,
  withSettings,
} from "../../src/dev/testing/broken-cycles.ts";
import { restoreForgetsUse } from "../../src/dev/testing/broken-features.ts";
import { announcingIn } from "../../src/dev/testing/broken-histories.ts";
import { cycleGoesUncounted } from "../../src/dev/testing/broken-witnesses.ts";
import { brokenRules } from "../../src/dev/testing/harness.ts";
import { testBreakers } from "../../src/dev/testing/rule-breakers.ts";
import { SUITES } from "../index.ts";
import { EXPIRY_RULES } from "./expiry.ts";

testBreakers(EXPIRY_RULES, {
  liveKeysStay: { engine: cycleTakesLiveKeys, scenario: "mass-expiry/spares-other-keys" },
  unreadKeysGo: { engine: noActiveCycle, scenario: "mass-expiry/spares-other-keys" },
  averageTtl: { engine: averagesOneCycleOnly, scenario: "active-cycle/average-ttl" },
  staleEstimate: { engine: estimatesFromOneCycleOnly, scenario: "active-cycle/stale-estimate" },
  cyclePeriod: { engine: ignoringSetting("hz"), scenario: "active-cycle/doubled-hz" },
  dynamicHz: { engine: ignoringSetting("dynamic-hz"), scenario: "active-cycle/dynamic-hz" },
  cycleOrder: { engine: randomDatabases, scenario: "active-cycle/database-order" },
  cycleCursor: { engine: randomKeys, scenario: "active-cycle/key-order" },
  cycleRounds: { engine: withCycleConstants({ keysPerRound: 16 }), scenario: "active-cycle/rounds" },
  cycleEffort: { engine: ignoringSetting("active-expire-effort"), scenario: "active-cycle/effort" },
  cycleBudget: {
    engine: withCycleConstants({ slowBudgetPercent: 20 }),
    scenario: "active-cycle/slow-budget",
  },
  fastCycle: { engine: noFastCycle, scenario: "active-cycle/fast-cycle" },
  cycleSkipsPermanentKeys: { engine: samplesPermanentKeys, scenario: "active-cycle/among-permanent-keys" },
  stormDrains: {
    engine: withCycleConstants({ slowBudgetPercent: 2, fastBudgetUs: 0 }),
    scenario: "mass-expiry/150k-keys",
  },
});

const ON_THE_CYCLE = [
  "period",
  "database-order",
  "key-order",
  "effort",
  "fast-cycle",
  "average-ttl",
  "stale-estimate",
].map((name) => `active-cycle/${name}`);

test.each([
  [
    "no cycle",
    noActiveCycle,
    ["mass-expiry/spares-other-keys", "mass-expiry/1k-keys", ...ON_THE_CYCLE],
    "unread-keys-go",
  ],
  ["no fast cycle", noFastCycle, ["active-cycle/fast-cycle-with-effort"], "fast-cycle"],
  [
    "hz 1",
    withSettings({ hz: 1 }),
    ["active-cycle/stale-trigger", "active-cycle/against-readers"],
    "cycle-period",
  ],
  [
    "a cycle every two seconds",
    sweepsEveryTwoSeconds,
    [
      "active-cycle/period",
      "clients/tracking-expiry",
      "clients/pause-holds-expiry",
      "eviction-policy/expiry-makes-room",
      "persistence/log-of-expiry",
      "replication/promotion",
      "replication/what-the-primary-sends",
      "ttl-commands/reported-expiring-stream-wakes-group-reader",
    ],
    "cycle-period",
  ],
  [
    "events that all name database 0",
    announcingIn(() => [0]),
    ["deletions/events", "active-cycle/database-order", "active-cycle/effort"],
    "deletion-events",
  ],
  ["no count of the cycle's time", cycleGoesUncounted, ["active-cycle/fast-cycle"], "info-fields"],
  [
    "a RESTORE that drops FREQ",
    restoreForgetsUse,
    ["lfu/decay", "lfu/below-the-start"],
    "use-survives-snapshot",
  ],
])("an engine with %s breaks none of the rules that build on that", async (_, engine, ids, broken) => {
  const scenarios = SUITES.flatMap((suite) => suite.scenarios).filter(({ id }) => ids.includes(id));
  expect(await brokenRules(scenarios, engine)).toEqual([broken]);
});

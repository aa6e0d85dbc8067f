import { describe, expect, test } from "vitest";
import { distortingSetting } from "../../src/dev/testing/broken-cycles.ts";
import * as broken from "../../src/dev/testing/broken-eviction.ts";
import { scriptsIgnoreMemory } from "../../src/dev/testing/broken-features.ts";
import { constantUsedMemory } from "../../src/dev/testing/broken-memory.ts";
import { evictionsGoUnannounced, evictionsGoUncounted } from "../../src/dev/testing/broken-witnesses.ts";
import { testBreakers } from "../../src/dev/testing/rule-breakers.ts";
import { ruleStatuses } from "../../src/dev/testing/rule-statuses.ts";
import { SUITES } from "../index.ts";
import { EVICTION_RULES } from "./eviction.ts";

const evictsAllAtOnce = distortingSetting("maxmemory-eviction-tenacity", () => 100);

testBreakers(EVICTION_RULES, {
  evictedCounter: { engine: evictionsGoUncounted, scenario: "eviction-policy/victims-of-allkeys-random" },
  timeOverTheLimit: {
    engine: broken.timeOverTheLimitUncounted,
    scenario: "eviction-policy/time-over-the-limit",
  },
  numberOfVictims: { engine: broken.evictsInBatches, scenario: "eviction-policy/until-under-the-limit" },
  blindToDeadlines: { engine: broken.deadlinesGoFirst, scenario: "eviction-policy/expired-victims" },
  refusedWhenFull: { engine: broken.neverRefuses, scenario: "eviction-policy/commands-when-full" },
  policyCandidates: { engine: broken.volatileEvictsAnything, scenario: "eviction-policy/limit-of-128kb" },
  limitBeforeEachCommand: { engine: broken.refusesAhead, scenario: "eviction-policy/limit-before-a-write" },
  transactionsWhenFull: {
    engine: broken.execIgnoresMemory,
    scenario: "eviction-policy/transactions-when-full",
  },
  scriptsWhenFull: { engine: scriptsIgnoreMemory, scenario: "eviction-policy/scripts-when-full" },
  buffersEvictNothing: {
    engine: broken.logBufferCounts,
    scenario: "eviction-policy/log-buffer-does-not-count",
  },
  repliesCount: { engine: broken.repliesAreFree, scenario: "eviction-policy/replies-count" },
  tableGrowth: { engine: broken.tableAlwaysDoubles, scenario: "eviction-policy/table-growth" },
  evictionTimeLimit: { engine: evictsAllAtOnce, scenario: "eviction-policy/in-the-background" },
  soonestFirst: { engine: broken.scoresIgnored, scenario: "eviction-policy/time-left" },
  victimsAcrossDatabases: {
    engine: broken.emptiesFirstDatabase,
    scenario: "eviction-policy/across-databases",
  },
  lruPrecision: { engine: broken.scoresIgnored, scenario: "lru-precision/light-pressure" },
  whatCountsAsUse: { engine: broken.existsCountsAsUse, scenario: "lru-precision/what-counts-as-use" },
  lfuCounter: { engine: broken.counterStartsAtOne, scenario: "lfu/counter-rules" },
  lfuGrowth: { engine: broken.scaledLogFactor(1.15), scenario: "lfu/saturation" },
  lfuDecay: { engine: broken.evictionIgnoresDecay, scenario: "lfu/decay" },
  lfuResistsScans: { engine: broken.scoresIgnored, scenario: "lfu/scan" },
});

/** Which of the scenarios' own rules are kept and which broken. The rest are unchecked. */
async function decidedRules(ids, engine) {
  const scenarios = SUITES.flatMap((suite) => suite.scenarios).filter(({ id }) => ids.includes(id));
  expect(scenarios).toHaveLength(ids.length);
  const statuses = await ruleStatuses(scenarios, engine);
  const own = new Set(scenarios.flatMap(({ rules }) => rules.map(({ id }) => id)));
  const all = Object.keys(statuses).sort();
  return {
    kept: all.filter((id) => statuses[id] === "kept" && own.has(id)),
    broken: all.filter((id) => statuses[id] === "broken"),
  };
}

describe("a server that lacks a mechanism earns no rule that builds on it", () => {
  const AT_THE_LIMIT = [
    "limit-of-128kb",
    "commands-when-full",
    "transactions-when-full",
    "scripts-when-full",
    "limit-before-a-write",
    "limit-before-a-read",
    "until-under-the-limit",
    "nothing-left-under-noeviction",
    "nothing-left-under-volatile-lru",
    "always-room-under-allkeys-lru",
    "victims-of-allkeys-lru",
    "victims-of-volatile-lru",
    "log-buffer-does-not-count",
    "time-over-the-limit",
  ].map((name) => `eviction-policy/${name}`);

  test("one that accepts maxmemory and ignores it breaks two rules, and keeps none", async () => {
    expect(await decidedRules(AT_THE_LIMIT, broken.ignoresMaxmemory)).toEqual({
      kept: [],
      broken: ["policy-candidates", "refused-when-full"],
    });
  });

  test("one that refuses writes but never evicts keeps only the rules of refusal", async () => {
    expect(await decidedRules(AT_THE_LIMIT, broken.neverEvicts)).toEqual({
      kept: [
        "limit-before-each-command",
        "refused-when-full",
        "scripts-when-full",
        "time-over-the-limit",
        "transactions-when-full",
      ],
      broken: ["policy-candidates"],
    });
  });

  test("one that does not announce its victims is not blamed for their order", async () => {
    const scenarios = ["soonest-first", "allkeys-lru", "volatile-lfu"].map((name) => `circumstances/${name}`);
    expect(await decidedRules(scenarios, evictionsGoUnannounced)).toEqual({
      kept: [],
      broken: ["deletion-events"],
    });
  });

  test("a constant used_memory breaks one rule, and decides none that is steered by it", async () => {
    const scenarios = [
      "memory/freed-by-deletion",
      "memory/cost-of-a-ttl",
      "eviction-policy/until-under-the-limit",
      "eviction-policy/victims-of-volatile-lru",
      "lru-precision/light-pressure",
    ];
    expect(await decidedRules(scenarios, constantUsedMemory)).toEqual({
      kept: [],
      broken: ["memory-comes-back"],
    });
  });

  test("a constant idle time and counter keep no rule", async () => {
    const scenarios = [
      "lru-precision/what-counts-as-use",
      "lfu/counter-rules",
      "lfu/below-the-start",
      "lfu/decay",
    ];
    expect(await decidedRules(scenarios, broken.constantRecordOfUse)).toEqual({
      kept: [],
      broken: ["lfu-counter", "what-counts-as-use"],
    });
  });
});

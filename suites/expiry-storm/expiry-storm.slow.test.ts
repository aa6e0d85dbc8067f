import { describe, expect, it } from "vitest";
import { Engine, PROFILES } from "../../reference/index.ts";
import type { Scenario } from "../../src/core/index.ts";
import {
  cycleTakesLiveKeys,
  noActiveCycle,
  withCycleConstants,
} from "../../src/dev/testing/broken-cycles.ts";
import { neverExpires } from "../../src/dev/testing/broken-durability.ts";
import { claimNamed } from "../../src/dev/testing/claim-named.ts";
import { decisionFrom, decisionOn, divergences } from "../../src/dev/testing/harness.ts";
import type { MakeEngine } from "../../src/servers/engine-server.ts";
import suite from "./index.ts";
import { stormScenario } from "./storm.ts";

const { costs, cycle } = PROFILES["7.2"];
const SESSIONS = 5000;

/** A fortieth of the sessions, on engines forty times as slow, make the same storm at a fraction of the cost. */
const slowed =
  (makeEngine: MakeEngine, slowBudgetPercent = cycle.slowBudgetPercent, expireKeyUs = 40): MakeEngine =>
  (options) =>
    makeEngine({
      ...options,
      profile: {
        ...PROFILES["7.2"],
        costs: { ...costs, expireKeyUs },
        cycle: { ...cycle, slowBudgetPercent },
      },
    });

const healthy: MakeEngine = (options) => new Engine(options);
const cycleNeverYields = slowed(healthy, 1e6, 400);
const evictsBlindly: MakeEngine = ({ settings, ...options }) => {
  const policy = String(settings?.["maxmemory-policy"] ?? "noeviction").replace("lru", "random");
  return noActiveCycle({ ...options, settings: { ...settings, "maxmemory-policy": policy } });
};

const smallStorm = (name: string, spreadMs: number, sessions = SESSIONS, isIncident = true): Scenario =>
  stormScenario({ name, label: name, sessions, loginsPerRequest: 1, spreadMs, scaling: "", isIncident });
const storm = smallStorm("one-deadline-memory-full", 0, 20_000);
const spreadStorm = smallStorm("wide-jitter-memory-full", 17_280_000, 50_000);

describe("expiry-storm catches", () => {
  it.each([
    ["a cycle that never repeats a round", withCycleConstants({ toleratedStalePercent: 100 })],
    ["a cycle that removes sessions before their deadline", cycleTakesLiveKeys],
  ])("%s", async (_, engine) => {
    expect(await divergences([storm], engine)).toEqual([storm.id]);
  });

  it("a cycle with no time limit", async () => {
    // Enough sessions for a healthy cycle to run out of time.
    const large = smallStorm("large", 0, 30_000);
    expect(await divergences([large], cycleNeverYields)).toEqual([large.id]);
  });
});

describe("verdicts follow the server", () => {
  it.each([
    ["a-cycle-spares-requests", "supported", "a healthy engine", slowed(healthy)],
    ["a-cycle-spares-requests", "refuted", "a slow cycle that never yields", cycleNeverYields],
    ["b-incident-latency", "partly", "a healthy engine", healthy],
    ["b-incident-latency", "inconclusive", "an engine whose sessions never expire", neverExpires],
    ["b-jitter-cures", "inconclusive", "an engine whose sessions never expire", neverExpires],
    ["b-incident-latency", "supported", "a slow cycle that never yields", cycleNeverYields],
    ["b-incident-evicts-active", "refuted", "a healthy engine", slowed(healthy)],
    [
      "b-incident-evicts-active",
      "supported",
      "an engine that keeps expired keys and evicts blindly",
      evictsBlindly,
    ],
    ["b-jitter-cures", "supported", "a healthy engine", slowed(healthy)],
  ])("%s is %s on %s", async (id, verdict, _, engine) => {
    const decision = await decisionOn(
      claimNamed(suite, id),
      [storm, spreadStorm, smallStorm("one-deadline", 0, SESSIONS, false)],
      engine,
    );
    expect(decision).toMatchObject({ verdict });
  });
});

const verdictFrom = (id: string, ...observed: Parameters<typeof decisionFrom>[1][]) =>
  decisionFrom(claimNamed(suite, id), ...observed).verdict;

describe("verdicts follow the figures", () => {
  const stormWith = (cycleShare: number, activeShare = 0) => ({
    "peak share of time in the cycle": cycleShare,
    "share of active keys evicted": activeShare,
    "application's p99 latency, ms": 5000 * cycleShare ** 1.5,
    "share of session reads that missed": cycleShare,
    "cycles that ran out of time": 3,
  });

  it("jitter has to calm the application and spare the active keys", () => {
    expect(verdictFrom("b-jitter-cures", stormWith(0.05), stormWith(0.6))).toBe("supported");
    expect(verdictFrom("b-jitter-cures", stormWith(0.05, 0.2), stormWith(0.6))).toBe("partly");
    expect(verdictFrom("b-jitter-cures", stormWith(0.5, 0.2), stormWith(0.6))).toBe("refuted");
    expect(verdictFrom("c-jitter-avoids-fast-mode", stormWith(0.05), stormWith(0.6), stormWith(0.5))).toBe(
      "supported",
    );
    expect(verdictFrom("c-jitter-avoids-fast-mode", stormWith(0.5), stormWith(0.6), stormWith(0.5))).toBe(
      "refuted",
    );
  });

  it("no figure decides what depends on how timers are made", () => {
    expect(verdictFrom("a-timers-outweigh-keys", { "bytes per key": 80 })).toBe("inconclusive");
    expect(decisionFrom(claimNamed(suite, "c-million-timers"), { "ms spent expiring": 100 })).toEqual({
      verdict: "inconclusive",
      evidence: expect.stringMatching(/^No experiment can decide it.*a million take 1,000 ms/),
    });
  });

  it.each([
    [0, "refuted"],
    [0.6, "supported"],
  ])("a share of %d held up makes a-timers-block-requests %s", (share, verdict) => {
    const observed = { "share of requests held up": share, "ms spent expiring": 10, "p50 latency, ms": 1 };
    expect(verdictFrom("a-timers-block-requests", observed)).toBe(verdict);
  });

  it("a-strategy-ranking needs both orders, by all the CPU spent", () => {
    const strategy = (spentMs: number, deadShare: number) => ({
      "longest burst of expiring, ms": 100 * (1 - deadShare),
      "mean share of keys dead and held": deadShare,
      "ms spent expiring": spentMs,
    });
    const ranking = (timers: ReturnType<typeof strategy>) =>
      verdictFrom("a-strategy-ranking", timers, strategy(25, 0.2), strategy(0, 1));
    expect(ranking(strategy(100, 0))).toBe("supported");
    expect(ranking(strategy(10, 0))).toBe("partly");
    expect(ranking(strategy(10, 0.5))).toBe("refuted");
  });
});

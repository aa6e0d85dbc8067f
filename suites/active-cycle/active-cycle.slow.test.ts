import { describe, expect, it } from "vitest";
import {
  cappingSetting,
  fastCycleAbove25Percent,
  ignoringSetting,
  randomDatabases,
  randomKeys,
  samplesPermanentKeys,
  timerPerKey,
  withCycleConstants,
  withSettings,
} from "../../src/dev/testing/broken-cycles.ts";
import { claimNamed } from "../../src/dev/testing/claim-named.ts";
import { decisionFrom, decisionOn, divergences } from "../../src/dev/testing/harness.ts";
import suite from "./index.ts";

const threshold25 = withCycleConstants({ toleratedStalePercent: 25 });

describe("active-cycle catches", () => {
  it.each([
    ["an engine at hz 1", "period", withSettings({ hz: 1 })],
    ["keys taken by their deadlines", "key-order", timerPerKey],
    ["a threshold of 25%", "rounds", threshold25],
    ["a threshold of 14%", "rounds", withCycleConstants({ toleratedStalePercent: 14 })],
    ["rounds of 24 keys", "rounds", withCycleConstants({ keysPerRound: 24 })],
    ["2 keys for each step of effort", "effort", withCycleConstants({ keysPerRoundPerEffort: 2 })],
    ["hz capped at 35", "raised-hz", cappingSetting("hz", 35)],
    ["a fast budget of 2 ms", "fast-cycle", withCycleConstants({ fastBudgetUs: 2000 })],
    [
      "a fast budget that ignores the effort",
      "fast-cycle-with-effort",
      withCycleConstants({ fastBudgetUsPerEffort: 0 }),
    ],
    ["fast cycles set off by stale keys", "stale-trigger", fastCycleAbove25Percent],
  ])("%s in %s", async (_, name, engine) => {
    const id = `active-cycle/${name}`;
    const scenarios = suite.scenarios.filter((scenario) => scenario.id === id);
    expect(await divergences(scenarios, engine)).toEqual([id]);
  });
});

const verdictOn = async (id: string, engine?: Parameters<typeof decisionOn>[2]) =>
  (await decisionOn(claimNamed(suite, id), suite.scenarios, engine)).verdict;

describe("an engine that works as the article says turns a refuted claim", () => {
  it.each([
    ["a-random-database", randomDatabases],
    ["a-keys-drawn-at-random", randomKeys],
    ["a-some-keys-never-sampled", randomKeys],
    ["a-repeat-above-25", threshold25],
    ["b-few-ttl-mainly-lazy", samplesPermanentKeys],
    ["c-fast-1000-per-second", withCycleConstants({ fastBudgetUs: 500, roundsPerClockCheck: 1 })],
    ["c-fast-trigger-25", fastCycleAbove25Percent],
  ])("%s", async (id, engine) => {
    expect([await verdictOn(id), await verdictOn(id, engine)]).toEqual(["refuted", "supported"]);
  });
});

describe("an engine that works otherwise turns a supported claim", () => {
  it.each([
    ["a-cycle-every-100ms", "refuted", withSettings({ hz: 20 })],
    ["b-hz-raises-frequency", "partly", ignoringSetting("hz")],
    ["c-hz-default-10", "partly", withSettings({ hz: 5 })],
    ["c-no-timers", "refuted", timerPerKey],
  ])("%s to %s", async (id, verdict, engine) => {
    expect([await verdictOn(id), await verdictOn(id, engine)]).toEqual(["supported", verdict]);
  });
});

describe("verdicts follow the observations", () => {
  const slow = (ms: number) => ({ "ms of a cycle": ms, "ms of a cycle at hz 50": ms / 5 });
  const fast = (ms: number, rate: number) => ({ "ms of a fast cycle": ms, "fast cycles a second": rate });
  const repeats = (at7: number, at20: number) => ({
    "share of rounds repeated at 7% expired": at7,
    "share of rounds repeated at 20% expired": at20,
  });
  const effort = (cycles: number) => ({
    "cycles needed at effort 1": 34,
    "cycles needed at effort 10": cycles,
  });
  const among = (ms: number) => ({
    "ms until 90% were gone among 0": 50,
    "ms until 90% were gone among 20000": 50,
    "ms until 90% were gone among 200000": ms,
  });
  const walk = (ms: number) => ({ "ms to walk 15000 keys": ms / 4, "ms to walk 60000 keys": ms });

  it.each([
    ["a-twenty-keys", "supported", [{ "keys in a round": 21 }]],
    ["a-twenty-keys", "refuted", [{ "keys in a round": 40 }]],
    ["a-stops-at-25ms", "supported", [slow(25)]],
    ["a-stops-at-25ms", "refuted", [slow(1)]],
    ["b-cycle-limit-1ms", "supported", [slow(1), fast(1, 400)]],
    ["b-cycle-limit-1ms", "refuted", [slow(25), fast(1, 400)]],
    ["a-macro-time-and-stale", "supported", [slow(25), repeats(0.15, 0.8)]],
    ["a-macro-time-and-stale", "partly", [slow(25), repeats(0, 0.2)]],
    ["a-macro-time-and-stale", "refuted", [slow(60), repeats(0.7, 1)]],
    ["b-cycle-adapts", "supported", [repeats(0.15, 0.8)]],
    ["b-cycle-adapts", "refuted", [repeats(0, 0)]],
    ["c-fast-cycle-1ms", "supported", [fast(1, 400)]],
    ["c-fast-cycle-1ms", "partly", [fast(3, 150)]],
    ["c-fast-cycle-1ms", "refuted", [fast(0, 0)]],
    ["c-fast-on-mass-expiry", "supported", [fast(1, 400)]],
    ["c-fast-on-mass-expiry", "refuted", [fast(0, 0)]],
    ["c-effort-more-aggressive", "supported", [effort(5)]],
    ["c-effort-more-aggressive", "refuted", [effort(33)]],
    ["b-samples-only-ttl-keys", "supported", [among(90)]],
    ["b-samples-only-ttl-keys", "refuted", [among(1000)]],
    ["c-full-walk-takes-minutes", "supported", [walk(200)]],
    ["c-full-walk-takes-minutes", "refuted", [walk(7)]],
  ])("%s can be %s", (id, verdict, observations) => {
    expect(decisionFrom(claimNamed(suite, id), ...observations).verdict).toBe(verdict);
  });
});

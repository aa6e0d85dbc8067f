import { describe, expect, it } from "vitest";
import {
  cycleCountsNothing,
  noActiveCycle,
  withCosts,
  withCycleConstants,
  withSettings,
} from "../../src/dev/testing/broken-cycles.ts";
import { claimNamed } from "../../src/dev/testing/claim-named.ts";
import { decisionFrom, decisionOn, divergences } from "../../src/dev/testing/harness.ts";
import bystanders from "./bystanders.ts";
import { drain1k, drain150k } from "./drain.ts";
import suite from "./index.ts";

describe("mass-expiry catches", () => {
  it.each([
    ["an engine at hz 1", withSettings({ hz: 1 }), [drain1k]],
    ["an engine at hz 3", withSettings({ hz: 3 }), [drain1k]],
    ["a cycle that never repeats a round", withCycleConstants({ toleratedStalePercent: 100 }), [drain1k]],
    ["a cycle that does not count in expired_keys", cycleCountsNothing, [drain1k]],
  ])("%s", async (_, engine, expected) => {
    expect(await divergences([bystanders, drain1k], engine)).toEqual(expected.map(({ id }) => id));
  });

  it("an engine at hz 3 in the largest drain too", async () => {
    expect(await divergences([drain150k], withSettings({ hz: 3 }))).toEqual([drain150k.id]);
  });

  it("nothing in an engine that is only slower", async () => {
    expect(await divergences([drain1k], withCosts({ expireKeyUs: 50 }))).toEqual([]);
  });
});

describe("verdicts follow the server", () => {
  it.each([
    ["b-1k-drained", "supported", "a healthy engine", undefined],
    ["b-1k-drained", "partly", "a cycle that counts nothing", cycleCountsNothing],
    ["b-1k-drained", "refuted", "an engine with no active cycle", noActiveCycle],
    ["b-3000-per-second", "refuted", "a healthy engine", undefined],
    ["b-3000-per-second", "supported", "an engine as slow as the article's", withCosts({ expireKeyUs: 200 })],
  ])("%s is %s on %s", async (id, verdict, _, engine) => {
    expect(await decisionOn(claimNamed(suite, id), suite.scenarios, engine)).toMatchObject({ verdict });
  });

  it.each([
    ["b-10k-drained", 5000],
    ["b-50k-drained", 10_000],
  ])("%s needs an empty database within %i ms", (id, limitMs) => {
    const decision = (left: number, endMs: number) =>
      decisionFrom(claimNamed(suite, id), {
        "keys held before the deadline": 10_000,
        "keys held at the end": left,
        "ms until the end": endMs,
      });
    expect(decision(0, limitMs).verdict).toBe("supported");
    expect(decision(0, limitMs + 1).verdict).toBe("refuted");
    expect(decision(7, limitMs).verdict).toBe("refuted");
    expect(decision(7, limitMs).evidence).toMatch(/^7 of 10,000 keys were still held/);
  });

  it("extrapolates a lag only from a cycle that ran out of time", () => {
    const drain = (keys: number, tookMs: number, outOfTime: number) => ({
      "keys held before the deadline": keys,
      "ms until 95% were gone": tookMs,
      "cycles that ran out of time": outOfTime,
    });
    const lag = claimNamed(suite, "b-millions-lag");
    const behind = decisionFrom(lag, drain(50_000, 200, 10), drain(150_000, 600, 40));
    expect(behind.verdict).toBe("supported");
    expect(behind.evidence).toContain("extrapolated to 3,000,000 keys, 12 s");
    expect(decisionFrom(lag, drain(50_000, 90, 0), drain(150_000, 90, 0)).verdict).toBe("refuted");
  });

  it.each([
    [0.25, "supported"],
    [0.01, "refuted"],
  ])("a CPU share of %d during the drain makes b-mass-expiry-raises-cpu %s", (share, verdict) => {
    const decision = decisionFrom(claimNamed(suite, "b-mass-expiry-raises-cpu"), {
      "keys held before the deadline": 150_000,
      "cycle's share of time before the deadline": 0.01,
      "cycle's share of time until 95% were gone": share,
    });
    expect(decision.verdict).toBe(verdict);
  });
});

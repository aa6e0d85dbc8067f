import { describe, expect, test } from "vitest";
import {
  alwaysSamples,
  chainedValkey,
  readsCountAsModification,
  withoutPool,
} from "../../src/dev/testing/broken-eviction.ts";
import { claimNamed } from "../../src/dev/testing/claim-named.ts";
import { decisionFrom, decisionOn, divergences } from "../../src/dev/testing/harness.ts";
import suite from "./index.ts";
import { leastRecentlyModified } from "./least-recently-modified.ts";
import { exactLruSurvival, survivalWithoutPool } from "./models.ts";
import orderOfWriting from "./order-of-writing.ts";
import survival, { kept, type Method } from "./survival.ts";
import { whatCountsUnderLrm } from "./what-counts-as-use.ts";

describe("the suite catches an engine", () => {
  test("that ignores maxmemory-samples", async () => {
    expect(await divergences([{ ...survival, trials: 6 }], alwaysSamples(5))).toEqual([survival.id]);
  });

  test.each([
    [
      "whose lrm policies count reads",
      readsCountAsModification,
      [...leastRecentlyModified, whatCountsUnderLrm],
      "8.8",
    ],
    ["that samples Valkey's keys as Redis does", chainedValkey, [orderOfWriting], "valkey:9.1"],
  ])("%s", async (_, engine, scenarios, profile) => {
    expect(await divergences(scenarios, engine, profile)).toEqual(scenarios.map(({ id }) => id));
  });
});

describe("a verdict follows the server", () => {
  const oneTrial = [{ ...survival, trials: 1 }];

  test.each([
    ["b-pool-helps", withoutPool],
    ["b-samples-1-is-random", alwaysSamples(5)],
  ])("%s", async (id, engine) => {
    const claim = claimNamed(suite, id);
    expect((await decisionOn(claim, oneTrial)).verdict).toBe("supported");
    expect((await decisionOn(claim, oneTrial, engine)).verdict).toBe("refuted");
  });
});

describe("a verdict follows the observations", () => {
  /** Hot keys kept under moderate and heavy pressure; the cold ones follow from that. */
  const outcome = (method: Method, moderate: number, heavy: number) => ({
    [kept("hot", method, "moderate")]: moderate,
    [kept("cold", method, "moderate")]: 1.4 - moderate,
    [kept("hot", method, "heavy")]: heavy,
    [kept("cold", method, "heavy")]: 1 - heavy,
  });
  const redis = {
    ...outcome(5, 1, 0.9),
    ...outcome(10, 1, 0.95),
    ...outcome(20, 1, 0.98),
    ...outcome("exact LRU", 1, 1),
  };
  const second = {
    "samples 5: cold keys kept": 194,
    "samples 20: cold keys kept": 194,
    "samples 5: µs per eviction": 1.3,
    "samples 10: µs per eviction": 1.7,
  };

  test.each([
    ["b-lru-is-approximate", "supported", outcome(5, 1, 1), "refuted"],
    ["b-samples-5-keeps-hot", "partly", outcome(5, 1, 1), "supported"],
    ["b-samples-20-keeps-hot", "partly", outcome(20, 0.9, 0.8), "refuted"],
    ["b-samples-20-keeps-more-cold", "refuted", outcome(20, 0.9, 0.8), "supported"],
    ["b-samples-5-near-20", "supported", outcome(5, 0.8, 0.6), "refuted"],
    ["b-samples-10-better", "supported", outcome(10, 1, 0.9), "partly"],
  ])("%s is %s on Redis's figures and flips on others", (id, verdict, change, flipped) => {
    const claim = claimNamed(suite, id);
    expect(decisionFrom(claim, redis, second).verdict).toBe(verdict);
    expect(decisionFrom(claim, { ...redis, ...change }, second).verdict).toBe(flipped);
  });
});

test("exact LRU takes hot keys only once the cold ones have gone", () => {
  expect([50, 100, 150].map((victims) => exactLruSurvival(100, victims))).toEqual([1, 1, 0.5]);
});

test("the oldest of one sample is a random choice", () => {
  expect(survivalWithoutPool(1000, 600, 1)).toBeCloseTo(0.7, 10);
});

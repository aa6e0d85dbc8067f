import { describe, expect, test } from "vitest";
import {
  decayHalves,
  linearCounter,
  scaledLogFactor,
  scoresIgnored,
  slowCounter,
} from "../../src/dev/testing/broken-eviction.ts";
import { claimNamed } from "../../src/dev/testing/claim-named.ts";
import { decisionFrom, decisionOn, divergences } from "../../src/dev/testing/harness.ts";
import decay from "./decay.ts";
import growth from "./growth.ts";
import suite from "./index.ts";
import saturation from "./saturation.ts";

describe("the suite catches an engine", () => {
  test.each([
    ["whose counter grows by one for each use", linearCounter, [{ ...growth, trials: 6 }, saturation]],
    ["whose log factor is 15% too low", scaledLogFactor(0.85), [saturation]],
    ["whose counter decays by halving", decayHalves, [decay]],
  ])("%s", async (_, engine, scenarios) => {
    expect(await divergences(scenarios, engine)).toEqual(scenarios.map(({ id }) => id));
  });
});

describe("a verdict follows the server", () => {
  const oneTrialEach = suite.scenarios.map((scenario) => ({ ...scenario, trials: 1 }));

  test.each([
    ["b-lfu-decay-halves", "refuted", decayHalves, "supported"],
    ["b-lfu-factor-slows", "supported", linearCounter, "refuted"],
    ["b-lfu-counter-approximate", "supported", linearCounter, "refuted"],
    ["b-lfu-million-hits", "refuted", slowCounter, "supported"],
    ["b-lfu-resists-scans", "supported", scoresIgnored, "refuted"],
  ])("%s is %s on the engine and flips on an altered one", async (id, verdict, engine, flipped) => {
    const claim = claimNamed(suite, id);
    expect((await decisionOn(claim, oneTrialEach)).verdict).toBe(verdict);
    expect((await decisionOn(claim, oneTrialEach, engine)).verdict).toBe(flipped);
  });
});

test("a counter that is full after 900,000 uses supports the million", () => {
  const seen = { "uses made": 900_000, "last counter": 255 };
  expect(decisionFrom(claimNamed(suite, "b-lfu-million-hits"), seen).verdict).toBe("supported");
});

test("a server that runs LRU and LFU together refutes their exclusion", async () => {
  const claim = claimNamed(suite, "b-lru-lfu-exclusive");
  const both = "IDLETIME and FREQ";
  const seen = {
    "both policies accepted at once": true,
    "allkeys-lru tracks": both,
    "allkeys-lfu tracks": both,
  };
  expect((await decisionOn(claim, suite.scenarios)).verdict).toBe("supported");
  expect(decisionFrom(claim, seen).verdict).toBe("refuted");
});

import { describe, expect, test } from "vitest";
import { neverGivesBack, weightlessDeadlines } from "../../src/dev/testing/broken-memory.ts";
import { claimNamed } from "../../src/dev/testing/claim-named.ts";
import { decisionFrom, decisionOn, divergences } from "../../src/dev/testing/harness.ts";
import costOfATtl from "./cost-of-a-ttl.ts";
import freedOnAccess from "./freed-on-access.ts";
import suite from "./index.ts";

describe("the suite catches an engine", () => {
  test.each([
    ["that never gives memory back", neverGivesBack, [freedOnAccess]],
    ["that leaves deadlines out of used_memory", weightlessDeadlines, [costOfATtl]],
  ])("%s", async (_, engine, scenarios) => {
    expect(await divergences(scenarios, engine)).toEqual(scenarios.map(({ id }) => id));
  });
});

describe("an engine that behaves as the article says supports its claim", () => {
  test.each([
    ["a-no-extra-memory", "partly", weightlessDeadlines],
    ["b-memory-not-freed-at-once", "refuted", neverGivesBack],
  ])("%s, otherwise %s", async (id, verdict, engine) => {
    const claim = claimNamed(suite, id);
    expect((await decisionOn(claim, suite.scenarios)).verdict).toBe(verdict);
    expect((await decisionOn(claim, suite.scenarios, engine)).verdict).toBe("supported");
  });
});

test("lazy freeing avoids blocking only if it shortens the pause", () => {
  const verdictAt = (pauseMs: number) =>
    decisionFrom(claimNamed(suite, "c-lazyfree-avoids-blocking"), {
      "no: shortest pause in ms": 5,
      "yes: shortest pause in ms": pauseMs,
    }).verdict;
  expect([verdictAt(0.2), verdictAt(4.8)]).toEqual(["supported", "refuted"]);
});

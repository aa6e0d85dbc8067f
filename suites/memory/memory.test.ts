import { describe, expect, test } from "vitest";
import { altered } from "../../src/testing/broken-eviction.ts";
import { claimNamed } from "../../src/testing/claim-named.ts";
import { decisionFrom, decisionOn, divergences } from "../../src/testing/harness.ts";
import costOfATtl from "./cost-of-a-ttl.ts";
import freedByDeletion from "./freed-by-deletion.ts";
import freedOnAccess from "./freed-on-access.ts";
import suite from "./index.ts";
import lazyFreeing from "./lazy-freeing.ts";
import stringKeys from "./string-keys.ts";

const counting = (count: (bytes: number) => number) =>
  altered(({ cache: { memory } }) => {
    const add = memory.add.bind(memory);
    memory.add = (bytes) => add(count(bytes));
  });

const twoPercentHeavy = counting((bytes) => bytes * 1.02);
const neverGivesBack = counting((bytes) => Math.max(bytes, 0));
/** Of the 32 bytes, 8 stay: the bucket. */
const weightlessDeadlines = altered(({ cache: { events, memory } }) =>
  events.deadlineSet.on(() => memory.add(-24)),
);
const neverFreesLazily = altered(({ config, cache: { settings } }) =>
  config.changed.on(() => Object.assign(settings, { "lazyfree-lazy-expire": false })),
);

describe("the suite catches an engine", () => {
  test.each([
    ["whose keys weigh 2% too much", twoPercentHeavy, [{ ...stringKeys, trials: 1 }]],
    ["that never gives memory back", neverGivesBack, [freedOnAccess, freedByDeletion]],
    ["that leaves deadlines out of used_memory", weightlessDeadlines, [costOfATtl]],
    ["that ignores lazyfree-lazy-expire", neverFreesLazily, [lazyFreeing]],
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

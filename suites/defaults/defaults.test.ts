import { describe, expect, test } from "vitest";
import { altered } from "../../src/dev/testing/broken-eviction.ts";
import { claimNamed } from "../../src/dev/testing/claim-named.ts";
import { decisionFrom, decisionOn, divergences } from "../../src/dev/testing/harness.ts";
import { POLICIES } from "../eviction-policy/policies.ts";
import suite from "./index.ts";

const defaultingTo = (settings: Record<string, string | number>) =>
  altered(({ config }) => config.setAll(settings));
const acceptsAnySetting = altered((_, engine) =>
  engine.intercept("config|set", (client) => client.reply.ok()),
);

describe("the suite catches an engine", () => {
  test("that answers OK to any CONFIG SET", async () => {
    expect(await divergences(suite.scenarios, acceptsAnySetting)).toEqual([
      "defaults/ranges",
      "defaults/policy-names",
      "defaults/cycle-settings",
    ]);
  });
});

describe("a verdict follows the server", () => {
  test.each([
    ["c-effort-default-10", "refuted", defaultingTo({ "active-expire-effort": 10 }), "supported"],
    ["c-lazyfree-default-no", "supported", defaultingTo({ "lazyfree-lazy-expire": "yes" }), "refuted"],
    ["c-samples-default-5", "supported", defaultingTo({ "maxmemory-samples": 3 }), "refuted"],
    ["b-lfu-defaults", "supported", defaultingTo({ "lfu-decay-time": 2 }), "partly"],
    ["b-eight-policies", "supported", acceptsAnySetting, "partly"],
  ])("%s is %s on the engine and flips on an altered one", async (id, verdict, engine, flipped) => {
    const claim = claimNamed(suite, id);
    expect((await decisionOn(claim, suite.scenarios)).verdict).toBe(verdict);
    expect((await decisionOn(claim, suite.scenarios, engine)).verdict).toBe(flipped);
  });
});

test("the cycle's constants are configurable only if each has a setting", () => {
  const verdictWith = (names: string[]) =>
    decisionFrom(claimNamed(suite, "a-macros-configurable-74"), {
      "constants that can be set by name": [],
      "numeric settings on expiry": ["active-expire-effort", ...names],
    }).verdict;
  expect([verdictWith([]), verdictWith(["expire-keys", "expire-cpu", "expire-stale"])]).toEqual([
    "refuted",
    "supported",
  ]);
});

test("a server without the LFU policies refutes the eight", () => {
  const policies = POLICIES.filter((name) => !name.endsWith("lfu"));
  expect(decisionFrom(claimNamed(suite, "b-eight-policies"), { policies }).verdict).toBe("refuted");
});

import { describe, expect, test } from "vitest";
import { distortingSetting } from "../../src/dev/testing/broken-cycles.ts";
import {
  deadlinesGoFirst,
  neverRefuses,
  scoresIgnored,
  volatileEvictsAnything,
  withoutHistograms,
} from "../../src/dev/testing/broken-eviction.ts";
import { claimNamed } from "../../src/dev/testing/claim-named.ts";
import { brokenRules, decisionFrom, decisionOn } from "../../src/dev/testing/harness.ts";
import { timeLimit } from "./as-a-process.ts";
import suite from "./index.ts";
import limitOf2mb from "./limit-of-2mb.ts";
import { nothingLeftUnder } from "./past-the-limit.ts";
import { victimsUnder } from "./victims.ts";

const TENACITY = "maxmemory-eviction-tenacity";

describe("the suite catches an engine, under the rule that it breaks", () => {
  test.each([
    [
      "whose volatile policies evict anything",
      volatileEvictsAnything,
      [victimsUnder("volatile-lru"), nothingLeftUnder("volatile-lru")],
      "policy-candidates",
    ],
    [
      "that evicts by deadline under LRU",
      deadlinesGoFirst,
      [victimsUnder("allkeys-lru")],
      "blind-to-deadlines",
    ],
    ["whose commands take no memory", withoutHistograms, [victimsUnder("allkeys-lru")], "number-of-victims"],
    [
      "whose turns of eviction are a quarter too short",
      distortingSetting(TENACITY, (value) => value - 3),
      [timeLimit],
      "eviction-time-limit",
    ],
    ["that evicts all at once", distortingSetting(TENACITY, () => 100), [timeLimit], "eviction-time-limit"],
    ["that never refuses a write", neverRefuses, [limitOf2mb], "refused-when-full"],
  ])("%s", async (_, engine, scenarios, id) => {
    for (const scenario of scenarios) expect(await brokenRules([scenario], engine)).toEqual([id]);
  });
});

describe("a verdict follows the server", () => {
  test.each([
    ["a-eviction-ignores-expiry", deadlinesGoFirst, "refuted"],
    ["b-default-noeviction", neverRefuses, "partly"],
    ["b-volatile-128kb", volatileEvictsAnything, "partly"],
    ["b-volatile-spares-no-ttl", volatileEvictsAnything, "refuted"],
    ["b-allkeys-any-key", deadlinesGoFirst, "refuted"],
    ["b-volatile-ttl-shortest", scoresIgnored, "refuted"],
    ["b-evicted-not-expired", deadlinesGoFirst, "partly"],
  ])("%s", async (id, engine, verdict) => {
    const claim = claimNamed(suite, id);
    expect((await decisionOn(claim, suite.scenarios)).verdict).toBe("supported");
    expect((await decisionOn(claim, suite.scenarios, engine)).verdict).toBe(verdict);
  });
});

describe("a verdict follows the observations", () => {
  const verdictOf = (id: string, seen: Parameters<typeof decisionFrom>[1]) =>
    decisionFrom(claimNamed(suite, id), seen).verdict;

  test("78 keys in 2 MB holds at 78, is undecided at another count, and not without a refusal", () => {
    const seen = (fit: number, reply: { error: string } | null) => ({
      "keys that fit in 2 MB": fit,
      "reply to the next write": reply,
      "bytes used by the empty server": 900_000,
    });
    expect(verdictOf("b-78-keys-in-2mb", seen(78, { error: "OOM" }))).toBe("supported");
    expect(verdictOf("b-78-keys-in-2mb", seen(90, { error: "OOM" }))).toBe("inconclusive");
    expect(verdictOf("b-78-keys-in-2mb", seen(300, null))).toBe("refuted");
  });

  test("expired keys count as evicted only if expired_keys does not account for them", () => {
    const seen = (expired: number) => ({
      "allkeys-lru: expired keys removed": 500,
      "allkeys-lru: expired_keys": expired,
    });
    expect(verdictOf("b-expired-can-be-evicted", seen(0))).toBe("supported");
    expect(verdictOf("b-expired-can-be-evicted", seen(500))).toBe("refuted");
  });

  test("expiry spares eviction only if the short TTL causes none", () => {
    const seen = (evicted: number) => ({ "short TTL: keys evicted": evicted, "long TTL: keys evicted": 170 });
    expect(verdictOf("b-expiry-spares-eviction", seen(0))).toBe("supported");
    expect(verdictOf("b-expiry-spares-eviction", seen(170))).toBe("refuted");
  });

  test("eviction has to stop near the limit", () => {
    const seen = (freeBytes: number) => ({
      "keys evicted below the limit": 0,
      "keys evicted above the limit": 146,
      "bytes left free": freeBytes,
    });
    expect(verdictOf("b-evicts-until-under-limit", seen(2000))).toBe("supported");
    expect(verdictOf("b-evicts-until-under-limit", seen(-900_000))).toBe("partly");
  });
});

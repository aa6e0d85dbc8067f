import { describe, expect, it } from "vitest";
import {
  filtersWhenWriting,
  keepsDeletionsToItself,
  keepsExpiredKeysOnLoad,
  propagatesRelativeLifetimes,
  replicaDropsOnLoad,
} from "../../src/dev/testing/broken-durability.ts";
import { dbsizeHidesExpired } from "../../src/dev/testing/broken-witnesses.ts";
import { claimNamed } from "../../src/dev/testing/claim-named.ts";
import { decisionFrom, divergences, verdictsBeforeAndAfter } from "../../src/dev/testing/harness.ts";
import suite from "./index.ts";

describe("persistence catches", () => {
  it.each([
    ["filtering when the log is rewritten", filtersWhenWriting, ["log-rewrite", "reload-in-place"]],
    [
      "relative lifetimes in the log",
      propagatesRelativeLifetimes,
      ["log-replay", "scripts-streams-and-restore"],
    ],
    [
      "a log without deletions",
      keepsDeletionsToItself,
      ["log-of-expiry", "logged-lifetimes", "loading-over-the-limit"],
    ],
  ])("%s", async (_, engine, names) => {
    const ids = names.map((name) => `persistence/${name}`);
    const scenarios = suite.scenarios.filter(({ id }) => ids.includes(id));
    expect(await divergences(scenarios, engine)).toEqual(ids);
  });
});

describe("verdicts follow the server", () => {
  it.each([
    ["a-rdb-save-filters", "refuted", "supported", filtersWhenWriting],
    ["a-aof-rewrite-skips", "refuted", "supported", filtersWhenWriting],
    ["a-rdb-primary-load", "supported", "partly", keepsExpiredKeysOnLoad],
    ["a-rdb-replica-load", "supported", "refuted", replicaDropsOnLoad],
    ["a-aof-appends-del", "supported", "refuted", keepsDeletionsToItself],
    ["a-aof-untouched-until-deleted", "supported", "inconclusive", dbsizeHidesExpired],
  ])("%s goes from %s to %s", async (id, healthy, changed, engine) => {
    expect(await verdictsBeforeAndAfter(suite, id, engine)).toEqual([healthy, changed]);
  });

  it("a log entry for a key that is still held refutes a-aof-untouched-until-deleted", () => {
    const observed = { "expired keys held": 2, "logged while expired and held": ["DEL"] };
    expect(decisionFrom(claimNamed(suite, "a-aof-untouched-until-deleted"), observed).verdict).toBe(
      "refuted",
    );
  });

  it("UNLINK counts as the deletion that a-aof-appends-del asks for, and is named", () => {
    const observed = { "logged after a read": ["UNLINK"], "logged after the cycle": ["UNLINK"] };
    expect(decisionFrom(claimNamed(suite, "a-aof-appends-del"), observed)).toMatchObject({
      verdict: "supported",
      evidence: expect.stringContaining("UNLINK"),
    });
  });
});

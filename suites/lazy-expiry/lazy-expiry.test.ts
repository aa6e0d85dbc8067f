import { describe, expect, it } from "vitest";
import { lacking } from "../../src/dev/testing/broken-commands.ts";
import { noActiveCycle, timerPerKey, withSettings } from "../../src/dev/testing/broken-cycles.ts";
import {
  articleBServer,
  getHidesButKeeps,
  neverExpires,
  skipsExpiryCheck,
} from "../../src/dev/testing/broken-durability.ts";
import { dbsizeHidesExpired } from "../../src/dev/testing/broken-witnesses.ts";
import { claimNamed } from "../../src/dev/testing/claim-named.ts";
import { decisionFrom, divergences, verdictsBeforeAndAfter } from "../../src/dev/testing/harness.ts";
import { ruleStatuses } from "../../src/dev/testing/rule-statuses.ts";
import { rule } from "../rules/index.ts";
import suite from "./index.ts";

const untimed = suite.scenarios.filter(({ pace }) => pace !== "alone");
const noCheckOnAccess = withSettings({ "keyfall-expiry-strategy": "periodic" });

describe("lazy-expiry catches", () => {
  it.each([
    ["an EXISTS that skips expiry", skipsExpiryCheck("exists"), "exists-on-expired-key"],
    ["an INCR that edits the expired value", skipsExpiryCheck("incr"), "writes-on-held-key"],
    ["a KEYS that lists expired keys", skipsExpiryCheck("keys"), "keyspace-commands"],
    ["a GET that hides the key but keeps it", getHidesButKeeps, "reads-on-held-key"],
    ["an engine with no active cycle", noActiveCycle, "untouched-key"],
  ])("%s", async (_, engine, name) => {
    const scenarios = untimed.filter(({ id }) => id === `lazy-expiry/${name}`);
    expect(await divergences(scenarios, engine)).toEqual([`lazy-expiry/${name}`]);
  });

  it("a server that never expires anything, with scenarios that need nothing", async () => {
    const needless = suite.scenarios.filter(({ needs = [] }) => needs.length === 0);
    expect(needless.length).toBeGreaterThanOrEqual(4);
    const reading = needless.filter(({ rules }) => !rules.includes(rule.unreadKeysGo));
    expect(await divergences(needless, neverExpires)).toEqual(reading.map(({ id }) => id));
  });

  it("a DBSIZE that hides expired keys, which earns nothing that DBSIZE is the witness of", async () => {
    expect(await ruleStatuses(untimed, dbsizeHidesExpired)).toMatchObject({
      "dbsize-counts-expired": "broken",
      "lookup-deletes": "unchecked",
      "unread-keys-go": "unchecked",
      "expired-reads-as-missing": "kept",
    });
  });

  it("nothing of expiry in a server that lacks a type or a command", async () => {
    expect(await ruleStatuses(untimed, lacking("hset", "rpush", "getset"))).toMatchObject({
      "commands-exist": "broken",
      "ordinary-replies": "unchecked",
      "expired-reads-as-missing": "kept",
      "lookup-deletes": "kept",
    });
  });
});

describe("verdicts follow the server", () => {
  it.each([
    ["a-lazy-delete-on-access", "supported", "partly", getHidesButKeeps],
    ["a-untouched-stays-lazy-only", "supported", "refuted", dbsizeHidesExpired],
    ["a-untouched-stays-lazy-only", "supported", "untested", timerPerKey],
    ["b-get-after-expiry", "supported", "refuted", neverExpires],
    ["b-exists-returns-1", "refuted", "supported", articleBServer],
    ["b-exists-varies-by-version", "refuted", "supported", articleBServer],
    ["b-reads-trigger-delete", "supported", "partly", articleBServer],
    ["b-untouched-forever", "refuted", "supported", articleBServer],
    ["b-10kb-still-held", "refuted", "supported", articleBServer],
    ["c-check-before-read-write", "supported", "refuted", noCheckOnAccess],
  ])("%s goes from %s to %s", async (id, healthy, changed, engine) => {
    expect(await verdictsBeforeAndAfter(suite, id, engine)).toEqual([healthy, changed]);
  });

  it.each([
    [50, 20_000, "supported"],
    [5000, 20_000, "refuted"],
    [0, 0, "inconclusive"],
  ])("a check of %d ns in a request of %d ns makes a-lazy-costs-no-cpu %s", (checkNs, requestNs, verdict) => {
    const observed = { "ns for the check": checkNs, "ns for a GET request": requestNs };
    expect(decisionFrom(claimNamed(suite, "a-lazy-costs-no-cpu"), observed).verdict).toBe(verdict);
  });
});

import { describe, expect, it } from "vitest";
import {
  keepsDeletionsToItself,
  promotionLeavesCycleOff,
  replicaRunsTheCycle,
  replicaServesExpiredKeys,
} from "../../src/testing/broken-durability.ts";
import { divergences, verdictsBeforeAndAfter } from "../../src/testing/harness.ts";
import expiredFieldOnReplica from "./expired-field-on-replica.ts";
import suite from "./index.ts";

const onRedis72 = suite.scenarios.filter((scenario) => scenario !== expiredFieldOnReplica);

describe("replication catches", () => {
  it.each([
    [
      "a replica that serves expired keys",
      replicaServesExpiredKeys,
      ["expired-key-on-replica", "broken-link"],
    ],
    [
      "a replica that runs the cycle",
      replicaRunsTheCycle,
      ["expired-key-on-replica", "broken-link", "promotion", "writable-replica"],
    ],
    [
      "a primary that sends no deletions",
      keepsDeletionsToItself,
      ["expired-key-on-replica", "what-the-primary-sends", "broken-link", "script-effects"],
    ],
    ["a promoted replica that runs no cycle", promotionLeavesCycleOff, ["promotion"]],
  ])("%s", async (_, engine, names) => {
    expect(await divergences(onRedis72, engine)).toEqual(names.map((name) => `replication/${name}`));
  });
});

describe("verdicts follow the server", () => {
  it.each([
    ["a-primary-sends-del", "supported", "refuted", keepsDeletionsToItself],
    ["a-replica-waits", "supported", "refuted", replicaRunsTheCycle],
    ["a-replica-returns-expired", "refuted", "supported", replicaServesExpiredKeys],
    ["a-replica-deletes-74", "partly", "supported", replicaRunsTheCycle],
  ])("%s goes from %s to %s", async (id, healthy, changed, engine) => {
    expect(await verdictsBeforeAndAfter(suite, id, engine)).toEqual([healthy, changed]);
  });
});

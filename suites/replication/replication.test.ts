import { describe, expect, it } from "vitest";
import {
  keepsDeletionsToItself,
  replicaRunsTheCycle,
  replicaServesExpiredKeys,
} from "../../src/dev/testing/broken-durability.ts";
import { divergences, verdictsBeforeAndAfter } from "../../src/dev/testing/harness.ts";
import suite from "./index.ts";

describe("replication catches", () => {
  it.each([
    ["a replica that serves expired keys", replicaServesExpiredKeys, ["broken-link"]],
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
  ])("%s", async (_, engine, names) => {
    const ids = names.map((name) => `replication/${name}`);
    const scenarios = suite.scenarios.filter(({ id }) => ids.includes(id));
    expect(await divergences(scenarios, engine)).toEqual(ids);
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

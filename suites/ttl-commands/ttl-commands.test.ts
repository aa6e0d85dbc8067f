import { describe, expect, it } from "vitest";
import { Engine } from "../../reference/index.ts";
import { divergences } from "../../src/dev/testing/harness.ts";
import { PLANTED_BUGS, shiftedEngine } from "../../src/dev/testing/planted-bugs.ts";
import suite from "./index.ts";

const named = (...names: string[]) =>
  suite.scenarios.filter(({ id }) => names.includes(id.split("/")[1] ?? ""));

/** The tests of the rules run the other planted bugs, and these on other scenarios. */
const CAUGHT_BY: Record<string, string[]> = {
  "PERSIST revives an expired key": ["keys-held"],
  "HSET adds to an expired hash": ["hashes-held"],
  "RENAME loses the deadline": ["blocked-clients"],
  "LMOVE onto the same list loses the deadline": ["lists"],
  "SUNIONSTORE keeps the destination's deadline": ["sets"],
};

describe("ttl-commands", () => {
  it.each(Object.entries(CAUGHT_BY))("catches an engine in which %s", async (bug, names) => {
    const [scenarios, makeEngine] = [named(...names), PLANTED_BUGS[bug]];
    expect(scenarios).not.toEqual([]);
    expect((await divergences(scenarios, makeEngine)).sort()).toEqual(scenarios.map(({ id }) => id).sort());
  });

  it("catches an engine whose deadlines wrap round and whose WATCH breaks on keys that were gone", async () => {
    const scenarios = named("boundary-numbers", "options", "watched-key-already-expired");
    const found = await divergences(scenarios, (options) => new Engine({ ...options, profile: "6.2" }));
    expect(found).toHaveLength(scenarios.length);
  });

  it("does not depend on the server's clock or hash order", async () => {
    expect(await divergences(suite.scenarios, shiftedEngine)).toEqual([]);
  });

  it("cites a public report for each reported bug", () => {
    const reported = suite.scenarios.filter(({ id }) => id.includes("/reported-"));
    expect(new Set(reported.map(({ source }) => new URL(source ?? "").href)).size).toBe(reported.length);
  });
});

import { expect, test } from "vitest";
import * as broken from "../src/dev/testing/broken-features.ts";
import { divergences } from "../src/dev/testing/harness.ts";
import { SUITES } from "./index.ts";

test.each([
  [broken.timeMovesInside, "ttl-commands/reported-script-sees-one-instant"],
  [broken.groupReaderSleepsOn, "ttl-commands/reported-expiring-stream-wakes-group-reader"],
  [broken.averageTtlForgets, "active-cycle/average-ttl"],
])("a broken engine is caught by $1", async (engine, id) => {
  const scenarios = SUITES.flatMap((suite) => suite.scenarios).filter((scenario) => scenario.id === id);
  expect(await divergences(scenarios, engine)).toEqual([id]);
});

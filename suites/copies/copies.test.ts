import { expect, test } from "vitest";
import type { ProfileName } from "../../reference/index.ts";
import { runTrial } from "../../src/conformance/run/trial.ts";
import type { Scenario } from "../../src/core/index.ts";
import {
  passesDeadlinesOnLate,
  passesDeletionsToFirstDatabase,
} from "../../src/dev/testing/broken-copies.ts";
import { engineTarget } from "../../src/servers/engine.ts";
import type { MakeEngine } from "../../src/servers/engine-server.ts";
import suite from "./index.ts";

const [endsOfKeys, , hashFields] = suite.scenarios as [Scenario, Scenario, Scenario];

async function observe(scenario: Scenario, profile: ProfileName, engine?: MakeEngine, lacks = []) {
  const target = { ...engineTarget("engine", profile, engine), lacks };
  const { outcome, observations } = await runTrial(target, scenario, 0, { seed: 1, drawSeed: 1 });
  expect(outcome).toBe("completed");
  return observations;
}

const flawsIn = (observations) =>
  [...new Set(observations.flatMap(({ value }) => Object.keys(value)))].sort();

test.each(["7.2", "6.2"] as const)("a deletion in the wrong database is seen on %s", async (profile) => {
  expect(flawsIn(await observe(endsOfKeys, profile, passesDeletionsToFirstDatabase))).toEqual(
    expect.arrayContaining([
      "log: key lost",
      "log: key revived",
      "replica: key lost",
      "replica: key revived",
    ]),
  );
});

test("a deadline that is passed on a millisecond late is seen in those two copies alone", async () => {
  expect(flawsIn(await observe(endsOfKeys, "7.2", passesDeadlinesOnLate))).toEqual([
    "log: key deadline moved",
    "replica: key deadline moved",
  ]);
});

test("a server that keyfall did not start and may not debug still has its dumps compared", async () => {
  const observations = await observe(endsOfKeys, "7.2", undefined, [
    "debug",
    "restart",
    "replica",
    "neighbour",
  ]);
  const compared = observations.filter(({ unmet }) => !unmet);
  expect(new Set(compared.map(({ name }) => name.split(":")[0]))).toEqual(new Set(["DUMP and RESTORE"]));
  expect(flawsIn(compared)).toEqual([]);
});

test("the engine has the faults of Redis 8.8, each under the command that shows it", async () => {
  const faulty = (await observe(hashFields, "8.8")).filter(({ value }) => Object.keys(value).length > 0);
  expect(faulty.map(({ name }) => name)).toEqual([
    "replica: HSETEX FNX",
    "log: HSETEX FNX",
    "log: HSETEX FXX",
    "log: HPERSIST",
    "log: HGETEX PERSIST",
    "log: HINCRBY",
  ]);
});

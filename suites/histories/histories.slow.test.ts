import { expect, test } from "vitest";
import type { ProfileName } from "../../reference/index.ts";
import { runTrial, type TrialResult } from "../../src/conformance/run/trial.ts";
import { NEEDED_RESOLUTION_MS, RESOLUTION, type Scenario } from "../../src/core/index.ts";
import { lacking } from "../../src/dev/testing/broken-commands.ts";
import { noActiveCycle } from "../../src/dev/testing/broken-cycles.ts";
import {
  announcesEvictionAsExpiry,
  announcingIn,
  deadlinesOffBy,
  evictsPermanentKeys,
  fieldsLive5MsLonger,
  stalling,
} from "../../src/dev/testing/broken-histories.ts";
import { evictionsGoUnannounced } from "../../src/dev/testing/broken-witnesses.ts";
import { engineTarget } from "../../src/servers/engine.ts";
import type { MakeEngine } from "../../src/servers/engine-server.ts";
import suite from "./index.ts";

async function played(name: string, engine?: MakeEngine, profile: ProfileName = "7.2"): Promise<TrialResult> {
  const scenario = suite.scenarios.find(({ id }) => id === `histories/${name}`) as Scenario;
  const trial = await runTrial(engineTarget("engine", profile, engine), scenario, 0, {
    seed: 1,
    drawSeed: 1,
  });
  expect([trial.outcome, trial.reason]).toEqual(["completed", undefined]);
  return trial;
}

const anomaliesIn = ({ observations }: TrialResult): string[] =>
  observations.filter(({ value }) => value === true).map(({ name }) => name);

const seen = ({ observations }: TrialResult, name: string) => observations.find((it) => it.name === name);

test.each([
  ["read after its deadline", "around-deadlines", deadlinesOffBy(5)],
  ["event lost", "events", announcingIn((own, nth) => (nth % 5000 === 0 ? [] : [own]))],
  ["event in the wrong database", "under-eviction", announcingIn(() => [0])],
  ["gone early", "under-eviction", announcesEvictionAsExpiry],
  ["event lost", "under-eviction", evictionsGoUnannounced],
  ["evicted without a deadline", "under-eviction", evictsPermanentKeys],
])("%s is named in %s, and nothing else", async (anomaly, scenario, engine) => {
  expect(anomaliesIn(await played(scenario, engine))).toEqual([anomaly]);
});

test("a finding shows one key's history, and the same in every run", async () => {
  const [first, second] = [await played("removal", noActiveCycle), await played("removal", noActiveCycle)];
  expect(second).toEqual(first);
  const lines = seen(first, "never removed")?.steps.map((position) => first.transcript[position]?.[0]) ?? [];
  expect(new Set(lines.join().match(/history:\d+/g)).size).toBe(1);
  expect(lines.at(-2)).toMatch(/^# 0\.0 to \d+\.\d ms, client \d: P?SET.* → "OK"$/);
  expect(lines.at(-1)).toMatch(/^# never removed: DBSIZE still counted it/);
});

test("a server with nothing but SET and GET earns the rule on timing", async () => {
  const others = `psetex getex pexpire persist del unlink exists pttl hsetnx rpush sadd zadd time info`;
  const trial = await played("around-deadlines", lacking(...others.split(" ")));
  expect(anomaliesIn(trial)).toEqual([]);
  expect(seen(trial, RESOLUTION)?.value).toBeLessThan(NEEDED_RESOLUTION_MS);
  expect(seen(trial, "gone early")).toMatchObject({ isWeak: false });
  expect(seen(trial, "gone early")?.missing).toBeUndefined();
});

test("a server that is held up all the time shows no anomaly, and does not earn the rule on timing", async () => {
  const trial = await played("around-deadlines", stalling(8));
  expect(anomaliesIn(trial)).toEqual([]);
  expect(seen(trial, "gone early")).toMatchObject({ isWeak: true });
});

test("Redis's writes to expired fields hide no other fault", async () => {
  expect(anomaliesIn(await played("hash-fields", undefined, "7.4"))).toEqual(["written after its deadline"]);
  expect(anomaliesIn(await played("hash-fields", fieldsLive5MsLonger, "7.4"))).toContain(
    "read after its deadline",
  );
});

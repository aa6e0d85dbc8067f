import { median } from "simple-statistics";
import { expect, test } from "vitest";
import { PROFILES } from "../../../reference/index.ts";
import { each } from "../../dev/testing/snapshots.ts";
import { Deadlines } from "../snapshot/deadlines.ts";
import { removalsOf } from "./expiry-model.ts";
import { Forecaster } from "./forecast.ts";
import { wavesOf } from "./storms.ts";

const NOW_MS = Date.UTC(2026, 0);
const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const CYCLE = { profile: PROFILES["7.2"], hz: 10, effort: 1, freesLazily: false, sendsEvents: true };

const spread = (count, fromMs, spanMs = 0) =>
  each(count, (index) => fromMs + Math.floor((index * spanMs) / count));

function outlookOn(...groups) {
  const deadlines = new Deadlines(NOW_MS);
  for (const afterMs of groups.flat()) deadlines.add(NOW_MS + afterMs, 0, 100, 1, 0, 1);
  const sample = deadlines.sample();
  const waves = wavesOf(deadlines, sample);
  return { waves, forecaster: new Forecaster(sample, deadlines.scale, NOW_MS, waves) };
}

const stormsIn = (...groups) => outlookOn(...groups).waves.map(({ atMs, keys }) => [atMs - NOW_MS, keys]);

test.each([
  ["steady traffic with one TTL", [spread(300_000, 0, MINUTE)]],
  ["steady traffic with a TTL of two seconds", [spread(4000, 400, 2000)]],
  ["a small batch with jitter, weeks ahead", [spread(5000, 14 * DAY, 5 * MINUTE)]],
  ["a batch with jitter", [spread(200_000, HOUR, 10 * MINUTE)]],
  ["a batch with jitter, weeks ahead", [spread(200_000, 14 * DAY, 30 * MINUTE)]],
  ["a few keys on one deadline", [spread(50, HOUR)]],
  ["dead keys", [spread(5000, -1000)]],
])("%s is no storm", (_, groups) => {
  expect(stormsIn(...groups)).toEqual([]);
});

test.each([
  ["alone", [spread(50_000, HOUR + 123)], [[HOUR + 123, 50_000]]],
  ["among steady traffic", [spread(5000, 30_555), spread(60_000, 7, 10 * MINUTE)], [[30_555, 5000]]],
  ["that took seconds to write", [spread(50_000, HOUR + 990, 3020)], [[HOUR + 990, 50_000]]],
  ["in the next second", [spread(5000, 500)], [[500, 5000]]],
  ["on a small server", [spread(300, MINUTE), spread(100, HOUR, HOUR)], [[MINUTE, 300]]],
  ["months ahead", [spread(5000, 90 * DAY + 7)], [[90 * DAY + 7, 5000]]],
  [
    "every hour",
    [spread(2000, HOUR), spread(3000, 2 * HOUR)],
    [
      [HOUR, 2000],
      [2 * HOUR, 3000],
    ],
  ],
])("a batch %s is found with its time and its keys", (_, groups, storms) => {
  expect(stormsIn(...groups)).toEqual(storms);
});

test("a storm is found inside a long rise", () => {
  const [storm, ...others] = stormsIn(spread(360_000, HOUR, 5 * MINUTE), spread(40_000, HOUR + 20_500));
  expect([storm[0], others]).toEqual([HOUR + 20_500, []]);
  expect(storm[1] / 40_000).toBeCloseTo(1, 1);
});

test.each([
  ["alone", 300_000, 0],
  ["among fewer others", 200_000, 60_000],
  ["among more others", 60_000, 160_000],
  ["among far more others", 5000, 150_000],
])("a storm %s drains in the scaled model as with every key in the engine", (_, count, others) => {
  const groups = [spread(count, 10_050), spread(others, DAY, DAY)];
  const { waves, forecaster } = outlookOn(...groups);
  const { drainMs, medianMs } = forecaster.storm(waves[0], CYCLE);
  const keys = groups.flat().map((afterMs, index) => ({
    deadlineMs: NOW_MS + afterMs,
    database: 0,
    allocations: 1,
    isWatched: index < count,
    isReplaced: false,
  }));
  const lateMs = removalsOf({ keys, scale: 1, startMs: NOW_MS, seed: 9 }, CYCLE).map(
    ({ deadlineMs, goneMs }) => goneMs - deadlineMs,
  );
  expect(Math.abs(drainMs / lateMs.at(-1) - 1)).toBeLessThan(0.15);
  expect(Math.abs(medianMs / median(lateMs) - 1)).toBeLessThan(0.15);
});

test("a rare expiry waits half a sweep, which hz and effort shorten", () => {
  const { forecaster } = outlookOn(spread(500, MINUTE, MINUTE), spread(1_000_000, DAY, DAY));
  const [plain, quick, eager] = [{}, { hz: 100 }, { effort: 10 }].map(
    (changes) => forecaster.ordinary({ ...CYCLE, ...changes }).medianMs,
  );
  // 20 keys in each of 10 ticks a second.
  expect(plain / (1_000_000 / 200 / 2) / 1000).toBeCloseTo(1, 0.5);
  expect(plain / quick).toBeGreaterThan(7);
  expect(plain / eager).toBeGreaterThan(2.5);
});

test("a storm that is alone in the snapshot's future is slow if writes keep the other keys up", () => {
  const { waves, forecaster } = outlookOn(spread(5000, DAY), spread(80_000, 0, 5 * HOUR));
  expect(forecaster.storm(waves[0], CYCLE).drainMs).toBeLessThan(1000);
  expect(forecaster.storm(waves[0], { ...CYCLE, hasSteadyWrites: true }).drainMs).toBeGreaterThan(MINUTE);
});

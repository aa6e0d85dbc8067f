import { expect, test } from "vitest";
import { evidence } from "../../core/index.ts";
import { ENGINE, REDIS, runOf, trialOf } from "../../dev/testing/runs.ts";
import { benchmarksCsv } from "../report/tables.ts";
import { judge } from "./judge.ts";

const VALKEY = { ...REDIS, name: "valkey:9.1.0" };
/** The machine's speed in each round, which is the same for all who play it. */
const DRIFT = [10, 30, 20, 40, 10, 25];
const times = (factor) => DRIFT.map((value) => factor * value);

function reportOf(targets, rounds, wait = { unit: "ms", definition: "A wait.", better: "lower" }) {
  const trials = rounds.flatMap((values, target) =>
    values.map((value, trial) =>
      trialOf(target, { wait: value }, { trial, outcome: value ? "completed" : "stalled" }, evidence),
    ),
  );
  const pairs = targets.slice(1).map((_, oracle) => ({ oracle, subject: targets.length - 1 }));
  const scenarios = [{ id: "demo/one", rules: [], measures: { wait } }];
  return judge([runOf(trials, { targets, pairs, scenarios })], []);
}

const standingsOf = (...given) => reportOf(...given).benchmarks[0].standings;
const winnersOf = (...given) => standingsOf(...given).flatMap((it) => (it.isWinner ? [it.label] : []));

test("a ratio is taken round by round, so the machine's drift cancels; nothing is compared", () => {
  const report = reportOf([REDIS, VALKEY], [DRIFT, times(0.5)]);
  expect(benchmarksCsv(report).split("\n")).toEqual([
    "measure,unit,target,value,low,high,ratio,ratio_low,ratio_high,role,oracle,rounds,better,is_best,definition",
    "wait,ms,redis:7.2.11,22.5,10,40,1,1,1,oracle,redis:7.2.11,6,lower,no,A wait.",
    "wait,ms,valkey:9.1.0,11.3,5,20,0.5,0.5,0.5,subject,redis:7.2.11,6,lower,yes,A wait.",
    "",
  ]);
  expect(report.comparisons).toEqual([]);
});

test("a winner beats every other server beyond noise, in the measure's direction", () => {
  const other = { ...REDIS, name: "redis:8.8.0" };
  expect(winnersOf([REDIS, VALKEY], [DRIFT, times(0.97)])).toEqual([]);
  expect(winnersOf([REDIS, VALKEY], [DRIFT, times(0.5).with(0, 10)])).toEqual([]);
  expect(winnersOf([REDIS, other, VALKEY], [DRIFT, times(0.51), times(0.5)])).toEqual([]);
  const rate = { unit: "/s", definition: "A rate.", better: "higher" };
  expect(winnersOf([REDIS, VALKEY], [DRIFT, times(0.5)], rate)).toEqual([REDIS.name]);
});

test("the engine comes last, and neither wins nor loses", () => {
  const standings = standingsOf([ENGINE, REDIS], [times(0.1), DRIFT]);
  expect(standings.map(({ label, isWinner }) => [label, isWinner])).toEqual([
    [REDIS.name, false],
    [ENGINE.name, false],
  ]);
});

test("a round that was held up leaves the others paired, and too few give no ratio", () => {
  const [oracle, subject] = [[...DRIFT, 7], [...times(2), 14].with(1, 0)];
  expect(standingsOf([REDIS, VALKEY], [oracle, subject])[1].ratio).toEqual({ estimate: 2, low: 2, high: 2 });
  expect(standingsOf([REDIS, VALKEY], [DRIFT, subject])[1].ratio).toBeUndefined();
});

test("the same release on both sides stays two rows", () => {
  expect(standingsOf([REDIS, REDIS], [DRIFT, DRIFT]).map(({ label }) => label)).toEqual([
    "redis:7.2.11 oracle",
    "redis:7.2.11 subject",
  ]);
});

test("readings of an earlier release, whose servers took no turns, get no ratio and no winner", () => {
  expect(standingsOf([REDIS, VALKEY], [[DRIFT], [times(0.5)]], { unit: "ms" })[1]).toMatchObject({
    value: { estimate: 11.25, low: 5, high: 20 },
    ratio: undefined,
    isWinner: false,
  });
});

test("a server that shows no CPU time is compared by its rate", () => {
  const speed = {
    pair: 0,
    workload: "GET",
    about: "Reads.",
    pipeline: 1,
    opsPerSecond: 1,
    p50Ms: 1,
    p99Ms: 1,
  };
  const throughput = [
    { ...speed, target: 0, rates: DRIFT, cpuUs: DRIFT },
    { ...speed, target: 1, rates: times(2) },
  ];
  const { benchmarks } = judge([runOf([], { targets: [REDIS, VALKEY], throughput })], []);
  expect(benchmarks.map(({ measure, standings }) => [measure, standings[1]?.ratio.estimate])).toEqual([
    ["CPU per GET, pipeline 1", undefined],
    ["GET a second, pipeline 1", 2],
  ]);
});

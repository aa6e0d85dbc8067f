import { expect, test } from "vitest";
import { runOf, trialOf } from "../../dev/testing/runs.ts";
import { judge } from "./judge.ts";

const speed = (target, opsPerSecond, cpuUs) => ({
  pair: 0,
  target,
  workload: "GET",
  pipeline: 1,
  opsPerSecond,
  p50Ms: 1,
  p99Ms: 2,
  cpuUs,
});

test("the ratio is the servers' own, whatever the client saw", () => {
  const throughput = [speed(0, 100, [2, 4, 2, 2, 2]), speed(1, 250, [4, 8, 5, 4, 2])];
  expect(judge([runOf([], { throughput })], []).throughput[1]).toMatchObject({
    ratioToOracle: 0.5,
    ratioLow: 0.4,
    ratioHigh: 1,
  });
});

test("a side that does not show its CPU time gets no ratio", () => {
  const throughput = [speed(0, 100, [2]), speed(1, 250, undefined)];
  expect(judge([runOf([], { throughput })], []).throughput[1].ratioToOracle).toBeUndefined();
});

test("a server compared with itself is not in the totals", () => {
  const trials = [0, 1].map((target) => trialOf(target, { reply: 1 }));
  const same = runOf(trials, { pairs: [{ oracle: 0, subject: 0 }] });
  expect(judge([runOf(trials), same], []).headline).toContain(
    "1 of 1 pair, over 1 observation. Not counted: 1 server",
  );
});

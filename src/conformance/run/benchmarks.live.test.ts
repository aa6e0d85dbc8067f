import { afterAll, expect, test } from "vitest";
import { setUnderEviction } from "../../../suites/throughput/workloads.ts";
import { benchmark } from "../../core/benchmark.ts";
import { closeTargets } from "../../servers/index.ts";
import { judge } from "../judge/judge.ts";
import { recordRun } from "./run.ts";
import { openSides } from "./sides.ts";

afterAll(() => closeTargets());

const processes = benchmark({
  id: "demo/processes",
  measures: { process: { unit: "id", better: "lower", definition: "The server's process." } },
  async play(redis, { inTurn }) {
    redis.note("process", (await inTurn(() => redis.info("server"))).number("process_id"));
  },
});

test("each round has fresh processes, and each measure a ratio to the oracle", async () => {
  const sides = await openSides({ oracles: ["redis:7.2"], subject: "reference", say() {} });
  const run = await recordRun(
    { scenarios: [processes], workloads: [setUnderEviction], known: [], seed: 1 },
    sides,
  );
  expect(run.notices).toEqual([]);
  expect(new Set(run.trials.map(({ observations }) => observations[0].value)).size).toBe(12);
  const { benchmarks } = judge([run], []);
  expect(benchmarks.map(({ measure, standings }) => [measure, standings[1].ratio.low > 0])).toEqual([
    ["process", true],
    ["CPU per SET under eviction, pipeline 1", true],
    ["CPU per SET under eviction, pipeline 32", true],
  ]);
});

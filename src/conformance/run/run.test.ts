import { expect, test } from "vitest";
import { distribution, evidence, GENERAL_RULES, repeat, unordered } from "../../core/index.ts";
import { engineTarget } from "../../servers/engine.ts";
import { judge } from "../judge/judge.ts";
import { adopted } from "./own-scenarios.ts";
import { recordRun } from "./run.ts";
import { jobsOf, runJobs } from "./schedule.ts";
import { runTrial } from "./trial.ts";

const seeds = { seed: 1, drawSeed: 1 };
const engine = engineTarget("reference", "7.2");
const demo = (run, rest = {}) => adopted({ id: "demo/one", run, ...rest }, "demo.ts");

test("an observation points to the settings in force and the commands of its case", async () => {
  const trial = await runTrial(
    engine,
    demo(async (redis) => {
      await redis.configure({ hz: 20 });
      await redis.send("SET", "other", "x");
      await redis.configure({ hz: 30 });
      redis.beginCase([["DEL", "earlier"]], 5);
      await redis.send("SET", "a key", Buffer.of(0xff), "PX", 50);
      await redis.sendAll(repeat(100, (index) => ["SET", index, "x"]));
      await redis.wait(100);
      await redis.observe("GET", "GET", "a key");
    }),
    0,
    seeds,
  );
  expect(
    trial.observations[0].steps.map((step) => trial.transcript[step].slice(0, 2).join(" ").trim()),
  ).toEqual([
    'CONFIG SET hz 30 "OK"',
    "DEL earlier",
    "# wait 5 ms",
    'SET "a key" "\\xff" PX 50 "OK"',
    'SET 0 x "OK"',
    'SET 1 x "OK"',
    "# … and 98 more, pipelined",
    "# wait 100 ms",
    'GET "a key" (nil)',
  ]);
});

test("an error inside a pipeline that has to succeed ends the trial", async () => {
  const trial = await runTrial(
    engine,
    demo((redis) => redis.sendAll([["PING"], ["GET"]])),
    0,
    seeds,
  );
  expect(trial).toMatchObject({
    outcome: "refused",
    reason: expect.stringContaining("GET gave (error) ERR wrong number"),
  });
});

test("a need that the target lacks skips the scenario with the reason", async () => {
  const trial = await runTrial(
    { ...engine, lacks: ["debug"] },
    demo(async () => {}, { needs: ["debug"] }),
    0,
    seeds,
  );
  expect(trial).toMatchObject({ outcome: "skipped", reason: "it needs DEBUG SET-ACTIVE-EXPIRE" });
});

test("a seed reproduces the engine's side, and another seed does not", async () => {
  const sampling = demo(async (redis) => {
    await redis.sendAll(repeat(500, (index) => ["SET", index, "x"]));
    redis.record("keys", await redis.sendAll(repeat(5, () => ["RANDOMKEY"])));
  });
  const drawn = async (seed) =>
    (await runTrial(engine, sampling, 0, { ...seeds, seed })).observations[0].value;
  expect(await drawn(1)).toEqual(await drawn(1));
  expect(await drawn(1)).not.toEqual(await drawn(2));
});

test.each([
  [4, "completed"],
  [5, "stalled"],
])("a trial that stalls %i times ends as %s", async (stalls, outcome) => {
  let tries = 0;
  const late = demo(async (redis) => {
    const deadlineMs = (await redis.time()) + 10;
    if (tries++ < stalls) await redis.wait(20);
    await redis.ensureBefore(deadlineMs, "loading");
  });
  const [result] = await runJobs({ ...engine, isParallel: true }, jobsOf(late), seeds);
  expect([result.outcome, tries]).toEqual([outcome, 5]);
});

test("a trial that measures time gets its last tries after the other trials", async () => {
  const order = [];
  const timed = (name, isHeldUp) => ({
    id: `demo/${name}`,
    rules: [],
    pace: "alone",
    async run(redis) {
      order.push(name);
      if (isHeldUp()) redis.stalled("a busy spell");
    },
  });
  const scenarios = [timed("first", () => !order.includes("second")), timed("second", () => false)];
  const results = await runJobs(
    engine,
    scenarios.flatMap((it) => jobsOf(it)),
    seeds,
  );
  expect(order).toEqual(["first", "first", "second", "first"]);
  expect(results.map(({ outcome }) => outcome)).toEqual(["completed", "completed"]);
});

test("a server that is slow only beside other trials is not too far away", async () => {
  let running = 0;
  const start = async (...args) => {
    running++;
    const server = await engine.start(...args);
    const stop = server.stop.bind(server);
    let nowMs = 0;
    const clock = () => (nowMs += running > 1 ? 10 : 1);
    return Object.assign(server, { clock, stop: () => stop().finally(() => running--) });
  };
  const near = { ...demo(async () => {}), maxRoundTripMs: 5, trials: 4 };
  const results = await runJobs({ ...engine, start, isParallel: true }, jobsOf(near), seeds);
  expect(results.map(({ outcome }) => outcome)).toEqual(Array(4).fill("completed"));
});

test("trials that measure time run alone, and the others overlap", async () => {
  let running = 0;
  const company = (pace) => ({
    id: `demo/${pace}`,
    rules: [],
    pace,
    trials: 3,
    async run(redis) {
      running++;
      await redis.sendAll(
        repeat(20, () => ["PING"]),
        1,
      );
      redis.note("running", running--);
    },
  });
  const results = await runJobs(
    { ...engine, isParallel: true },
    [company("alone"), company("shared")].flatMap((it) => jobsOf(it)),
    seeds,
  );
  const most = (id) =>
    Math.max(...results.filter((it) => it.scenario === id).map((it) => it.observations[0].value));
  expect([most("demo/alone"), most("demo/shared")]).toEqual([1, 3]);
});

test("a side in the background overlaps with shared trials, and is over before one that measures time", async () => {
  const order = [];
  let finish: () => void;
  const noting = (pace) => ({
    id: `demo/${pace}`,
    rules: [],
    pace,
    async run() {
      order.push(pace);
      if (pace === "shared") setTimeout(finish, 100);
    },
  });
  const oracle = { ...engine, identity: { ...engine.identity, source: "binary" }, isParallel: true };
  const subject = engine;
  const inBackground = (target) =>
    target === subject
      ? new Promise((resolve) => {
          finish = () => {
            order.push("background");
            resolve([{ scenario: "demo/shared" }]);
          };
        })
      : undefined;
  const { trials } = await recordRun(
    { scenarios: [noting("alone"), noting("shared")], workloads: [], known: [], seed: 1 },
    { all: [oracle, subject], pairs: [], notices: [] },
    undefined,
    inBackground,
  );
  expect(order).toEqual(["shared", "background", "alone"]);
  expect(trials.map(({ target }) => target)).toEqual([0, 0, 1]);
});

test.each([
  [0.001, 8, "agree"],
  [1000, 32, "inconclusive"],
])("noise of %d takes %i trials and ends as %s", async (noise, trials, status) => {
  const noisy = demo(async (redis) => redis.record("share", noise * redis.random(), distribution(0.03)), {
    trials: 8,
  });
  const sides = { all: [engine, engine], pairs: [{ oracle: 0, subject: 1 }], notices: [] };
  const run = await recordRun({ scenarios: [noisy], workloads: [], known: [], seed: 1 }, sides);
  expect([run.trials.length / 2, judge([run], []).comparisons[0].status]).toEqual([trials, status]);
});

test("a user's scenario observes without naming a rule, on every connection, and is a rule itself", async () => {
  const mine = demo(
    async (redis) => {
      const [other, replica] = [await redis.connect(), await redis.startReplica()];
      await other.observe("write", "SET", "k", "v");
      await replica.caughtUp();
      await replica.observeAs(unordered, "copy", "KEYS", "*");
      redis.record("took", redis.random(), evidence);
      redis.skip("enough");
    },
    { level: "detail" },
  );
  const sides = { all: [engine, engine], pairs: [{ oracle: 0, subject: 1 }], notices: [] };
  const report = judge(
    [await recordRun({ scenarios: [mine], workloads: [], known: [], seed: 1 }, sides)],
    [],
  );
  expect(report.comparisons.map(({ oracle }) => oracle.value)).toEqual(["OK", ["k"], "skipped"]);
  expect(report.pairs[0].rules.filter(({ status }) => status === "kept")).toMatchObject([
    { rule: { id: "demo/one", level: "detail" } },
  ]);
});

test("an observation under a rule that its scenario does not list ends the trial", async () => {
  const run = (redis) => redis.observe(GENERAL_RULES.errorWording, "reply", "PING");
  expect(await runTrial(engine, { id: "demo/one", rules: [], run }, 0, seeds)).toMatchObject({
    outcome: "broken",
    reason: expect.stringContaining("not among the scenario's rules"),
  });
});

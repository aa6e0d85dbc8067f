import { arch, availableParallelism, cpus, platform, totalmem } from "node:os";
import { isBenchmark, type Workload } from "../../core/benchmark.ts";
import { VERSION } from "../../core/package.ts";
import type { Progress } from "../../core/progress.ts";
import { isCompared, type Scenario } from "../../core/scenario.ts";
import type { Target } from "../../core/target.ts";
import { WHOLE_SCENARIO } from "../judge/report.ts";
import { compareScenario } from "../judge/scenario.ts";
import { trialsOf } from "../judge/trials.ts";
import {
  type Known,
  type Machine,
  RECORD_FORMAT,
  type Run,
  type ScenarioNote,
  type Trial,
} from "../record/format.ts";
import { measure } from "./benchmarks.ts";
import { type Job, jobsOf, runJobs } from "./schedule.ts";
import { isLive, type Sides } from "./sides.ts";
import type { Seeds, TrialResult } from "./trial.ts";

export interface Plan extends Known, Pick<Run, "level" | "isWhole" | "leftOut"> {
  readonly scenarios: readonly (Scenario & { readonly file?: string })[];
  readonly workloads: readonly Workload[];
  readonly seed: number;
}

/** Starts a target's trials where they hold up no other's. Undefined if it cannot, or if that would not pay. */
export type InBackground = (
  target: Target,
  scenarios: Plan["scenarios"],
  seeds: Seeds,
) => Promise<TrialResult[]> | undefined;

/** An interval across the margin doubles the trials, this many times at most. */
const MAX_DOUBLINGS = 2;

const thisMachine = (): Machine => ({
  platform: platform(),
  arch: arch(),
  cpu: cpus()[0]?.model ?? "unknown",
  cores: availableParallelism(),
  memoryBytes: totalmem(),
  node: process.version,
});

class Recorder {
  readonly trials: Trial[] = [];
  readonly notices: string[];
  readonly seeds: Seeds;
  readonly #sides: Sides;
  readonly #progress: Progress | undefined;

  constructor(sides: Sides, seed: number, progress: Progress | undefined) {
    const recordedSeeds = sides.all.flatMap((side) => (isLive(side) ? [] : [side.drawSeed]));
    this.seeds = { seed, drawSeed: recordedSeeds[0] ?? seed };
    this.notices = [...sides.notices];
    this.#sides = sides;
    this.#progress = progress;
  }

  async observe(scenarios: Plan["scenarios"], inBackground?: InBackground): Promise<void> {
    const { all } = this.#sides;
    const mayOverlap = all.some((side) => isLive(side) && side.identity.source !== "engine");
    const started = all.map((side) =>
      mayOverlap && isLive(side) ? inBackground?.(side, scenarios, this.seeds) : undefined,
    );
    const background = Promise.allSettled(started);
    const jobs = scenarios.flatMap((scenario) => jobsOf(scenario));
    const observed: (Promise<TrialResult[]> | TrialResult[])[] = [];
    for (const [target, side] of all.entries()) {
      if (!isLive(side)) observed.push(scenarios.flatMap(({ id }) => recordedTrials(side.trials, id)));
      else if (jobs.length === 0) observed.push([]);
      else
        observed.push(started[target] ?? (await runJobs(side, jobs, this.seeds, this.#progress, background)));
    }
    for (const [target, trials] of (await Promise.all(observed)).entries())
      this.trials.push(...trials.map((trial) => ({ ...trial, target })));
  }

  async observeOnEngine(scenarios: readonly Scenario[]): Promise<void> {
    const position = this.#sides.all.findIndex((side) => isLive(side) && side.standalone);
    const side = this.#sides.all[position];
    if (side && isLive(side) && side.standalone)
      await this.#run(
        position,
        side.standalone,
        scenarios.flatMap((scenario) => jobsOf(scenario)),
      );
  }

  async narrowIntervals(scenarios: readonly Scenario[]): Promise<void> {
    const trials = (target: number, { id }: Scenario): Trial[] => trialsOf(this.trials, target, id);
    const undecided = this.#sides.pairs.flatMap(({ oracle, subject }) =>
      scenarios
        .filter((scenario) =>
          compareScenario(trials(oracle, scenario), trials(subject, scenario)).some(
            ({ status, observation }) => status === "inconclusive" && observation !== WHOLE_SCENARIO,
          ),
        )
        .map((scenario) => ({ scenario, targets: [oracle, subject] })),
    );
    for (const [target, side] of this.#sides.all.entries()) {
      const own = new Set(
        undecided.filter(({ targets }) => targets.includes(target)).map(({ scenario }) => scenario),
      );
      const jobs = [...own].flatMap((scenario) => {
        const done = trials(target, scenario).length;
        return jobsOf(scenario, done, done);
      });
      if (isLive(side)) await this.#run(target, side, jobs);
    }
  }

  async #run(target: number, on: Target, jobs: readonly Job[]): Promise<void> {
    if (jobs.length === 0) return;
    this.trials.push(
      ...(await runJobs(on, jobs, this.seeds, this.#progress)).map((result) => ({ ...result, target })),
    );
  }
}

const emptyTrial = (scenario: string): Omit<Trial, "target" | "outcome"> => ({
  scenario,
  trial: 0,
  observations: [],
  transcript: [],
  lastSteps: [],
});

function recordedTrials(recorded: readonly Trial[], id: string): Omit<Trial, "target">[] {
  const own = recorded.filter(({ scenario }) => scenario === id);
  return own.length > 0 ? own : [{ ...emptyTrial(id), outcome: "skipped", reason: "not in the recording" }];
}

function noteOn(scenario: Plan["scenarios"][number]): ScenarioNote {
  const { id, about, source, rules, featured, engineOnly, measures, charts, file } = scenario;
  const level = file === undefined ? undefined : rules[0]?.level;
  return {
    id,
    about,
    source,
    rules: rules.map((rule) => rule.id),
    level,
    featured,
    engineOnly,
    measures,
    charts,
    file,
  };
}

/** Runs the plan on every side, one after the other but for those that `inBackground` takes, and records what they do. */
export async function recordRun(
  plan: Plan,
  sides: Sides,
  progress?: Progress,
  inBackground?: InBackground,
): Promise<Run> {
  const startedAt = new Date();
  const recorder = new Recorder(sides, plan.seed, progress);
  const compared = plan.scenarios.filter(isCompared);
  await recorder.observe(compared, inBackground);
  for (let doubling = 0; doubling < MAX_DOUBLINGS; doubling++) await recorder.narrowIntervals(compared);
  await recorder.observeOnEngine(plan.scenarios.filter(({ engineOnly }) => engineOnly));
  const benchmarks = plan.scenarios.filter(isBenchmark);
  const measured = await measure(benchmarks, plan.workloads, sides, recorder.seeds, progress);
  return {
    format: RECORD_FORMAT,
    keyfall: VERSION,
    startedAt: startedAt.toISOString(),
    seconds: Math.round((Date.now() - startedAt.getTime()) / 1000),
    ...recorder.seeds,
    machine: thisMachine(),
    targets: sides.all.map(({ identity }) => identity),
    pairs: sides.pairs,
    scenarios: [...plan.scenarios.map(noteOn), ...measured.scenarios],
    level: plan.level,
    isWhole: plan.isWhole,
    leftOut: plan.leftOut,
    known: plan.known,
    knownFrom: plan.knownFrom,
    notices: [...recorder.notices, ...measured.notices],
    trials: [...recorder.trials, ...measured.trials],
    throughput: measured.throughput,
  };
}

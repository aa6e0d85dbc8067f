import type { Benchmark, Workload } from "../../core/benchmark.ts";
import { repeat } from "../../core/commands.ts";
import { messageOf, TargetDown } from "../../core/exit.ts";
import type { Progress } from "../../core/progress.ts";
import type { Scenario } from "../../core/scenario.ts";
import { ConnectionLost, type Target } from "../../core/target.ts";
import type { Run, ScenarioNote, Throughput, Trial } from "../record/format.ts";
import { playRounds } from "./rounds.ts";
import { isLive, type Sides } from "./sides.ts";
import { type Heat, playWorkloads, speedsOf } from "./throughput.ts";
import { runTrial, type Seeds } from "./trial.ts";

export type Measurements = Pick<Run, "scenarios" | "trials" | "throughput" | "notices">;

const WORKLOADS = "throughput/workloads";

const REPLAYED_REQUESTS = 20_000;

/** The workloads as a trial, which is too slow to be timed but can tell what makes a server break down. */
const asTrial = (workloads: readonly Workload[]): Scenario => ({
  id: WORKLOADS,
  rules: [],
  async run(redis) {
    for (const { needs, prepare, command } of workloads) {
      if (!needs.every((need) => redis.has(need))) return;
      await prepare(redis);
      await redis.sendAll(repeat(REPLAYED_REQUESTS, command));
    }
  },
});

class Timekeeper {
  readonly scenarios: ScenarioNote[] = [];
  readonly trials: Trial[] = [];
  readonly throughput: Throughput[] = [];
  readonly notices: string[] = [];
  readonly #targets = new Map<number, Target>();

  /** A side is timed in a process of its own, with nothing between it and the client. */
  async enter(position: number, side: Target): Promise<void> {
    const direct = await side.direct?.();
    if (side.direct && !direct)
      this.notices.push(
        `${side.identity.name} was timed behind Docker's port proxy, which adds to its cost.`,
      );
    this.#targets.set(position, direct ?? side.standalone ?? side);
  }

  /** Each round is a trial. */
  async play(benchmark: Benchmark, seeds: Seeds): Promise<void> {
    await playRounds(
      this.#targets,
      async (position, target, round) => {
        const scenario: Benchmark = { ...benchmark, run: (redis) => benchmark.play(redis, round) };
        const trial = await runTrial(target, scenario, round.index, seeds);
        this.trials.push({ ...trial, target: position });
        if (trial.outcome === "completed") return "played";
        return trial.outcome === "stalled" ? "stalled" : "out";
      },
      benchmark.pace === "idle",
    );
    for (const [position, { identity }] of this.#targets) {
      const own = this.trials.filter(
        ({ scenario, target }) => scenario === benchmark.id && target === position,
      );
      const failed = own.filter(({ outcome }) => outcome !== "completed" && outcome !== "skipped");
      // A round that the machine held up costs only its own reading.
      const last =
        failed.length === own.length ? failed.at(-1) : failed.find((it) => it.outcome !== "stalled");
      if (last) this.notices.push(`${benchmark.id} failed on ${identity.name}: ${last.reason}`);
    }
  }

  async race(workloads: readonly Workload[], pairs: Sides["pairs"], seeds: Seeds): Promise<void> {
    const failures: { position: number; target: Target; error: unknown }[] = [];
    const heats = new Map([...this.#targets.keys()].map((position): [number, Heat[]] => [position, []]));
    await playRounds(this.#targets, async (position, target, round) => {
      try {
        for await (const heat of playWorkloads(workloads, target, round)) heats.get(position)?.push(heat);
        return "played";
      } catch (error) {
        failures.push({ position, target, error });
        return "out";
      }
    });
    for (const { position, target, error } of failures) {
      const reason = `The throughput of ${target.identity.name} was not measured in full: ${messageOf(error)}`;
      this.notices.push(reason);
      if (!(error instanceof TargetDown || error instanceof ConnectionLost)) continue;
      const trial = { ...(await runTrial(target, asTrial(workloads), 0, seeds)), target: position };
      const isUnexplained = error instanceof TargetDown && !trial.breakdowns;
      this.trials.push(isUnexplained ? { ...trial, outcome: "died", reason } : trial);
      this.scenarios[0] = { id: WORKLOADS, rules: [], measures: {} };
    }
    for (const [pair, { oracle, subject }] of pairs.entries()) {
      const speeds = [oracle, subject].flatMap((target) =>
        speedsOf(heats.get(target) ?? []).map((speed) => ({ ...speed, target, pair })),
      );
      this.throughput.push(...speeds);
    }
  }
}

/** Has the live sides take turns at every benchmark, and then at the workloads. */
export async function measure(
  benchmarks: readonly Benchmark[],
  workloads: readonly Workload[],
  sides: Sides,
  seeds: Seeds,
  progress?: Progress,
): Promise<Measurements> {
  const timekeeper = new Timekeeper();
  const steps = benchmarks.length + Math.sign(workloads.length);
  if (steps === 0) return timekeeper;
  for (const [position, side] of sides.all.entries())
    if (isLive(side)) await timekeeper.enter(position, side);
  progress?.begin("benchmarks", steps);
  for (const benchmark of benchmarks) {
    await timekeeper.play(benchmark, seeds);
    progress?.step(benchmark.id);
  }
  if (workloads.length > 0) {
    await timekeeper.race(workloads, sides.pairs, seeds);
    progress?.step(WORKLOADS);
  }
  return timekeeper;
}

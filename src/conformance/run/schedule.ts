import pLimit from "p-limit";
import type { Progress } from "../../core/progress.ts";
import type { Pace, Scenario } from "../../core/scenario.ts";
import type { Target } from "../../core/target.ts";
import { TOO_FAR } from "./preconditions.ts";
import { runTrial, type Seeds, type TrialResult } from "./trial.ts";

export interface Job {
  readonly scenario: Scenario;
  readonly trial: number;
}

const AT_ONCE = { shared: 24, idle: 8 } as const;
const TRIES_IN_COMPANY = 2;
const TRIES_ALONE = 3;
/** After this many trials in a row found the server gone, the rest are not tried. */
const MAX_DEATHS_IN_A_ROW = 3;

/** The next `count` trials of a scenario that has had `done`. */
export const jobsOf = (scenario: Scenario, done = 0, count = scenario.trials ?? 1): Job[] =>
  Array.from({ length: count }, (_, index) => ({ scenario, trial: done + index }));

/** The other trials lengthen every round trip, so a server is too far away only if it still is without them. */
const isVoid = (result: TrialResult | undefined, isLastChance: boolean): boolean =>
  result?.outcome === "stalled" || (!isLastChance && result?.reason?.startsWith(TOO_FAR) === true);

/**
 * Runs trials on one target: those that mostly wait overlap, those that measure time run alone. Those begin once
 * `background`, the run's other work, is over.
 */
export async function runJobs(
  target: Target,
  jobs: readonly Job[],
  seeds: Seeds,
  progress?: Progress,
  background?: Promise<unknown>,
): Promise<TrialResult[]> {
  const results = new Map<Job, TrialResult>();
  const settledScenarios = new Set<Scenario>();
  let deathsInARow = 0;

  /** Repeats are decided by the trial's timestamps, never by what it observed. */
  async function attempt(job: Job, tries: number, isLastChance: boolean): Promise<void> {
    const isPointless = (): boolean =>
      deathsInARow >= MAX_DEATHS_IN_A_ROW || settledScenarios.has(job.scenario);
    for (let left = tries; left > 0 && !isPointless(); left--) {
      if (job.scenario.pace === "alone" || (isLastChance && results.has(job))) await background;
      const result = await runTrial(target, job.scenario, job.trial, seeds);
      results.set(job, result);
      if (result.outcome !== "skipped") deathsInARow = result.outcome === "died" ? deathsInARow + 1 : 0;
      if (result.outcome === "completed") break;
      // Further trials of a scenario that was skipped, or that broke the server, would only repeat it.
      if (!isVoid(result, isLastChance)) settledScenarios.add(job.scenario);
    }
    if (isLastChance || !isVoid(results.get(job), false)) progress?.step(job.scenario.id);
  }

  const paced = (pace: Pace): Job[] =>
    jobs.filter(({ scenario }) => (target.isParallel ? (scenario.pace ?? "shared") : "alone") === pace);
  progress?.begin(target.identity.name, jobs.length);
  const idle = pLimit(AT_ONCE.idle).map(paced("idle"), (job) => attempt(job, TRIES_ALONE, true));
  await pLimit(AT_ONCE.shared).map(paced("shared"), (job) => attempt(job, TRIES_IN_COMPANY, false));
  const stalled = paced("shared").filter((job) => isVoid(results.get(job), false));
  for (const job of stalled) await attempt(job, TRIES_ALONE, true);
  for (const job of paced("alone")) await attempt(job, TRIES_IN_COMPANY + TRIES_ALONE, true);
  await idle;
  return jobs.flatMap((job) => results.get(job) ?? []);
}

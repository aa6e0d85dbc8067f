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
const FIRST_TRIES = 2;
const LAST_TRIES = 3;
/** After this many trials in a row found the server gone, the rest are not tried. */
const MAX_DEATHS_IN_A_ROW = 3;

/** The next `count` trials of a scenario that has had `done`. */
export const jobsOf = (scenario: Scenario, done = 0, count = scenario.trials ?? 1): Job[] =>
  Array.from({ length: count }, (_, index) => ({ scenario, trial: done + index }));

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

  const paceOf = ({ scenario }: Job): Pace => (target.isParallel ? (scenario.pace ?? "shared") : "alone");

  /** The other trials lengthen every round trip, so a server is too far away only if it still is without them. */
  function isVoid(job: Job, isLastChance: boolean): boolean {
    const { outcome, reason = "" } = results.get(job) ?? {};
    const wasInCompany = paceOf(job) === "shared" && !isLastChance;
    return outcome === "stalled" || (wasInCompany && reason.startsWith(TOO_FAR));
  }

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
      if (!isVoid(job, isLastChance)) settledScenarios.add(job.scenario);
    }
    if (isLastChance || !isVoid(job, false)) progress?.step(job.scenario.id);
  }

  const paced = (pace: Pace): Job[] => jobs.filter((job) => paceOf(job) === pace);
  progress?.begin(target.identity.name, jobs.length);
  const idle = pLimit(AT_ONCE.idle).map(paced("idle"), (job) => attempt(job, LAST_TRIES, true));
  await pLimit(AT_ONCE.shared).map(paced("shared"), (job) => attempt(job, FIRST_TRIES, false));
  for (const job of paced("alone")) await attempt(job, FIRST_TRIES, false);
  // A busy spell voids tries that follow each other, so the last ones come later.
  const voided = [...paced("shared"), ...paced("alone")].filter((job) => isVoid(job, false));
  for (const job of voided) await attempt(job, LAST_TRIES, true);
  await idle;
  return jobs.flatMap((job) => results.get(job) ?? []);
}

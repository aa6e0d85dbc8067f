import seedrandom from "seedrandom";
import { messageOf, TargetDown, UsageError } from "../../core/exit.ts";
import type { Observation } from "../../core/observation.ts";
import type { Scenario } from "../../core/scenario.ts";
import { ConnectionLost, Lacking, type Target, Unsupported } from "../../core/target.ts";
import { withinLimit } from "../../servers/deadline.ts";
import type { Breakdown, Trial } from "../record/format.ts";
import { guardOf, type Verdict } from "./breakdowns/guard.ts";
import type { Tape } from "./breakdowns/tape.ts";
import { reasonOf } from "./breakdowns/withheld.ts";
import { checkServer, checkTarget } from "./preconditions.ts";
import { connectForTrial } from "./reopening.ts";
import { RecordingSession } from "./session.ts";
import { settle } from "./settle.ts";
import { type Survey, surveyOf } from "./survey.ts";
import { type CaseSoFar, Refused, Stalled, TrialLog, withheldIn } from "./trial-log.ts";

export interface Seeds {
  readonly seed: number;
  readonly drawSeed: number;
}

export type TrialResult = Omit<Trial, "target">;

const TRIAL_LIMIT_MS = 300_000;
const MOST_RETRIES = 12;
/** A hang takes far longer to find than a crash. */
const RETRIES_PER_HANG = 2;

type Ending = Pick<Trial, "outcome" | "reason" | "missing">;

function endingOf(error: unknown): Ending {
  const reason = messageOf(error);
  if (error instanceof Unsupported) return { outcome: "skipped", reason };
  if (error instanceof Lacking) return { outcome: "lacking", reason, missing: error.missing };
  if (error instanceof Stalled) return { outcome: "stalled", reason };
  if (error instanceof Refused) return { outcome: "refused", reason };
  if (error instanceof TargetDown) return { outcome: "died", reason };
  return {
    outcome: "broken",
    reason: error instanceof ConnectionLost ? reason : `the scenario failed: ${reason}`,
  };
}

/** A scenario that could not go on may have met something that the server lacks. */
async function lackBehind(soFar: CaseSoFar, survey: Survey): Promise<Error | undefined> {
  const { refusals, reliesOn } = soFar;
  const withheld = withheldIn(soFar);
  if (withheld) return new Unsupported(withheld);
  const missing = (await survey.explainer(refusals))(refusals);
  if (missing.length > 0) return new Lacking(...missing);
  const unmet = await survey.unmet(reliesOn);
  return unmet === undefined ? undefined : new Unsupported(unmet);
}

interface Try extends Verdict {
  readonly result: TrialResult;
}

async function tryOnce(
  target: Target,
  scenario: Scenario,
  trial: number,
  seeds: Seeds,
  onWithheld: (breakdown: Breakdown) => void,
): Promise<Try> {
  const guard = guardOf(target);
  const streamOf = (seed: number, use: string): seedrandom.PRNG =>
    seedrandom(`${seed}/${scenario.id}/${trial}/${use}`);
  const log = new TrialLog(target, scenario.rules, streamOf(seeds.drawSeed, "draws"), trial === 0);
  let ending: Ending = { outcome: "completed" };
  let failure: unknown;
  let refusal: UsageError | undefined;
  const end = (error: unknown): void => {
    if (error instanceof UsageError) refusal = error;
    failure = error;
    ending = endingOf(error);
  };

  let tape: Tape | undefined;
  try {
    await checkTarget(guard.spares, scenario, log);
    const seed = streamOf(seeds.seed, "engine").int32() >>> 0;
    tape = await guard.start(scenario.id, onWithheld, scenario.settings, seed);
    const { server } = tape;
    for (const [name, value] of Object.entries(scenario.settings ?? {}))
      log.transcript.startedWith(name, value);
    const connection = await connectForTrial(server, log);
    await checkServer(server, connection, scenario);
    const session = new RecordingSession(server, connection, log);
    await withinLimit(scenario.run(session), TRIAL_LIMIT_MS, "the scenario did not end");
  } catch (error) {
    end(error);
  }
  const verdict = tape ? await guard.stop(scenario.id, tape, failure) : {};
  if (verdict.failure) end(verdict.failure);
  else if (verdict.breakdown) end(new Unsupported(reasonOf(verdict.breakdown)));

  const survey = surveyOf(guard.spares);
  let observations: Observation[] = [];
  try {
    const mayBeLack = /refused|broken/.test(ending.outcome) && !(failure instanceof ConnectionLost);
    const lack = mayBeLack && (await lackBehind(log.case, survey));
    if (lack) end(lack);
    if (ending.outcome !== "died") observations = await settle(log.finalEntries(), survey);
  } catch (error) {
    end(error);
  }
  if (refusal) throw refusal;

  const lastSteps =
    ending.outcome === "completed" || ending.outcome === "skipped" ? [] : log.transcript.excerpt();
  const result = {
    scenario: scenario.id,
    trial,
    ...ending,
    observations,
    transcript: log.transcript.steps,
    lastSteps,
  };
  return { ...verdict, result };
}

/**
 * Runs a scenario on a fresh server. Whatever the server does, the result says so. After a crash or a hang the scenario
 * is tried again, without the calls that were found to cause it.
 */
export async function runTrial(
  target: Target,
  scenario: Scenario,
  trial: number,
  seeds: Seeds,
): Promise<TrialResult> {
  const met = new Set<Breakdown>();
  // A benchmark's round waits for the other servers' turns, and cannot be played twice.
  let retries = scenario.measures ? 0 : MOST_RETRIES;
  let unexplained: Breakdown | undefined;
  let result: TrialResult;
  for (;;) {
    const done = await tryOnce(target, scenario, trial, seeds, (breakdown) => met.add(breakdown));
    result = done.result;
    if (!done.breakdown) break;
    let { breakdown } = done;
    if (unexplained?.kind === breakdown.kind) {
      met.delete(unexplained);
      if (breakdown.scope === "once") breakdown = { ...breakdown, scope: "scenario" };
    }
    met.add(breakdown);
    if (result.outcome === "skipped") result = { ...result, reason: reasonOf(breakdown) };
    unexplained = breakdown.scope === "once" ? breakdown : undefined;
    retries -= breakdown.kind === "hang" ? RETRIES_PER_HANG : 1;
    if (retries < 0 || !(done.isAvoidable || unexplained)) break;
  }
  const breakdowns = [...met, ...(await guardOf(target).takeBreakdownsOfSpares())];
  return breakdowns.length > 0 ? { ...result, breakdowns } : result;
}

import seedrandom from "seedrandom";
import { messageOf, TargetDown, UsageError } from "../../core/exit.ts";
import type { Observation } from "../../core/observation.ts";
import type { Scenario } from "../../core/scenario.ts";
import { ConnectionLost, Lacking, type Server, type Target, Unsupported } from "../../core/target.ts";
import { withinLimit } from "../../servers/deadline.ts";
import type { Trial } from "../record/format.ts";
import { checkServer, checkTarget } from "./preconditions.ts";
import { connectForTrial } from "./reopening.ts";
import { RecordingSession } from "./session.ts";
import { settle } from "./settle.ts";
import { type Survey, surveyOf } from "./survey.ts";
import { type CaseSoFar, Refused, Stalled, TrialLog } from "./trial-log.ts";

export interface Seeds {
  readonly seed: number;
  readonly drawSeed: number;
}

export type TrialResult = Omit<Trial, "target">;

const TRIAL_LIMIT_MS = 300_000;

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
async function lackBehind({ refusals, reliesOn }: CaseSoFar, survey: Survey): Promise<Error | undefined> {
  const missing = (await survey.explainer(refusals))(refusals);
  if (missing.length > 0) return new Lacking(...missing);
  const unmet = await survey.unmet(reliesOn);
  return unmet === undefined ? undefined : new Unsupported(unmet);
}

/** Runs a scenario once on a fresh server. Whatever the server does, the result says so. */
export async function runTrial(
  target: Target,
  scenario: Scenario,
  trial: number,
  seeds: Seeds,
): Promise<TrialResult> {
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

  let server: Server | undefined;
  try {
    await checkTarget(target, scenario, log);
    server = await target.start(scenario.settings, streamOf(seeds.seed, "engine").int32() >>> 0);
    for (const [name, value] of Object.entries(scenario.settings ?? {}))
      log.transcript.startedWith(name, value);
    const connection = await connectForTrial(server, log);
    await checkServer(server, connection, scenario);
    const session = new RecordingSession(server, connection, log);
    await withinLimit(scenario.run(session), TRIAL_LIMIT_MS, "the scenario did not end");
  } catch (error) {
    end(error);
  }
  await server?.stop().catch(end);

  const survey = surveyOf(target);
  let observations: Observation[] = [];
  try {
    const mayBeLack = /refused|broken/.test(ending.outcome) && !(failure instanceof ConnectionLost);
    const lack = mayBeLack && (await lackBehind(log.case, survey));
    if (lack) end(lack);
    if (ending.outcome !== "died") observations = await settle([...log.entries.values()], survey);
  } catch (error) {
    end(error);
  }
  if (refusal) throw refusal;

  const lastSteps =
    ending.outcome === "completed" || ending.outcome === "skipped" ? [] : log.transcript.excerpt();
  return {
    scenario: scenario.id,
    trial,
    ...ending,
    observations,
    transcript: log.transcript.steps,
    lastSteps,
  };
}

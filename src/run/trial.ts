import seedrandom from "seedrandom";
import { messageOf, TargetDown, UsageError } from "../core/exit.ts";
import type { Scenario } from "../core/scenario.ts";
import { ConnectionLost, Lacking, type Server, type Target, Unsupported } from "../core/target.ts";
import type { Outcome, Trial } from "../record/format.ts";
import { withinLimit } from "../targets/deadline.ts";
import { checkServer, checkTarget } from "./preconditions.ts";
import { connectForTrial } from "./reopening.ts";
import { RecordingSession } from "./session.ts";
import { Refused, Stalled, TrialLog } from "./trial-log.ts";

export interface Seeds {
  readonly seed: number;
  readonly drawSeed: number;
}

export type TrialResult = Omit<Trial, "target">;

const TRIAL_LIMIT_MS = 300_000;

function endingOf(error: unknown): { outcome: Outcome; reason: string } {
  const reason = messageOf(error);
  if (error instanceof Unsupported) return { outcome: "skipped", reason };
  if (error instanceof Lacking) return { outcome: "lacking", reason };
  if (error instanceof Stalled) return { outcome: "stalled", reason };
  if (error instanceof Refused) return { outcome: "refused", reason };
  if (error instanceof TargetDown) return { outcome: "died", reason };
  return {
    outcome: "broken",
    reason: error instanceof ConnectionLost ? reason : `the scenario failed: ${reason}`,
  };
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
  const log = new TrialLog(target.lacks, streamOf(seeds.drawSeed, "draws"), trial === 0);
  let ending: { outcome: Outcome; reason?: string } = { outcome: "completed" };
  let refusal: UsageError | undefined;
  const end = (error: unknown): void => {
    if (error instanceof UsageError) refusal = error;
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
  if (refusal) throw refusal;

  const lastSteps =
    ending.outcome === "completed" || ending.outcome === "skipped" ? [] : log.transcript.excerpt();
  const observations = [...log.observations.values()];
  return {
    scenario: scenario.id,
    trial,
    ...ending,
    observations,
    transcript: log.transcript.steps,
    lastSteps,
  };
}

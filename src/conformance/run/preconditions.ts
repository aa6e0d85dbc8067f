import { lackForStart, lackText } from "../../core/capabilities.ts";
import type { Scenario } from "../../core/scenario.ts";
import type { Command } from "../../core/session.ts";
import { type Connection, Lacking, type Server, type Target, Unsupported } from "../../core/target.ts";
import { commandText } from "../../core/transcript-text.ts";
import { surveyOf } from "./survey.ts";
import type { TrialLog } from "./trial-log.ts";

/** A busy machine lengthens some round trips. Distance lengthens all. */
const MOST_PINGS = 50;

export const TOO_FAR = "it is too far away";

async function sendProbes(target: Target, probes: readonly Command[], log: TrialLog): Promise<void> {
  const survey = surveyOf(target);
  const refusal = await survey.firstRefusal(probes);
  if (!refusal) return;
  const [probe, error] = refusal;
  log.transcript.sent("", probe)({ error });
  const missing = (await survey.explainer([refusal]))([refusal]);
  throw new Lacking(...(missing.length > 0 ? missing : [commandText(probe)]));
}

/** Throws if the target lacks something that the scenario needs or is about, or that each of its rules needs. */
export async function checkTarget(
  target: Target,
  { needs, probes, rules, settings }: Scenario,
  log: TrialLog,
): Promise<void> {
  const survey = surveyOf(target);
  const unsettable = lackForStart(target.lacks, settings);
  const unmet = unsettable ? lackText(unsettable, target) : await survey.unmet(needs);
  if (unmet) throw new Unsupported(unmet);
  const reasons: (string | undefined)[] = [];
  for (const rule of rules) reasons.push(await survey.unmet(rule.needs));
  if (reasons[0] && reasons.every(Boolean)) throw new Unsupported(reasons[0]);
  if (probes) await sendProbes(target, probes, log);
}

async function isWithin(limitMs: number, server: Server, connection: Connection): Promise<boolean> {
  for (let ping = 0; ping < MOST_PINGS; ping++) {
    const startMs = server.clock();
    await connection.call(["PING"]);
    if (server.clock() - startMs <= limitMs) return true;
  }
  return false;
}

/** Throws if the server's settings or its distance would pass for a difference in behaviour. */
export async function checkServer(server: Server, connection: Connection, scenario: Scenario): Promise<void> {
  const { oddSettings = {} } = server;
  const odd = scenario.assumes?.find((setting) => setting in oddSettings);
  if (odd) throw new Unsupported(`its ${odd} is ${oddSettings[odd]}, and keyfall cannot change that`);
  const limitMs = scenario.maxRoundTripMs;
  if (limitMs !== undefined && !(await isWithin(limitMs, server, connection)))
    throw new Unsupported(`${TOO_FAR}: a round trip takes over ${limitMs} ms`);
}

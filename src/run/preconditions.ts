import { lackForSetting, lackText } from "../core/capabilities.ts";
import { isErrorReply } from "../core/observation.ts";
import type { Scenario } from "../core/scenario.ts";
import type { Command } from "../core/session.ts";
import { type Connection, Lacking, type Server, type Target, Unsupported } from "../core/target.ts";
import { commandText } from "../core/transcript-text.ts";
import type { TrialLog } from "./trial-log.ts";

/** A busy machine lengthens some round trips. Distance lengthens all. */
const MOST_PINGS = 50;

/** On a server of their own, since a probe may write a key or change a setting. */
async function sendProbes(target: Target, probes: readonly Command[], log: TrialLog): Promise<void> {
  const server = await target.start();
  try {
    const connection = await server.connect();
    for (const probe of probes) {
      const reply = await connection.call(probe);
      if (!isErrorReply(reply)) continue;
      log.transcript.sent("", probe)(reply);
      throw new Lacking(`it refuses ${commandText(probe)}`);
    }
  } finally {
    await server.stop();
  }
}

/** Throws if the target lacks something that the scenario needs or is about. */
export async function checkTarget(
  target: Target,
  { needs, probes, settings = {} }: Scenario,
  log: TrialLog,
): Promise<void> {
  const unmet =
    needs?.find((need) => target.lacks.includes(need)) ??
    Object.keys(settings)
      .map((name) => lackForSetting(target.lacks, name))
      .find((lack) => lack && lack !== "config");
  if (unmet) throw new Unsupported(lackText(unmet));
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
    throw new Unsupported(`it is too far away: a round trip takes over ${limitMs} ms`);
}

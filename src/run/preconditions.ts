import { lackForSetting, lackText } from "../core/capabilities.ts";
import { isErrorReply, type Reply } from "../core/observation.ts";
import type { Scenario } from "../core/scenario.ts";
import type { Command } from "../core/session.ts";
import { type Connection, Lacking, type Server, type Target, Unsupported } from "../core/target.ts";
import { commandText } from "../core/transcript-text.ts";
import type { TrialLog } from "./trial-log.ts";

/** A busy machine lengthens some round trips. Distance lengthens all. */
const MOST_PINGS = 50;

type Refusal = readonly [probe: Command, reply: Reply];

/** On a server of their own, since a probe may write a key or change a setting. */
async function firstRefusal(target: Target, probes: readonly Command[]): Promise<Refusal | undefined> {
  const server = await target.start();
  try {
    const connection = await server.connect();
    for (const probe of probes) {
      const reply = await connection.call(probe);
      if (isErrorReply(reply)) return [probe, reply];
    }
    return undefined;
  } finally {
    await server.stop();
  }
}

/** Many scenarios have the same probes, and each answer costs a server. */
const answers = new WeakMap<Target, Map<string, Promise<Refusal | undefined>>>();

async function sendProbes(target: Target, probes: readonly Command[], log: TrialLog): Promise<void> {
  const own = answers.get(target) ?? new Map<string, Promise<Refusal | undefined>>();
  const key = JSON.stringify(probes.map((probe) => probe.map(String)));
  const answer = own.get(key) ?? firstRefusal(target, probes);
  answers.set(target, own.set(key, answer));
  const refusal = await answer;
  if (!refusal) return;
  log.transcript.sent("", refusal[0])(refusal[1]);
  throw new Lacking(`it refuses ${commandText(refusal[0])}`);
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

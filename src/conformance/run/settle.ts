import type { Observation } from "../../core/observation.ts";
import { type Bearing, type Rule, rulesIn } from "../../core/rule.ts";
import { commandText } from "../../core/transcript-text.ts";
import type { Survey } from "./survey.ts";
import { type CaseSoFar, type Entry, withheldIn } from "./trial-log.ts";

const idsOf = (named?: Readonly<Record<string, Rule>>): Record<string, string> | undefined =>
  named && Object.fromEntries(Object.entries(named).map(([field, { id }]) => [field, id]));

async function unmetRules(
  bearing: Bearing,
  { reliesOn }: CaseSoFar,
  survey: Survey,
): Promise<Observation["unmet"]> {
  const unmet: [id: string, reason: string][] = [];
  for (const { id, level, needs = [], demands } of rulesIn(bearing)) {
    // A node of a cluster lays its keys out by slot.
    const layout = level === "internals" ? ["unclustered" as const] : [];
    const reason = await survey.unmet([...needs, ...layout, ...reliesOn.filter((need) => need !== demands)]);
    if (reason) unmet.push([id, reason]);
  }
  return unmet.length > 0 ? Object.fromEntries(unmet) : undefined;
}

/** A trial's observations as they are stored: each with its rules, and with what the server lacked for it. */
export async function settle(entries: readonly Entry[], survey: Survey): Promise<Observation[]> {
  const explain = await survey.explainer(
    entries.flatMap(({ bearing, before }) => (bearing && !withheldIn(before) ? before.refusals : [])),
  );
  const observations: Observation[] = [];
  for (const { observation, bearing, before } of entries) {
    if (!bearing) {
      observations.push(observation);
      continue;
    }
    const withheld = withheldIn(before);
    const missing = withheld ? [] : explain(before.refusals);
    const [refusal] = withheld || missing.length > 0 ? [] : before.refusedSetUp;
    const settled: Observation = {
      ...observation,
      ...bearing,
      rule: bearing.rule.id,
      fields: idsOf(bearing.fields),
      effects: idsOf(bearing.effects),
      missing: missing.length > 0 ? missing : undefined,
      refused: refusal && `${commandText(refusal[0])} gave (error) ${refusal[1]}`,
      unmet: withheld
        ? Object.fromEntries(rulesIn(bearing).map(({ id }) => [id, withheld]))
        : await unmetRules(bearing, before, survey),
    };
    observations.push(JSON.parse(JSON.stringify(settled)));
  }
  return observations;
}

import { groupBy } from "../../core/group-by.ts";
import { type KnownEntry, type Trial, WHOLE_SCENARIO } from "./format.ts";

/** keyfall 0.1 recorded this where later releases send a probe before the trial. */
const FIELDS_PROBE = "has deadlines on hash fields";

/** Experiments that keyfall 0.1 made in another way. A trial without `since` is of those, and these observations meant something else. */
const REDONE: Readonly<Record<string, { readonly since: string; readonly changed: RegExp }>> = {
  "expiry-storm/wide-jitter-memory-full": {
    since: "application's p99 latency, ms",
    changed: /^(nine in ten|more keys expired)/,
  },
  "lfu/decay": { since: "the first counter, read again at lfu-decay-time 2", changed: /^the same at/ },
};

function withoutRedone(trial: Trial): Trial {
  const redone = REDONE[trial.scenario];
  if (!redone || trial.observations.some(({ name }) => name === redone.since)) return trial;
  return { ...trial, observations: trial.observations.filter(({ name }) => !redone.changed.test(name)) };
}

function withProbe(trial: Trial): Trial {
  const probe = trial.observations.find(({ name }) => name === FIELDS_PROBE);
  if (!probe) return withoutRedone(trial);
  const observations = trial.observations.filter((observation) => observation !== probe);
  if (probe.value) return { ...trial, observations };
  return {
    ...trial,
    observations,
    outcome: "lacking",
    reason: "it needs HTTL",
    missing: ["HTTL"],
    lastSteps: probe.steps,
  };
}

/** Up to keyfall 0.2 a table's expired keys were part of its `-effects` scenario. */
const movedTo = (scenario: string, observation: string): string =>
  /, on expired |PXAT 1000.*, on /.test(observation)
    ? scenario.replace(/^(ttl-commands\/.*)-effects$/, "$1-held")
    : scenario;

/** A trial of an earlier release as this one would have recorded it, to stand beside a live server's. */
export function currentTrials(stored: Trial): Trial[] {
  const trial = withProbe(stored);
  const parts = groupBy(trial.observations, ({ name }) => movedTo(trial.scenario, name));
  return parts.size > 1
    ? [...parts].map(([scenario, observations]) => ({ ...trial, scenario, observations }))
    : [trial];
}

export function currentEntry(entry: KnownEntry): KnownEntry {
  if (!("scenario" in entry)) return "rule" in entry ? { ...entry, isFormer: true } : entry;
  const observation = entry.observation === FIELDS_PROBE ? WHOLE_SCENARIO : entry.observation;
  return { ...entry, scenario: movedTo(entry.scenario, observation), observation };
}

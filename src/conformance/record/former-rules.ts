/**
 * Up to format 3 a record named no rules. The table beside this file has them for every observation that those
 * releases made. It is about the past, so it does not follow later changes to the suites.
 */
import { unknownName } from "../../core/features.ts";
import type { Observation, Step } from "../../core/observation.ts";
import type { Bearing } from "../../core/rule.ts";
import type { Run, ScenarioNote, Trial } from "./format.ts";
import table from "./former-rules.json" with { type: "json" };

/** Observations that bear on the rules alike. */
interface Group extends Omit<Bearing<string>, "control"> {
  readonly names: readonly string[];
  /** The rule that keyfall 0.4 gave them, if that was another. */
  readonly was?: string;
  /** The control's name is theirs, with the first text at its end replaced by the second. */
  readonly control?: readonly string[];
  /** They were set-up, and are no longer made. */
  readonly isRetired?: boolean;
}

const SCENARIOS = new Map(
  Object.entries(table.scenarios as Record<string, unknown> as Record<string, readonly Group[]>).map(
    ([id, groups]) => [
      id,
      { groups, byName: new Map(groups.flatMap((group) => group.names.map((name) => [name, group]))) },
    ],
  ),
);

/** These rest on a behaviour that earlier releases did not test a server for. */
const NEEDY: readonly string[] = table.needy;

const groupOf = (scenario: string, observation: string): Group | undefined =>
  SCENARIOS.get(scenario)?.byName.get(observation);

export function formerRuleOf(scenario: string, observation: string): string | undefined {
  const group =
    groupOf(scenario, observation) ??
    (observation.startsWith("(") ? SCENARIOS.get(scenario)?.groups[0] : undefined);
  return group?.was ?? group?.rule;
}

export const isRetired = (scenario: string, observation: string): boolean =>
  groupOf(scenario, observation)?.isRetired === true;

const isOwn = ({ id, file }: ScenarioNote): boolean => file !== undefined || !SCENARIOS.has(id);

function bearingOf(note: ScenarioNote, name: string, isRedis: boolean): Bearing<string> {
  if (isOwn(note)) return { rule: note.id };
  const group = groupOf(note.id, name);
  if (!group) return { rule: SCENARIOS.get(note.id)?.groups[0]?.rule ?? note.id, isWeak: true };
  const { rule, isWeak, fields, effects, control: [ending = "", replacement] = [] } = group;
  return {
    rule,
    isWeak: isWeak || (!isRedis && NEEDY.includes(rule)) || undefined,
    fields,
    effects,
    control: replacement === undefined ? undefined : name.slice(0, name.length - ending.length) + replacement,
    topic: /^[A-Z]{3,}\b/.exec(name)?.[0],
  };
}

function unknownIn(transcript: readonly Step[], positions: readonly number[]): string[] {
  return positions.flatMap((position) => {
    const [command = "", reply = ""] = transcript[position] ?? [];
    const words = command.replace(/^[a-z][a-z\d ]*> /, "").split(" ");
    return (reply.startsWith("(error)") && unknownName(words, reply)) || [];
  });
}

function trialWithRules(trial: Trial, note: ScenarioNote | undefined, isRedis: boolean): Trial {
  const observations = trial.observations.map((observation): Observation => {
    if (!note || observation.check.kind === "evidence") return observation;
    const missing = unknownIn(trial.transcript, observation.steps);
    return {
      ...observation,
      ...bearingOf(note, observation.name, isRedis),
      missing: missing.length > 0 ? missing : undefined,
    };
  });
  const unknown = unknownIn(trial.transcript, trial.lastSteps).slice(-1);
  if (trial.outcome !== "lacking" && (trial.outcome !== "refused" || unknown.length === 0))
    return { ...trial, observations };
  const missing = unknown.length > 0 ? unknown : [trial.reason?.replace(/^it refuses /, "") ?? ""];
  return { ...trial, observations, outcome: "lacking", reason: `it needs ${missing[0]}`, missing };
}

function noteWithRules(note: ScenarioNote): ScenarioNote {
  if (note.engineOnly || note.measures) return note;
  const groups = SCENARIOS.get(note.id)?.groups.filter((group) => !group.isRetired) ?? [];
  const named = groups.flatMap(({ rule, fields = {}, effects = {} }) => [
    rule,
    ...Object.values({ ...fields, ...effects }),
  ]);
  return { ...note, rules: isOwn(note) ? [note.id] : [...new Set(named)] };
}

/** A run of format 1, 2 or 3 with the rules of its observations. */
export function withRules(run: Run): Run {
  const notes = new Map(run.scenarios.map((note) => [note.id, note]));
  const isRedis = run.targets.map(
    ({ source, recordedSource = source }) => !/url|module/.test(recordedSource),
  );
  return {
    ...run,
    scenarios: run.scenarios.map(noteWithRules),
    trials: run.trials.map((trial) =>
      trialWithRules(trial, notes.get(trial.scenario), isRedis[trial.target] === true),
    ),
  };
}

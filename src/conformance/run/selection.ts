import { UsageError } from "../../core/exit.ts";
import { isWithin, type Level } from "../../core/rule.ts";
import { isCompared, type Scenario } from "../../core/scenario.ts";
import type { Suite } from "../../core/suite.ts";
import { suiteOf } from "../judge/comparisons.ts";
import type { Known } from "../record/format.ts";
import { loadScenarios } from "./own-scenarios.ts";
import type { Plan } from "./run.ts";

export interface Selection {
  readonly suites: readonly string[];
  /** Ids, or paths of the user's own files. */
  readonly scenarios: readonly string[];
  readonly level?: Level;
}

const SCENARIO_FILE = /\.[cm]?[jt]s$/;

function suiteNamed(all: readonly Suite[], name: string): Suite {
  const suite = all.find((it) => it.name === name);
  if (!suite)
    throw new UsageError(`unknown suite ${name}. Choose from: ${all.map((it) => it.name).join(", ")}`);
  return suite;
}

const successorsOf = (all: readonly Suite[], id: string): Scenario[] =>
  all.flatMap(({ scenarios }) => scenarios).filter(({ replaces }) => replaces?.includes(id));

/** The scenario with this id, or those that have taken its place. */
function scenariosNamed(all: readonly Suite[], id: string): Scenario[] {
  const { scenarios } = suiteNamed(all, suiteOf(id));
  const scenario = scenarios.find((it) => it.id === id);
  const found = scenario ? [scenario] : successorsOf(all, id);
  if (found.length === 0)
    throw new UsageError(`unknown scenario ${id}. Choose from: ${scenarios.map((it) => it.id).join(", ")}`);
  return found;
}

/** What to run, and the known divergences that it can confirm or show to be stale. Nothing selected means everything. */
export async function select(
  all: readonly Suite[],
  selection: Selection,
  { known, knownFrom }: Known,
): Promise<Omit<Plan, "seed">> {
  const isEverything = selection.suites.length + selection.scenarios.length === 0;
  const suites = isEverything ? all : [...new Set(selection.suites)].map((name) => suiteNamed(all, name));
  const chosen = new Set<Plan["scenarios"][number]>(suites.flatMap(({ scenarios }) => scenarios));
  for (const given of new Set(selection.scenarios)) {
    for (const scenario of SCENARIO_FILE.test(given)
      ? await loadScenarios(given)
      : scenariosNamed(all, given))
      chosen.add(scenario);
  }

  const ids = new Set<string>();
  for (const { id } of chosen) {
    if (ids.has(id)) throw new UsageError(`two scenarios have the id ${id}`);
    ids.add(id);
  }
  const { level = "internals" } = selection;
  const isEveryLevel = level === "internals";
  const scenarios = [...chosen].filter(
    (scenario) =>
      isEveryLevel || (isCompared(scenario) && scenario.rules.some((rule) => isWithin(rule.level, level))),
  );
  if (scenarios.length === 0)
    throw new UsageError(`none of these scenarios has a rule down to the level ${level}`);
  const isAtStake = (id: string): boolean =>
    scenarios.some((it) => it.id === id) ||
    (isEveryLevel && suites.some(({ name }) => name === suiteOf(id)) && successorsOf(all, id).length === 0);
  const others = all.flatMap((suite) => suite.scenarios).filter((scenario) => !chosen.has(scenario));
  return {
    scenarios,
    workloads: isEveryLevel ? suites.flatMap(({ workloads = [] }) => workloads) : [],
    level: selection.level,
    isWhole: isEverything,
    leftOut: [...new Set(others.flatMap(({ rules }) => rules.map(({ id }) => id)))],
    known: known.filter((entry) => !("scenario" in entry) || isAtStake(entry.scenario)),
    knownFrom,
  };
}

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { z } from "zod";
import { messageOf, UsageError } from "../core/exit.ts";
import { isWithin, LEVELS, type Level, type Rule } from "../core/rule.ts";
import { isCompared, NEEDS, type Need, type Scenario } from "../core/scenario.ts";
import type { Suite } from "../core/suite.ts";
import { suiteOf } from "../judge/comparisons.ts";
import { ScenarioRules } from "../judge/rulebook.ts";
import type { KnownDivergence } from "../record/format.ts";
import { firstIssue } from "../record/schema.ts";
import type { Plan } from "./run.ts";

export interface Selection {
  readonly suites: readonly string[];
  /** Ids, or paths of the user's own files. */
  readonly scenarios: readonly string[];
  readonly level?: Level;
}

const SCENARIO_FILE = /\.[cm]?[jt]s$/;
const MAX_TRIALS = 1000;

const scenarioShape = z.looseObject({
  id: z.string().regex(/^[^/]+\/.+$/, "must be suite/name"),
  level: z.enum(LEVELS).optional(),
  featured: z.array(z.string()).optional(),
  needs: z.array(z.enum(Object.keys(NEEDS) as Need[])).optional(),
  probes: z.array(z.tuple([z.string()], z.unknown())).optional(),
  assumes: z.array(z.string()).optional(),
  maxRoundTripMs: z.number().positive().optional(),
  trials: z.int().min(1).max(MAX_TRIALS).optional(),
  pace: z.enum(["alone", "shared", "idle"]).optional(),
  run: z.custom((run) => typeof run === "function", "must be a function"),
});

async function loadScenarios(file: string): Promise<Plan["scenarios"]> {
  if (!existsSync(file)) throw new UsageError(`there is no scenario file ${file}`);
  const { tsImport } = await import("tsx/esm/api");
  const loaded = await tsImport(pathToFileURL(resolve(file)).href, import.meta.url).catch(
    (error: unknown) => {
      throw new UsageError(`cannot load ${file}: ${messageOf(error)}`);
    },
  );
  // In a CommonJS project the default export arrives wrapped once more.
  const exported: Scenario[] = [loaded.default?.default ?? loaded.default].flat();
  return exported.map((scenario) => {
    const { error } = scenarioShape.safeParse(scenario);
    if (error) throw new UsageError(`the default export of ${file} is not a scenario: ${firstIssue(error)}`);
    return { ...scenario, file };
  });
}

function suiteNamed(all: readonly Suite[], name: string): Suite {
  const suite = all.find((it) => it.name === name);
  if (!suite)
    throw new UsageError(`unknown suite ${name}. Choose from: ${all.map((it) => it.name).join(", ")}`);
  return suite;
}

function scenarioNamed(all: readonly Suite[], id: string): Scenario {
  const { scenarios } = suiteNamed(all, suiteOf(id));
  const scenario = scenarios.find((it) => it.id === id);
  if (!scenario)
    throw new UsageError(`unknown scenario ${id}. Choose from: ${scenarios.map((it) => it.id).join(", ")}`);
  return scenario;
}

/** What to run, and the known divergences that it can confirm or show to be stale. Nothing selected means everything. */
export async function select(
  all: readonly Suite[],
  rules: readonly Rule[],
  selection: Selection,
  known: readonly KnownDivergence[],
): Promise<Omit<Plan, "seed">> {
  const isEverything = selection.suites.length + selection.scenarios.length === 0;
  const suites = isEverything ? all : [...new Set(selection.suites)].map((name) => suiteNamed(all, name));
  const chosen = new Set<Plan["scenarios"][number]>(suites.flatMap(({ scenarios }) => scenarios));
  for (const given of new Set(selection.scenarios)) {
    for (const scenario of SCENARIO_FILE.test(given)
      ? await loadScenarios(given)
      : [scenarioNamed(all, given)])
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
      isEveryLevel ||
      (isCompared(scenario) && isWithin(new ScenarioRules(rules, scenario).worst.level, level)),
  );
  if (scenarios.length === 0)
    throw new UsageError(`none of these scenarios has a rule down to the level ${level}`);
  const isAtStake = (id: string): boolean =>
    scenarios.some((it) => it.id === id) || (isEveryLevel && suites.some(({ name }) => name === suiteOf(id)));
  return {
    scenarios,
    workloads: isEveryLevel ? suites.flatMap(({ workloads = [] }) => workloads) : [],
    level: selection.level,
    isWhole: isEverything,
    known: known.filter((entry) => "rule" in entry || isAtStake(entry.scenario)),
  };
}

import { groupBy } from "../../core/group-by.ts";
import type { Observation } from "../../core/observation.ts";
import type { Trial } from "../record/format.ts";

/** One target's trials of one scenario, or the like before they belong to a run. */
export type Trials = readonly Omit<Trial, "target">[];

export const trialsOf = (all: readonly Trial[], target: number, scenario: string): Trial[] =>
  all.filter((trial) => trial.target === target && trial.scenario === scenario);

export const completed = (trials: Trials): Trials => trials.filter(({ outcome }) => outcome === "completed");

/** Each observation's occurrences over the trials, by name. */
export const byName = (trials: Trials): Map<string, Observation[]> =>
  groupBy(
    trials.flatMap(({ observations }) => observations),
    ({ name }) => name,
  );

import type { Scenario } from "../../core/scenario.ts";

/** A finding, in one of the scenarios that show it. */
export interface Sighting {
  readonly scenario: string;
  readonly rule: string;
  readonly title: string;
}

export interface Outcome {
  /** Worst first. */
  readonly sightings: readonly Sighting[];
  /** The scenarios that ended in an error or stayed inconclusive. */
  readonly undecided: readonly string[];
}

/** The ways to compare one faulty build with the unplanted one. */
export interface Comparer {
  withRecording(scenarios: readonly Scenario[]): Promise<Outcome>;
  withLiveOracle(scenario: Scenario): Promise<Outcome>;
  /** Whether the unplanted build had a finding against itself there. */
  isUnsteady(scenario: string): boolean;
}

export interface Verdict {
  readonly caughtBy?: Sighting;
  /** For a survivor: what came near a catch. */
  readonly doubts: readonly string[];
}

/** A rare fault does not show in every run. */
const MOST_RERUNS = 3;

/** Runs a suspect scenario again, until it has broken one rule twice. */
async function confirm(scenario: Scenario, first: Outcome, comparer: Comparer): Promise<Verdict> {
  const seen = first.sightings.filter((it) => it.scenario === scenario.id);
  for (let rerun = 0; rerun < MOST_RERUNS; rerun++) {
    const { sightings, undecided } = await comparer.withLiveOracle(scenario);
    const caughtBy = sightings.find(({ rule }) => seen.some((it) => it.rule === rule));
    if (caughtBy) return { caughtBy, doubts: [] };
    seen.push(...sightings);
    if (seen.length === 0) return { doubts: undecided.map((id) => `${id} was undecided`) };
  }
  return { doubts: [`a finding in ${scenario.id} did not come again`] };
}

/** Goes through the stages, and stops at the first finding that holds. */
export async function hunt(stages: readonly (readonly Scenario[])[], comparer: Comparer): Promise<Verdict> {
  const doubts: string[] = [];
  for (const stage of stages) {
    const outcome = await comparer.withRecording(stage);
    // A recording cannot add the trials that would decide a distribution, so the undecided are suspects too.
    const suspects = new Set([...outcome.sightings.map(({ scenario }) => scenario), ...outcome.undecided]);
    for (const scenario of [...suspects].flatMap((id) => stage.filter((it) => it.id === id))) {
      if (comparer.isUnsteady(scenario.id)) {
        doubts.push(`${scenario.id} also accuses the unplanted build`);
        continue;
      }
      const verdict = await confirm(scenario, outcome, comparer);
      if (verdict.caughtBy) return verdict;
      doubts.push(...verdict.doubts);
    }
  }
  return { doubts };
}

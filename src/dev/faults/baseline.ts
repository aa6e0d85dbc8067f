import { RULES } from "../../../suites/rules/index.ts";
import { judge } from "../../conformance/judge/judge.ts";
import type { Run } from "../../conformance/record/format.ts";
import { recordingOf } from "../../conformance/record/recording.ts";
import { recordRun } from "../../conformance/run/run.ts";
import type { Side } from "../../conformance/run/sides.ts";
import { GENERAL_RULES } from "../../core/rule.ts";
import type { Scenario } from "../../core/scenario.ts";
import type { Target } from "../../core/target.ts";
import type { Comparer, Outcome, Sighting } from "./hunt.ts";

function outcomeOf(run: Run): Outcome {
  const { findings, comparisons } = judge([run], [], RULES);
  const undecided = comparisons.filter(
    ({ status, breakdown }) => status === "error" || status === "inconclusive" || breakdown,
  );
  // A crash or a hang does not show that the suites see the fault itself.
  const catches = findings.filter(({ rule }) => rule.id !== GENERAL_RULES.keepsAnswering.id);
  return {
    sightings: catches.flatMap(({ rule, summary, rows }) =>
      [...new Set(rows.map(({ scenario }) => scenario))].map((scenario) => ({
        scenario,
        rule: rule.id,
        title: summary,
      })),
    ),
    undecided: [...new Set(undecided.map(({ scenario }) => scenario))],
  };
}

/** The unplanted build. A scenario is run on it against itself when a fault first needs it, and that is the recording. */
export class Baseline {
  /** What the unplanted build was accused of. */
  readonly falseFindings: Sighting[] = [];
  readonly #recorded = new Set<Scenario>();
  readonly #runs: Run[] = [];
  readonly #unplanted: Target;
  readonly #seed: number;

  constructor(unplanted: Target, seed: number) {
    this.#unplanted = unplanted;
    this.#seed = seed;
  }

  get checkedScenarios(): number {
    return this.#recorded.size;
  }

  comparerFor(subject: Target): Comparer {
    return {
      withRecording: async (scenarios) => {
        await this.#record(scenarios.filter((scenario) => !this.#recorded.has(scenario)));
        const recording = recordingOf(this.#runs, this.#unplanted.identity.spec, undefined);
        return outcomeOf(await this.#run(scenarios, recording, subject));
      },
      withLiveOracle: async (scenario) => outcomeOf(await this.#run([scenario], this.#unplanted, subject)),
      isUnsteady: (id) => this.falseFindings.some(({ scenario }) => scenario === id),
    };
  }

  async #record(scenarios: readonly Scenario[]): Promise<void> {
    if (scenarios.length === 0) return;
    const twin = { ...this.#unplanted, identity: { ...this.#unplanted.identity, name: "unplanted" } };
    const run = await this.#run(scenarios, this.#unplanted, twin);
    this.#runs.push(run);
    this.falseFindings.push(...outcomeOf(run).sightings);
    for (const scenario of scenarios) this.#recorded.add(scenario);
  }

  #run(scenarios: readonly Scenario[], oracle: Side, subject: Target): Promise<Run> {
    return recordRun(
      { scenarios, workloads: [], known: [], seed: this.#seed },
      { all: [oracle, subject], pairs: [{ oracle: 0, subject: 1 }], notices: [] },
    );
  }
}

import { median } from "simple-statistics";
import type { Step, Value } from "../../core/observation.ts";
import type { RecordedTarget, Run } from "../record/format.ts";
import { rerunLine, suiteOf } from "./comparisons.ts";
import type { Experiment, ExperimentCase, KeyFigure } from "./report.ts";
import { byName, completed, type Trials, trialsOf } from "./trials.ts";

const typical = (values: readonly Value[]): Value =>
  values.every((value) => typeof value === "number") ? median([...values]) : (values[0] ?? null);

/** Each target's value of the observations that scenarios feature. */
export const keyFiguresOf = (runs: readonly Run[]): KeyFigure[] =>
  runs.flatMap((run) =>
    run.scenarios.flatMap(({ id, featured = [] }) =>
      run.targets.flatMap(({ name: target }, position) => {
        const seen = byName(featured.length > 0 ? completed(trialsOf(run.trials, position, id)) : []);
        return featured.flatMap((observation) => {
          const values = seen.get(observation)?.map(({ value }) => value);
          return values
            ? [{ suite: suiteOf(id), scenario: id, observation, target, value: typical(values) }]
            : [];
        });
      }),
    ),
  );

const leadsTo = (earlier: readonly Step[], later: readonly Step[]): boolean =>
  earlier.every(([command, reply], index) => later[index]?.[0] === command && later[index][1] === reply);

/** Observations whose steps lead on to one another's are one case. */
function casesOf(trials: Trials, names: ReadonlySet<string>): ExperimentCase[] {
  const seen = byName(trials);
  const { observations = [], transcript = [] } = trials[0] ?? {};
  const cases: ExperimentCase[] = [];
  for (const { name, steps: positions } of observations.filter((it) => names.has(it.name))) {
    const steps = positions.flatMap((position) => transcript.slice(position, position + 1));
    const before = cases.at(-1);
    const earlier = before && leadsTo(before.steps, steps) ? cases.pop()?.readings : undefined;
    const value = typical(seen.get(name)?.map((it) => it.value) ?? []);
    cases.push({ steps, readings: [...(earlier ?? []), { name, value }] });
  }
  return cases;
}

/** How the target at `position` came to the observations called `names`. */
export function experimentOf(
  run: Run,
  position: number,
  scenario: string,
  names: ReadonlySet<string>,
): Experiment {
  const note = run.scenarios.find(({ id }) => id === scenario) ?? { id: scenario, rules: [] };
  const pair = run.pairs.find(({ oracle, subject }) => oracle === position || subject === position);
  const targetAt = (at = position): RecordedTarget => run.targets[at] as RecordedTarget;
  const trials = completed(trialsOf(run.trials, position, scenario));
  return {
    scenario,
    about: note.about,
    trials: trials.length,
    cases: casesOf(trials, names),
    rerun: rerunLine(run, targetAt(pair?.oracle), targetAt(pair?.subject), note),
  };
}

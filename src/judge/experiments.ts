import { median } from "simple-statistics";
import type { Value } from "../core/observation.ts";
import type { Run } from "../record/format.ts";
import { suiteOf } from "./comparisons.ts";
import type { KeyFigure } from "./report.ts";
import { byName, completed, trialsOf } from "./trials.ts";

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

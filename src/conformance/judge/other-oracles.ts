import { featureNamed, withoutImplied } from "../../core/features.ts";
import { groupBy } from "../../core/group-by.ts";
import type { Run, Trial } from "../record/format.ts";
import { goesBy } from "../record/recording.ts";
import { type Pair, sidesOf } from "./comparisons.ts";
import { covers } from "./known.ts";
import type { OtherOracle } from "./report.ts";
import { byName, completed, trialsOf } from "./trials.ts";

const lacksIn = (trials: readonly Trial[]): string[] =>
  trials.flatMap((trial) => [trial, ...trial.observations]).flatMap(({ missing = [] }) => missing);

/** What stopped the oracle in a scenario or a case that the subject got through. */
function beyondOracle({ trials }: Run, pair: Pair): string[] {
  const lacked = trials
    .filter(({ target }) => target === pair.oracle)
    .flatMap((trial) => {
      const spoiled = trial.observations.filter(({ missing }) => missing);
      if (!trial.missing && spoiled.length === 0) return [];
      const theirs = trialsOf(trials, pair.subject, trial.scenario);
      const seen = byName(theirs);
      const isPassed = (name: string): boolean =>
        seen.get(name)?.every((it) => !it.missing && !it.refused) ?? false;
      return [
        ...(completed(theirs).length > 0 ? (trial.missing ?? []) : []),
        ...spoiled.flatMap(({ name, missing = [] }) => (isPassed(name) ? missing : [])),
      ];
    });
  const lacks = [...new Set(lacksIn(trials.filter(({ target }) => target === pair.subject)))];
  return [...new Set(lacked)].filter((name) => !lacks.some((lack) => covers(lack, name)));
}

/** For the commands that only the subject was seen to have: the first releases that have them, unless they were run too. */
export function otherOraclesFor(runs: readonly Run[], oracle: string, subject: string): OtherOracle[] {
  const withSubject = runs
    .flatMap((run) => run.pairs.map((pair) => ({ run, pair, sides: sidesOf(run, pair) })))
    .filter(({ sides }) => sides[1].name === subject);
  const commands = withSubject.flatMap(({ run, pair, sides }) =>
    sides[0].name === oracle ? beyondOracle(run, pair) : [],
  );
  return [...groupBy(withoutImplied(commands).sort(), (name) => featureNamed(name)?.since ?? "")]
    .filter(([spec]) => spec && !withSubject.some(({ sides }) => goesBy(sides[0], spec)))
    .map(([spec, commands]) => ({ spec, commands }))
    .sort((a, b) => a.spec.localeCompare(b.spec));
}

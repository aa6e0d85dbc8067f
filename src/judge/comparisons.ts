import { COMMANDS_EXIST, isWithin, type Level, type Rule } from "../core/rule.ts";
import { isCompared } from "../core/scenario.ts";
import { commandLine } from "../core/text.ts";
import type { RecordedTarget, Run, ScenarioNote } from "../record/format.ts";
import { attribute, withControls } from "./causes.ts";
import { type JudgedPair, withKnown } from "./known.ts";
import type { Comparison } from "./report.ts";
import { ScenarioRules } from "./rulebook.ts";
import { compareScenario } from "./scenario.ts";
import { trialsOf } from "./trials.ts";

export const suiteOf = (scenarioId: string): string => scenarioId.replace(/\/.*/s, "");

function rerunLine(
  run: Run,
  oracle: RecordedTarget,
  subject: RecordedTarget,
  scenario: ScenarioNote,
): string {
  const permission = [oracle, subject].some(({ source }) => source === "url") ? ["--allow-flush"] : [];
  const selection = ["--scenario", scenario.file ?? scenario.id, "--seed", String(run.seed)];
  return commandLine([
    "run",
    "--oracle",
    oracle.spec,
    "--subject",
    subject.spec,
    ...selection,
    ...permission,
  ]);
}

/** Every comparison of the run, whatever its level. */
export function comparePairs(run: Run, rules: readonly Rule[]): JudgedPair[] {
  return run.pairs.map((pair) => {
    const [oracle, subject] = [run.targets[pair.oracle], run.targets[pair.subject]] as [
      RecordedTarget,
      RecordedTarget,
    ];
    const mayHaveChanged = (oracle.recordedBy ?? run.keyfall) !== (subject.recordedBy ?? run.keyfall);
    const comparisons = run.scenarios.filter(isCompared).flatMap((scenario) => {
      const { id } = scenario;
      const rerun = rerunLine(run, oracle, subject, scenario);
      const rows = compareScenario(
        trialsOf(run.trials, pair.oracle, id),
        trialsOf(run.trials, pair.subject, id),
        mayHaveChanged,
      );
      const own = new ScenarioRules(rules, scenario);
      return rows.map(
        (row): Comparison => ({
          ...row,
          ...attribute(row, own),
          suite: suiteOf(id),
          scenario: id,
          oracle: { ...row.oracle, name: oracle.name },
          subject: { ...row.subject, name: subject.name },
          rerun,
        }),
      );
    });
    return withKnown({ oracle, subject, comparisons: withControls(comparisons) }, run.known);
  });
}

/** Leaves out what lies deeper than `level`. A row that differs only there agrees in the rest. */
export function downTo(level: Level, comparisons: readonly Comparison[]): Comparison[] {
  return comparisons.flatMap((row) => {
    const checked = row.checked.filter((rule) => isWithin(rule.level, level));
    if (isWithin(row.rule.level, level)) return [{ ...row, checked }];
    const rule = checked.find(({ id }) => id !== COMMANDS_EXIST.id);
    if (!rule) return [];
    if (!row.cause) return [{ ...row, rule, checked }];
    const detail = `it differs only in ${row.rule.id}, of the level ${row.rule.level}`;
    return [{ ...row, rule, checked, status: "agree", cause: undefined, differences: [], detail }];
  });
}

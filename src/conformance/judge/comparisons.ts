import { isWithin, type Level, type Rule } from "../../core/rule.ts";
import { isCompared } from "../../core/scenario.ts";
import { commandLine } from "../../core/text.ts";
import type { RecordedTarget, Run, ScenarioNote } from "../record/format.ts";
import { type Attribution, attribute, attributeEnding, type SimplerCase } from "./attribution.ts";
import { attributeBreakdown, breakdownRows } from "./breakdowns.ts";
import { type JudgedPair, withKnown, withStatusOfBreaches } from "./known.ts";
import { type Comparison, WHOLE_SCENARIO } from "./report.ts";
import { Rulebook } from "./rulebook.ts";
import { compareScenario, type Row } from "./scenario.ts";
import { judgeInOrder } from "./simpler-cases.ts";
import { trialsOf } from "./trials.ts";

export const suiteOf = (scenarioId: string): string => scenarioId.replace(/\/.*/s, "");

export function rerunLine(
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
    ...(subject.isNamed ? ["--name", subject.name] : []),
    ...(subject.skipped ?? []).flatMap((name) => ["--skip", name]),
    ...selection,
    ...permission,
  ]);
}

interface Placed {
  readonly row: Row;
  readonly note: ScenarioNote;
  /** Whether each side that the row needs ran the scenario to its end. */
  readonly isFinished: boolean;
}

function attributed(
  { row, note, isFinished }: Placed,
  rulebook: Rulebook,
  simpler: readonly SimplerCase[],
): Attribution {
  const rules = note.rules.map((id) => rulebook.named(id));
  const ownRule = rules.find(({ id }) => id === note.id);
  if (row.breakdown) return attributeBreakdown(row, row.breakdown);
  if (!row.bearing) return attributeEnding(row, rules, ownRule);
  const found = attribute(row, rulebook.resolve(row.bearing), simpler);
  // The part of a scenario that was not reached may be the one that tells.
  const upholds = found.upholds.filter((rule) => (ownRule ? rule === ownRule : isFinished));
  return { ...found, upholds };
}

export type Pair = Run["pairs"][number];

export const sidesOf = (
  { targets }: Run,
  { oracle, subject }: Pair,
): [oracle: RecordedTarget, subject: RecordedTarget] =>
  [targets[oracle], targets[subject]] as [RecordedTarget, RecordedTarget];

/** The rows that `rowsOf` gives for each scenario, each with what it says about the rules. */
export function comparisonsOf(
  run: Run,
  pair: Pair,
  rulebook: Rulebook,
  rowsOf: (scenario: ScenarioNote) => Row[],
): Comparison[] {
  const [oracle, subject] = sidesOf(run, pair);
  const placed = run.scenarios.flatMap((note): Placed[] => {
    const rows = rowsOf(note);
    const ending = rows.find(({ observation }) => observation === WHOLE_SCENARIO);
    const isSubjectDone = ending?.status === "skipped" && ending.subject.value === "completed";
    return rows.map((row) => ({
      row,
      note,
      isFinished: !ending || (isSubjectDone && row.check.kind === "expected"),
    }));
  });
  const judged = judgeInOrder(placed, (own, simpler) => attributed(own, rulebook, simpler));
  return placed.map((own): Comparison => {
    const { bearing, refused, ...row } = own.row;
    return {
      ...row,
      ...judged(own),
      ...(bearing?.circumstances && { topic: bearing.topic, circumstances: bearing.circumstances }),
      suite: suiteOf(own.note.id),
      scenario: own.note.id,
      oracle: { ...row.oracle, name: oracle.name },
      subject: { ...row.subject, name: subject.name },
      rerun: rerunLine(run, oracle, subject, own.note),
    };
  });
}

/** Every comparison of the run, whatever its level. */
export function comparePairs(run: Run, rules: readonly Rule[]): JudgedPair[] {
  const rulebook = new Rulebook(rules, run.scenarios);
  return run.pairs.map((pair) => {
    const [oracle, subject] = sidesOf(run, pair);
    const circumstances = {
      oracleName: oracle.name,
      mayHaveChanged: (oracle.recordedBy ?? run.keyfall) !== (subject.recordedBy ?? run.keyfall),
      isSubjectLater: subject.recordedBy === undefined,
    };
    const comparisons = comparisonsOf(run, pair, rulebook, (note) => {
      const ours = trialsOf(run.trials, pair.oracle, note.id);
      const theirs = trialsOf(run.trials, pair.subject, note.id);
      const compared = isCompared(note) ? compareScenario(ours, theirs, circumstances) : [];
      return [...compared, ...breakdownRows(ours, theirs)];
    });
    return withKnown({ oracle, subject, comparisons, rules: rulebook.all }, run.known);
  });
}

/** Leaves out what lies deeper than `level`. A row that differs only there agrees in the rest. */
export function downTo(level: Level, comparisons: readonly Comparison[]): Comparison[] {
  const isAsked = (rule: Rule): boolean => isWithin(rule.level, level);
  return comparisons.flatMap((whole) => {
    const [about, upholds] = [whole.about.filter(isAsked), whole.upholds.filter(isAsked)];
    const breaches = whole.breaches.filter(({ rule }) => isAsked(rule));
    const rule = breaches[0]?.rule ?? (isAsked(whole.rule) ? whole.rule : about[0]);
    if (!rule) return [];
    const row = { ...whole, rule, about, upholds, breaches };
    if (breaches.length > 0 || whole.breaches.length === 0) return [withStatusOfBreaches(row)];
    const reasons = about.map(({ id }) => row.undecided[id]);
    if (reasons[0] && reasons.every(Boolean)) return [{ ...row, status: "skipped", detail: reasons[0] }];
    return [
      {
        ...row,
        status: "agree",
        detail: `it differs only in ${whole.rule.id}, of the level ${whole.rule.level}`,
      },
    ];
  });
}

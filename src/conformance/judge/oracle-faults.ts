import { groupsOf } from "../../core/group-by.ts";
import type { Rule } from "../../core/rule.ts";
import { isCompared } from "../../core/scenario.ts";
import type { Run } from "../record/format.ts";
import { comparisonsOf, downTo } from "./comparisons.ts";
import { findingsOf } from "./findings.ts";
import type { Comparison, Finding } from "./report.ts";
import { Rulebook } from "./rulebook.ts";
import { holdAlone } from "./scenario.ts";
import { trialsOf } from "./trials.ts";

function wrongRows(run: Run, rules: readonly Rule[]): Comparison[] {
  const rulebook = new Rulebook(rules, run.scenarios);
  const rows = run.pairs.flatMap((pair) =>
    comparisonsOf(run, pair, rulebook, (note) =>
      isCompared(note) ? holdAlone(trialsOf(run.trials, pair.oracle, note.id)) : [],
    ),
  );
  return downTo(run.level ?? "internals", rows)
    .filter(({ status }) => status === "diverge")
    .map((row) => ({ ...row, subject: { ...row.subject, name: row.oracle.name }, detail: "" }));
}

/** Where an oracle misses a value that is expected of every server, whatever became of the subject. */
export function oracleFaultsOf(runs: readonly Run[], rules: readonly Rule[]): Finding[] {
  const sameRows = groupsOf(
    runs.flatMap((run) => wrongRows(run, rules)),
    ({ oracle, scenario, observation }) => JSON.stringify([oracle.name, scenario, observation]),
  );
  return findingsOf(sameRows.map(([row]) => row)).map((fault) => ({ ...fault, id: `oracle-${fault.id}` }));
}

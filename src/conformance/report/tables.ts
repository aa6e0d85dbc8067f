import { significant } from "../../core/figures.ts";
import type { Value } from "../../core/observation.ts";
import { printable } from "../../core/text.ts";
import { type Cell, toCsv } from "../../output/csv.ts";
import { exampleOf } from "../judge/example.ts";
import type { Comparison, Finding, Report } from "../judge/report.ts";
import { commandsText, isUnanswered, newFindings } from "./findings.ts";
import { valueText } from "./values.ts";

export const COMPARISON_COLUMNS = [
  "suite",
  "scenario",
  "observation",
  "oracle",
  "subject",
  "oracle_value",
  "subject_value",
  "margin",
  "status",
  "detail",
  "commands",
  "rerun",
  "rule",
  "level",
] as const;
export const FINDING_COLUMNS = [
  "level",
  "rule",
  "summary",
  "observations",
  "commands",
  "rerun",
  "oracle",
  "subject",
  "oracle_answer",
  "subject_answer",
  "id",
  "missing",
] as const;
const ORACLE_FAULT_COLUMNS = [
  "oracle",
  "level",
  "rule",
  "summary",
  "observations",
  "commands",
  "wanted",
  "answer",
  "rerun",
  "id",
] as const;
export const RULE_COLUMNS = ["rule", "level", "status", "reason", "oracle", "subject", "says"] as const;
export const CLAIM_COLUMNS = [
  "claim",
  "article",
  "section",
  "statement",
  "server",
  "verdict",
  "evidence",
  "scenario",
  "reading",
] as const;
export const THROUGHPUT_COLUMNS = [
  "workload",
  "target",
  "pipeline",
  "ops_per_second",
  "p50_ms",
  "p99_ms",
  "ratio_to_oracle",
  "role",
  "oracle",
  "ratio_low",
  "ratio_high",
] as const;
export const BENCHMARK_COLUMNS = [
  "measure",
  "unit",
  "target",
  "value",
  "low",
  "high",
  "ratio",
  "ratio_low",
  "ratio_high",
  "role",
  "oracle",
  "rounds",
  "better",
  "is_best",
  "definition",
] as const;

const rounded = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(6)));

const measured = (value: number | undefined): Cell => value && significant(value);

/** Text goes in bare, unless it would then pass for a number or a nil. */
function valueCell(value: Value | undefined): Cell {
  if (typeof value === "number") return rounded(value);
  return typeof value === "string" && /^[a-z]/i.test(value) ? value : valueText(value);
}

function table<Column extends string>(
  columns: readonly Column[],
  rows: readonly Record<Column, Cell>[],
): string {
  const safe = (cell: Cell): Cell => (typeof cell === "string" ? printable(cell) : cell);
  return toCsv(
    columns,
    rows.map(
      (row) =>
        Object.fromEntries(columns.map((column) => [column, safe(row[column])])) as Record<Column, Cell>,
    ),
  );
}

function findingCells({
  id,
  rule,
  summary,
  rows,
  example,
  missing,
}: Finding): Record<(typeof FINDING_COLUMNS)[number], Cell> {
  const answers = (side: 0 | 1): string => example.flatMap((step) => step.answers?.[side] ?? []).join(" ; ");
  return {
    level: rule.level,
    rule: rule.id,
    summary,
    observations: rows.length,
    commands: commandsText(example),
    rerun: rows[0].rerun,
    oracle: rows[0].oracle.name,
    subject: rows[0].subject.name,
    oracle_answer: answers(0),
    subject_answer: answers(1),
    id,
    missing: missing.join(", "),
  };
}

export const findingsCsv = (report: Report): string =>
  table(FINDING_COLUMNS, newFindings(report).map(findingCells));

export const oracleFaultsCsv = ({ oracleFaults }: Report): string =>
  table(
    ORACLE_FAULT_COLUMNS,
    oracleFaults
      .map(findingCells)
      .map((cells) => ({ ...cells, wanted: cells.oracle_answer, answer: cells.subject_answer })),
  );

export const rulesCsv = ({ pairs }: Report): string =>
  table(
    RULE_COLUMNS,
    pairs.flatMap(({ oracle, subject, rules }) =>
      rules.map(({ rule: { id, level, says }, status, reason }) => ({
        rule: id,
        level,
        status,
        reason,
        oracle,
        subject,
        says,
      })),
    ),
  );

const needsAttention = (row: Comparison): boolean => row.status === "diverge" || isUnanswered(row);

export const comparisonsCsv = ({ comparisons }: Report): string =>
  table(
    COMPARISON_COLUMNS,
    comparisons.map((row) => ({
      ...row,
      oracle: row.oracle.name,
      subject: row.subject.name,
      oracle_value: valueCell(row.oracle.value),
      subject_value: valueCell(row.subject.value),
      margin: row.margin,
      commands: needsAttention(row) ? commandsText(exampleOf(row)) : "",
      rerun: needsAttention(row) ? row.rerun : "",
      rule: row.rule.id,
      level: row.rule.level,
    })),
  );

export const claimsCsv = ({ verdicts }: Report): string =>
  table(
    CLAIM_COLUMNS,
    verdicts.map((row) => ({ ...row, scenario: row.scenarios.join(" ") })),
  );

export const throughputCsv = ({ throughput }: Report): string =>
  table(
    THROUGHPUT_COLUMNS,
    throughput.map((row) => ({
      ...row,
      ops_per_second: Math.round(row.opsPerSecond),
      p50_ms: measured(row.p50Ms),
      p99_ms: measured(row.p99Ms),
      ratio_to_oracle: measured(row.ratioToOracle),
      ratio_low: measured(row.ratioLow),
      ratio_high: measured(row.ratioHigh),
    })),
  );

export const benchmarksCsv = ({ benchmarks }: Report): string =>
  table(
    BENCHMARK_COLUMNS,
    benchmarks.flatMap(({ measure, unit, better, definition, baseline, standings }) =>
      standings.map(({ target, role, value, ratio, rounds, isWinner }) => ({
        measure,
        unit,
        target,
        value: measured(value.estimate),
        low: measured(value.low),
        high: measured(value.high),
        ratio: measured(ratio?.estimate),
        ratio_low: measured(ratio?.low),
        ratio_high: measured(ratio?.high),
        role,
        oracle: baseline?.target,
        rounds,
        better,
        is_best: isWinner ? "yes" : "no",
        definition,
      })),
    ),
  );

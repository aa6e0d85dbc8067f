import colors from "picocolors";
import { EXIT } from "../core/exit.ts";
import { printable, shortened } from "../core/text.ts";
import type { Comparison, Finding, Report } from "../judge/report.ts";
import { benchmarkTable } from "./benchmarks.ts";
import { explanation, sizeText } from "./findings.ts";
import { summarize } from "./summary.ts";
import { alignedLines } from "./text-table.ts";

/** So that the summary stays near one screen. */
const ROOM = { explained: 3, listed: 12 };
const SHOWN_STEPS = 10;
const MAX_SUMMARY = 160;
const LEVEL_COLUMN = 10;

const findingLine = (finding: Finding): string => {
  const { rule, summary } = finding;
  const level = (rule.level === "contract" ? colors.red : colors.yellow)(rule.level.padEnd(LEVEL_COLUMN));
  return `${level}${colors.bold(printable(rule.id))}  ${printable(shortened(summary, MAX_SUMMARY))}  ${colors.dim(sizeText(finding))}`;
};

const withExample = (title: string, row: Comparison): string[] => [
  title,
  ...explanation(row, SHOWN_STEPS).map((line) => " ".repeat(LEVEL_COLUMN) + line),
  "",
];

export function terminalSummary(report: Report, folder: string): string {
  const { explained, listed, unanswered, remainder, scores, lines } = summarize(report, ROOM);
  const paint =
    report.exitCode === EXIT.agree
      ? colors.green
      : report.exitCode === EXIT.diverge
        ? colors.red
        : colors.yellow;
  return [
    "",
    ...explained.flatMap((finding) => withExample(findingLine(finding), finding.rows[0])),
    ...listed.map(findingLine),
    ...(listed.length > 0 ? [""] : []),
    ...unanswered.flatMap((row) =>
      withExample(
        `${colors.yellow(row.status)} ${colors.bold(printable(`${row.scenario}: ${row.observation}`))}`,
        row,
      ),
    ),
    ...(remainder ? [remainder, ""] : []),
    ...(report.benchmarks.length > 0
      ? [...alignedLines(benchmarkTable(report.benchmarks), (column) => column > 0).map(printable), ""]
      : []),
    ...[...lines, `Reports are in ${folder}: start with report.html`, ...scores].map(printable),
    colors.bold(paint(printable(report.headline))),
    ...report.notices.map((notice) => colors.yellow(printable(notice))),
  ].join("\n");
}

import colors from "picocolors";
import wrapAnsi from "wrap-ansi";
import { EXIT } from "../../core/exit.ts";
import { printable, shortened } from "../../core/text.ts";
import { tableLines } from "../../output/text-table.ts";
import type { BenchmarkResult } from "../judge/benchmarks.ts";
import type { Finding, Report } from "../judge/report.ts";
import { definitionOf, standingColumns } from "./benchmarks.ts";
import {
  explanation,
  findingBody,
  missingText,
  ORACLE_FAULTS,
  ORACLE_FAULTS_MEANING,
  oracleOf,
  sizeText,
} from "./findings.ts";
import { summarize } from "./summary.ts";

/** So that the summary stays near one screen. */
const ROOM = { explained: 3, listed: 12, skips: 5, leftOut: 6 };
const PROSE_COLUMNS = 110;
const SHOWN_STEPS = 10;
const MAX_SUMMARY = 300;
const LEVEL_COLUMN = 10;

const findingLine = (finding: Finding): string => {
  const { rule, summary } = finding;
  const level = (rule.level === "contract" ? colors.red : colors.yellow)(rule.level.padEnd(LEVEL_COLUMN));
  return `${level}${colors.bold(printable(rule.id))}  ${printable(shortened(summary, MAX_SUMMARY))}  ${colors.dim(sizeText(finding))}`;
};

const indented = (line: string): string => " ".repeat(LEVEL_COLUMN) + line;

const withExample = (title: string, body: readonly string[]): string[] => [title, ...body.map(indented), ""];

const inBrief = (finding: Finding): string[] => [
  findingLine(finding),
  ...[missingText(finding)].filter(Boolean).map((line) => indented(printable(`# ${line}`))),
];

/** They explain themselves in the room that the subject's findings leave. */
function oracleFaultLines({ oracleFaults }: Report, room: number): string[] {
  const title = (fault: Finding): string =>
    `${findingLine(fault)} ${colors.dim(printable(`on ${oracleOf(fault)}`))}`;
  const listed = oracleFaults.slice(room, ROOM.listed).map(title);
  const more = oracleFaults.length - ROOM.listed;
  return [
    ...(oracleFaults.length > 0 ? [`${colors.bold(`${ORACLE_FAULTS}.`)} ${ORACLE_FAULTS_MEANING}`] : []),
    ...oracleFaults
      .slice(0, room)
      .flatMap((fault) => withExample(title(fault), findingBody(fault, SHOWN_STEPS))),
    ...listed,
    ...(more > 0 ? [`… and ${more} more in oracle-faults.csv`] : []),
    ...(listed.length > 0 ? [""] : []),
  ];
}

const benchmarkLines = (result: BenchmarkResult): string[] => [
  wrapAnsi(`${colors.bold(printable(result.measure))}: ${printable(definitionOf(result))}`, PROSE_COLUMNS),
  ...tableLines(standingColumns(result), result.standings).map((line) => `  ${line}`),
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
    ...report.benchmarks.flatMap(benchmarkLines),
    ...explained.flatMap((finding) => withExample(findingLine(finding), findingBody(finding, SHOWN_STEPS))),
    ...listed.flatMap(inBrief),
    ...(listed.length > 0 ? [""] : []),
    ...unanswered.flatMap((row) =>
      withExample(
        `${colors.yellow(row.status)} ${colors.bold(printable(`${row.scenario}: ${row.observation}`))}`,
        explanation(row, undefined, SHOWN_STEPS),
      ),
    ),
    ...(remainder ? [remainder, ""] : []),
    ...oracleFaultLines(report, explained.length + unanswered.length > 0 ? 0 : 1),
    ...[...lines, `Reports are in ${folder}: start with report.html`, ...scores].map(printable),
    colors.bold(paint(printable(report.headline))),
    ...report.notices.map((notice) => colors.yellow(printable(notice))),
  ].join("\n");
}

import { printable, shortened } from "../../core/text.ts";
import type { Finding, Report } from "../judge/report.ts";
import { definitionOf, HOW_TO_READ, standingColumns } from "./benchmarks.ts";
import {
  explanation,
  findingBody,
  missingText,
  ORACLE_FAULTS,
  ORACLE_FAULTS_MEANING,
  oracleOf,
  ruleText,
  sizeText,
} from "./findings.ts";
import { summarize } from "./summary.ts";

const ROOM = { explained: 20, listed: 80, skips: 40, leftOut: 100 };
const MAX_LINE = 4000;

/** Text that Markdown shows as it is, in a table's cell too. */
export const markdownText = (text: string): string => printable(text).replace(/[\\`*_[\]<>|&~$@]/g, "\\$&");

/** Cells are Markdown already. */
export function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** A heading, a definition and a table for each measure. */
export const benchmarkBlocks = (benchmarks: Report["benchmarks"], heading = "####"): string[] =>
  benchmarks.flatMap((result) => {
    const columns = standingColumns(result);
    return [
      `${heading} ${markdownText(result.measure)}`,
      markdownText(definitionOf(result)),
      markdownTable(
        columns.map(({ title }) => markdownText(title)),
        result.standings.map((standing) => columns.map(({ cell }) => markdownText(cell(standing)))),
      ),
    ];
  });

const findingLine = (finding: Finding): string =>
  `${finding.rule.level} ${finding.rule.id}: ${finding.summary} (${sizeText(finding)})`;

const withExample = (title: string, body: readonly string[], heading = "###"): string[] => [
  `${heading} ${markdownText(shortened(title, MAX_LINE))}`,
  // An indented block has no fence that a reply could close.
  body.map((line) => `    ${shortened(line, MAX_LINE)}`).join("\n"),
];

function oracleFaultBlocks({ oracleFaults }: Report): string[] {
  if (oracleFaults.length === 0) return [];
  const more = oracleFaults.length - ROOM.explained;
  return [
    `### ${ORACLE_FAULTS}`,
    ORACLE_FAULTS_MEANING,
    ...oracleFaults
      .slice(0, ROOM.explained)
      .flatMap((fault) =>
        withExample(`${oracleOf(fault)}: ${findingLine(fault)}`, findingBody(fault), "####"),
      ),
    more > 0 ? `… and ${more} more in oracle-faults.csv` : "",
  ];
}

/** For a GitHub job's summary page. */
export function markdownSummary(report: Report): string {
  const { explained, listed, unanswered, remainder, scores, lines } = summarize(report, ROOM);
  const list = (items: readonly string[]): string =>
    items.map((line) => `- ${markdownText(line)}`).join("\n");
  const blocks = [
    "## keyfall",
    ...[report.headline, ...report.notices].map((line) => `**${markdownText(line)}**`),
    list(scores),
    ...explained.flatMap((finding) => withExample(findingLine(finding), findingBody(finding))),
    list(listed.map((it) => [`${findingLine(it)}.`, ruleText(it), missingText(it)].join(" ").trim())),
    ...unanswered.flatMap((row) =>
      withExample(`${row.status}: ${row.scenario}: ${row.observation}`, explanation(row)),
    ),
    markdownText(remainder ?? ""),
    ...oracleFaultBlocks(report),
    "### The run",
    list(lines),
    ...(report.benchmarks.length > 0
      ? ["### Benchmarks", HOW_TO_READ, ...benchmarkBlocks(report.benchmarks)]
      : []),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

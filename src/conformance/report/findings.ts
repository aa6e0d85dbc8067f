import { stripVTControlCharacters } from "node:util";
import { figure } from "../../core/figures.ts";
import { counted, printable, shortened } from "../../core/text.ts";
import { exampleOf } from "../judge/example.ts";
import type { Comparison, ExampleStep, Finding, Report } from "../judge/report.ts";

const MAX_ANSWER = 160;
const COMMAND_COLUMN = 28;
const OUTPUT_LINES = 8;
const STATES_CAUSE = /panic|fatal|assert|exception|error:/i;

export const newFindings = ({ findings }: Report): Finding[] => findings.filter(({ isKnown }) => !isKnown);

export const isUnanswered = ({ status }: Comparison): boolean =>
  status === "error" || status === "inconclusive";

export const pairText = ({ oracle, subject }: Comparison): string => `${subject.name} against ${oracle.name}`;

/** Whose two answers an example shows. An expected value stands in the oracle's place. */
export const answerNames = ({ check, missing, oracle, subject }: Comparison): [string, string] => [
  check.kind === "expected" && missing.length === 0 ? "wanted" : oracle.name,
  subject.name,
];

export const ORACLE_FAULTS = "Faults of the oracle";
export const ORACLE_FAULTS_MEANING =
  "These rules need no oracle, and the oracle breaks them. That does not change the exit code.";

export const oracleOf = ({ rows }: Finding): string => rows[0].oracle.name;

export const sizeText = ({ rows }: Finding): string => counted(rows.length, "observation");

export const ruleText = ({ rule }: Finding): string => `The rule: ${rule.says}`;

/** A title has room for only the first few. */
export const missingText = ({ missing, summary }: Finding): string =>
  missing.length === 0 || summary.includes(missing.join(", ")) ? "" : `Missing: ${missing.join(", ")}`;

export const remarkOn = ({ detail, margin }: Comparison): string =>
  [detail, margin === undefined ? "" : `margin ${figure(margin)}`].filter(Boolean).join("; ");

/** The end of what a server printed as it broke down. A long stack trace is shown with the line that it explains. */
export function outputLines({ breakdown }: Comparison, most = OUTPUT_LINES): string[] {
  const lines = stripVTControlCharacters(breakdown?.output ?? "")
    .split(/[\r\n]+/)
    .filter((line) => line.trim());
  const cause = lines.slice(0, -most).find((line) => STATES_CAUSE.test(line));
  const shown = [...(cause ? [cause, "…"] : []), ...lines.slice(-most)];
  if (shown.length === 0) return [];
  return [
    "# Its output ends:",
    ...shown.map((line) => `#   ${shortened(line.replaceAll("\t", "  "), MAX_ANSWER)}`),
  ];
}

export const commandsText = (example: readonly ExampleStep[]): string =>
  example.map(({ command }) => command).join(" ; ");

/** The commands, with both answers where they differ; then any remark, and the line that reruns them. */
export function explanation(
  row: Comparison,
  example: readonly ExampleStep[] = exampleOf(row),
  maxSteps = Number.POSITIVE_INFINITY,
): string[] {
  const [oracle, subject] = answerNames(row);
  const lines = example.slice(-maxSteps).map(({ command, answers }) => {
    const [expected, actual] = answers?.map((text) => shortened(text, MAX_ANSWER)) ?? [];
    return answers
      ? `${command.padEnd(COMMAND_COLUMN)}  ${oracle} → ${expected}    ${subject} → ${actual}`
      : command;
  });
  const remark = remarkOn(row);
  return [
    ...(example.length > maxSteps ? ["# …"] : []),
    ...lines,
    ...(remark ? [`# ${remark}`] : []),
    ...outputLines(row),
    `rerun: ${row.rerun}`,
  ].map(printable);
}

/** What stands under a finding's title. */
export const findingBody = (finding: Finding, maxSteps?: number): string[] => [
  ...[ruleText(finding), missingText(finding)].filter(Boolean).map((line) => printable(`# ${line}`)),
  ...explanation(finding.rows[0], finding.example, maxSteps),
];

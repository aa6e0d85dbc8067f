import { figure } from "../core/figures.ts";
import { counted, printable, shortened } from "../core/text.ts";
import { type ExampleStep, exampleOf } from "../judge/example.ts";
import type { Comparison, Finding, PairSummary, Report } from "../judge/report.ts";
import type { KnownDivergence } from "../record/format.ts";

const MAX_ANSWER = 160;
const COMMAND_COLUMN = 28;

export const newFindings = ({ findings }: Report): Finding[] => findings.filter(({ isKnown }) => !isKnown);

export const isUnanswered = ({ status }: Comparison): boolean =>
  status === "error" || status === "inconclusive";

export const pairText = ({ oracle, subject }: Comparison): string => `${subject.name} against ${oracle.name}`;

export const sizeText = ({ rows }: Finding): string => counted(rows.length, "observation");

export const scoresText = ({ scores }: PairSummary): string =>
  scores.map(({ level, kept, checked }) => `${level} ${kept} of ${checked}`).join(", ");

export const entryText = (entry: KnownDivergence): string =>
  "rule" in entry ? `rule ${entry.rule}` : `${entry.scenario}: ${entry.observation}`;

export const remarkOn = ({ detail, margin }: Comparison): string =>
  [detail, margin === undefined ? "" : `margin ${figure(margin)}`].filter(Boolean).join("; ");

export const commandsText = (example: readonly ExampleStep[]): string =>
  example.map(({ command }) => command).join(" ; ");

/** The commands, with both answers where they differ; then any remark, and the line that reruns them. */
export function explanation(row: Comparison, maxSteps = Number.POSITIVE_INFINITY): string[] {
  const example = exampleOf(row);
  const lines = example.slice(-maxSteps).map(({ command, answers }) => {
    const [expected, actual] = answers?.map((text) => shortened(text, MAX_ANSWER)) ?? [];
    return answers
      ? `${command.padEnd(COMMAND_COLUMN)}  ${row.oracle.name} → ${expected}    ${row.subject.name} → ${actual}`
      : command;
  });
  const remark = remarkOn(row);
  return [
    ...(example.length > maxSteps ? ["# …"] : []),
    ...lines,
    ...(remark ? [`# ${remark}`] : []),
    `rerun: ${row.rerun}`,
  ].map(printable);
}

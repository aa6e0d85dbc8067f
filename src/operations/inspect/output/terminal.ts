import wrapAnsi from "wrap-ansi";
import { counted, printable } from "../../../core/text.ts";
import { tableLines } from "../../../output/text-table.ts";
import type { Finding } from "../findings/finding.ts";
import type { Inspection } from "../inspection.ts";
import { headline, LARGEST_COLUMNS, patternColumns, SHARD_COLUMNS, sourceSentences } from "./summary.ts";

const [MAX_ROWS, MAX_OF_A_KIND] = [8, 3];
const WIDTH = 118;
const INDENT = " ".repeat(6);

const wrapped = (text: string, indent = ""): string[] =>
  wrapAnsi(printable(text), WIDTH - indent.length)
    .split("\n")
    .map((line) => indent + line);
const rest = (count: number, noun: string, file: string): string[] =>
  count > 0 ? [`${file} has ${counted(count, `more ${noun}`)}.`] : [];

const findingLines = ({ urgency, id, says, change }: Finding): string[] => [
  `${urgency.padEnd(INDENT.length)}${id}`,
  ...wrapped(says, INDENT),
  ...wrapped(`Change: ${change}`, INDENT),
];

/** The most urgent comes first. */
export function terminalText(inspection: Inspection): string {
  const { patterns, findings, servers, largest, answers, unchecked } = inspection;
  const counts = new Map<string, number>();
  const shown = findings.filter(
    ({ id }) => (counts.set(id, (counts.get(id) ?? 0) + 1).get(id) ?? 0) <= MAX_OF_A_KIND,
  );
  const paragraphs = [
    wrapped(headline(inspection)),
    [...shown.flatMap(findingLines), ...rest(findings.length - shown.length, "storm", "inspection.html")],
    wrapped(sourceSentences(inspection).join(" ")),
    servers.length > 1 ? tableLines(SHARD_COLUMNS, servers) : [],
    patterns.length > 0
      ? [
          ...tableLines(patternColumns(inspection), patterns.slice(0, MAX_ROWS)),
          ...rest(patterns.length - MAX_ROWS, "pattern", "keyspace.csv"),
        ]
      : [],
    largest[0]?.name === undefined ? [] : tableLines(LARGEST_COLUMNS, largest),
    answers.flatMap((text) => wrapped(text)),
    unchecked.length > 0 ? ["Not looked at:", ...unchecked.flatMap((text) => wrapped(text, "  "))] : [],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

import type { Finding, PairSummary, Report } from "../../conformance/judge/report.ts";
import { markdownTable, markdownText } from "../../conformance/report/markdown.ts";
import { scoreText, uncheckedByReason } from "../../conformance/report/rules.ts";
import { LEVELS, type Level } from "../../core/rule.ts";
import { counted, shortened } from "../../core/text.ts";
import { page } from "./page.ts";

export interface Contender {
  readonly title: string;
  /** Of this one subject against Redis 7.2. */
  readonly report: Report;
  readonly remark?: string;
}

const MAX_TEXT = 150;
const MAX_ANSWER = 80;

export const pairOf = ({ report }: Contender): PairSummary => report.pairs[0] as PairSummary;

export function scoreCell(contender: Contender, level: Level): string {
  const score = pairOf(contender).scores.find((it) => it.level === level);
  return score ? scoreText(score) : "–";
}

function instanceOf({ rows, example }: Finding): string {
  const step = example.find(({ answers }) => answers);
  if (!step?.answers) return "";
  const [expected, actual] = step.answers.map((text) => shortened(text, MAX_ANSWER));
  const place = step.command.startsWith("#")
    ? [...new Set([rows[0].observation, step.command.slice(2)])].join(", ")
    : step.command;
  return ` For example, ${shortened(place, MAX_TEXT)}: ${actual}, not ${expected}.`;
}

function findingLine(finding: Finding): string {
  const { rule, summary, rows, missing } = finding;
  const text =
    missing.length > 0
      ? `${rule.fault}: ${missing.join(", ")}.`
      : `${summary.replace(/\.$/, "")} (${counted(rows.length, "observation")}).${instanceOf(finding)}`;
  return `- [\`${rule.id}\`](rules.md#${rule.level}) (${rule.level}): ${markdownText(text)}`;
}

function section(contender: Contender): string[] {
  const { title, report, remark } = contender;
  const unchecked = [...uncheckedByReason(pairOf(contender))].map(
    ([reason, results]) =>
      `- ${results.map(({ rule }) => `\`${rule.id}\``).join(", ")}: ${markdownText(reason)}.`,
  );
  return [
    `## ${title}`,
    remark,
    report.findings.map(findingLine).join("\n"),
    unchecked.length > 0 && "These rules are unchecked:",
    unchecked.join("\n"),
  ].filter((block): block is string => Boolean(block));
}

const scoreRow = (contender: Contender): string[] => [
  contender.title,
  ...LEVELS.map((level) => scoreCell(contender, level)),
  String(contender.report.findings.length),
  String(pairOf(contender).counts.diverge),
];

export const compatibilityPage = (contenders: readonly Contender[]): string =>
  page([
    "# Compatibility with Redis 7.2",
    "How other releases, servers and mocks differ from Redis 7.2 on expiry and eviction, from the runs recorded in `results/published/` and `results/compatibility/`. Between Redis releases a finding is a change, and no fault unless [the page on faults](server-faults.md) has it. Each score counts all of a level's [rules](rules.md). A rule is kept only if a server that breaks it would have been seen.",
    markdownTable(["subject", ...LEVELS, "findings", "observations that differ"], contenders.map(scoreRow)),
    "For each finding's commands, compare two recorded releases yourself. It needs no server:",
    "```sh\nnpx keyfall run --oracle published:redis:7.2 --subject published:redis:7.4 # exits 1\n```",
    ...contenders.flatMap(section),
  ]);

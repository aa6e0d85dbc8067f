import { LEVELS } from "../core/rule.ts";
import { counted, shortened } from "../core/text.ts";
import type { Finding, PairSummary, Report } from "../judge/report.ts";
import { markdownTable, markdownText } from "../report/markdown.ts";
import { page } from "./page.ts";

export interface Contender {
  readonly title: string;
  /** Of this one subject against Redis 7.2. */
  readonly report: Report;
  readonly remark?: string;
}

const MAX_TEXT = 150;
const MAX_ANSWER = 60;

const pairOf = ({ report }: Contender): PairSummary => report.pairs[0] as PairSummary;

function findingLine({ rule, summary, rows, example }: Finding): string {
  const { command = "", answers = [] } = example.find((step) => step.answers) ?? {};
  const [expected, actual] = answers.map((text) => shortened(text, MAX_ANSWER));
  const place = command.startsWith("#")
    ? [...new Set([rows[0].observation, command.slice(2)])].join(", ")
    : command;
  const instance = summary.startsWith(rule.says)
    ? ` For example, ${shortened(place, MAX_TEXT)}: ${actual}, not ${expected}.`
    : "";
  const text = instance
    ? `It does not hold in ${counted(rows.length, "observation")}.${instance}`
    : shortened(summary, 2 * MAX_TEXT);
  return `- [\`${rule.id}\`](rules.md#${rule.level}) (${rule.level}): ${markdownText(text)}`;
}

const isMissingCommand = ({ rows }: Finding): boolean => rows[0].cause?.id.startsWith("missing ") ?? false;

function section(contender: Contender): string[] {
  const { title, report, remark } = contender;
  const skips = pairOf(contender).skips.filter(({ reason }) => reason.startsWith("subject: "));
  const missing = report.findings
    .filter(isMissingCommand)
    .map(({ summary }) => summary.replace(/ is missing\.$/, ""));
  const reasons = skips.map(
    ({ reason, scenarios }) => `${scenarios} for "${reason.replace("subject: ", "")}"`,
  );
  return [
    `## ${title}`,
    remark,
    reasons.length > 0 && `Scenarios skipped: ${markdownText(reasons.join(", "))}.`,
    missing.length > 0 && `Missing commands: ${markdownText(missing.sort().join(", "))}.`,
    report.findings
      .filter((finding) => !isMissingCommand(finding))
      .map(findingLine)
      .join("\n"),
  ].filter((block): block is string => Boolean(block));
}

function scoreRow(contender: Contender): string[] {
  const { scores, counts } = pairOf(contender);
  const cells = LEVELS.map((level) => scores.find((score) => score.level === level));
  return [
    contender.title,
    ...cells.map((score) => (score ? `${score.kept} of ${score.checked}` : "–")),
    String(contender.report.findings.length),
    String(counts.diverge),
  ];
}

export const compatibilityPage = (contenders: readonly Contender[]): string =>
  page([
    "# Compatibility with Redis 7.2",
    "How other releases, servers and mocks differ from Redis 7.2 on expiry and eviction, from the runs recorded in `results/published/` and `results/compatibility/`. Between Redis releases a finding is a change, not a fault. The scores count [the rules](rules.md) that were kept, of those that could be checked.",
    markdownTable(["subject", ...LEVELS, "findings", "observations that differ"], contenders.map(scoreRow)),
    "For each finding's commands, compare two recorded releases yourself. It needs no server:",
    "```sh\nnpx keyfall run --oracle published:redis:7.2 --subject published:redis:7.4 # exits 1\n```",
    ...contenders.flatMap(section),
  ]);

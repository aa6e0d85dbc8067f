import { placeInCode } from "../../../suites/rules/sources.ts";
import type { RuleResult } from "../../conformance/judge/report.ts";
import { markdownTable, markdownText } from "../../conformance/report/markdown.ts";
import { LEVEL_MEANINGS, LEVELS, type Level, type Rule } from "../../core/rule.ts";
import { type Contender, pairOf, scoreCell } from "./compatibility-page.ts";
import { page } from "./page.ts";

function resultOf({ id }: Rule, contender: Contender): RuleResult {
  const result = pairOf(contender).rules.find(({ rule }) => rule.id === id);
  if (!result) throw new Error(`the run of ${contender.title} has no result for ${id}`);
  return result;
}

function codeNote({ source }: Rule): string {
  const place = placeInCode(source);
  if (!place) return "";
  return ` Its source is ${place.name ? `\`${place.name}\` in ` : ""}\`${place.file}\`.`;
}

const reportLinks = ({ reports = [] }: Rule): string =>
  reports.length > 0
    ? ` It was reported broken in ${reports.map((url) => `[${url.split("/")[4]}](${url})`).join(", ")}.`
    : "";

/** The level's table, and under it the reasons that its unchecked cells point to. */
function levelSection(level: Level, rules: readonly Rule[], contenders: readonly Contender[]): string[] {
  const reasons: string[] = [];
  const cellOf = ({ status, reason }: RuleResult): string => {
    if (status !== "unchecked") return status === "kept" ? status : `**${status}**`;
    if (!reasons.includes(reason)) reasons.push(reason);
    return `unchecked (${reasons.indexOf(reason) + 1})`;
  };
  const rows = rules.map((rule) => [
    `[\`${rule.id}\`](${rule.source}) ${markdownText(rule.says)}${codeNote(rule)}${reportLinks(rule)}`,
    ...contenders.map((contender) => cellOf(resultOf(rule, contender))),
  ]);
  const scores = [`All ${rules.length} rules`, ...contenders.map((contender) => scoreCell(contender, level))];
  return [
    `## ${level}`,
    LEVEL_MEANINGS[level],
    markdownTable(["rule", ...contenders.map(({ title }) => title)], [...rows, scores]),
    ...(reasons.length > 0
      ? [
          "Why a rule is unchecked:",
          reasons.map((reason, index) => `${index + 1}. ${markdownText(reason)}`).join("\n"),
        ]
      : []),
  ];
}

export const rulesPage = (rules: readonly Rule[], contenders: readonly Contender[]): string =>
  page([
    "# The rules",
    "This is the specification, in the words of [the glossary](glossary.md). Each observation that keyfall compares names one of these rules. A sentence is a summary: what Redis 7.2 did in the published run decides each case. `keyfall run --level contract` checks the first table alone.",
    "A rule's name links to the page of Redis's manual that states it. Where keyfall cites no such page, the rule names the place in Redis's source that does it, and links there. The few rules about commands in general link to the list of commands.",
    "Each column compares one server with Redis 7.2. A rule is kept only if a server that breaks it would have been seen. It is broken if the server did something else, and [the findings](compatibility.md) say what. Otherwise it is unchecked, and its number leads to the reason under the table. A rule that is newer than Redis 7.2 takes a later oracle.",
    ...LEVELS.flatMap((level) =>
      levelSection(
        level,
        rules.filter((rule) => rule.level === level),
        contenders,
      ),
    ),
  ]);

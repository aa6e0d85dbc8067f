import { LEVEL_MEANINGS, LEVELS, type Level, type Rule } from "../../../core/rule.ts";
import { counted } from "../../../core/text.ts";
import { type Child, h, withAttributes } from "../../../output/html/dom.ts";
import { badge, disclosure, link, type Tone } from "../../../output/html/page.ts";
import type { PairSummary, Report, RuleResult, RuleStatus, Score } from "../../judge/report.ts";
import { scoreText, uncheckedByReason } from "../rules.ts";

const STATUS_MEANINGS =
  "A rule is kept only if a server that breaks it would have been seen. An unchecked rule is neither kept nor broken: this run could not tell.";

export const levelBadge = (level: Level, tone: Tone = "plain"): HTMLElement =>
  withAttributes({ title: LEVEL_MEANINGS[level] }, badge(tone, level));

export const sourceLink = ({ source }: Rule): Child =>
  source.startsWith("https://") &&
  withAttributes({ href: encodeURI(source), rel: "noreferrer" }, h("a", "Source"));

/** Green is for a level of which every rule was seen to hold. */
function toneOf({ level, broken, unchecked }: Score): Tone {
  if (broken > 0) return level === "contract" ? "bad" : "mixed";
  return unchecked > 0 ? "plain" : "good";
}

const scoreLine = (score: Score, isExplained: boolean): HTMLElement =>
  h(
    "p.score",
    levelBadge(score.level, toneOf(score)),
    h("strong", `${scoreText(score)} rules. `),
    isExplained && h("span.faint", LEVEL_MEANINGS[score.level]),
  );

export function scoreBoard({ pairs }: Report): Child {
  const [first] = pairs;
  if (pairs.length <= 1) return first?.scores.map((score) => scoreLine(score, true));
  const levels = LEVELS.filter((level) =>
    pairs.some(({ scores }) => scores.some((it) => it.level === level)),
  );
  return [
    levels.map((level) => h("p.score", levelBadge(level), h("span.faint", LEVEL_MEANINGS[level]))),
    pairs.map(({ sentence, scores }) => [h("p", sentence), scores.map((score) => scoreLine(score, false))]),
  ];
}

const ruleEntry = (rule: Rule, ...more: Child[]): HTMLElement =>
  h("li", levelBadge(rule.level), h("strong", `${rule.id} `), `${rule.says} `, sourceLink(rule), more);

function rulesOfPair({ findings }: Report, pair: PairSummary): Child[] {
  const withStatus = (wanted: RuleStatus): RuleResult[] =>
    pair.rules.filter(({ status }) => status === wanted);
  const findingsOn = ({ rule, reason }: RuleResult): Child => {
    const own = findings.filter(
      ({ rule: { id }, rows: [{ oracle, subject }] }) =>
        id === rule.id && oracle.name === pair.oracle && subject.name === pair.subject,
    );
    return own.length > 0 ? own.map(({ id, summary }) => h("div", link(id, summary))) : h("div", reason);
  };
  const lists: Record<RuleStatus, Child> = {
    broken: h(
      "ul.rules",
      withStatus("broken").map((result) => ruleEntry(result.rule, findingsOn(result))),
    ),
    unchecked: [...uncheckedByReason(pair)].map(([reason, results]) => [
      h("h4", `${counted(results.length, "rule")}: ${reason}`),
      h(
        "ul.rules",
        results.map(({ rule }) => ruleEntry(rule)),
      ),
    ]),
    kept: h(
      "ul.rules",
      withStatus("kept").map(({ rule, reason }) => ruleEntry(rule, h("div.faint", reason))),
    ),
  };
  return Object.entries(lists).flatMap(([status, list]) => {
    const { length } = withStatus(status as RuleStatus);
    return length > 0 ? disclosure(false, `${length} ${status}`, list) : [];
  });
}

export function ruleList(report: Report): Child[] {
  const pairs = report.pairs.filter(({ rules }) => rules.length > 0);
  return [
    pairs.length > 0 && h("p", STATUS_MEANINGS),
    ...pairs.map((pair) => [
      report.pairs.length > 1 && h("h3", `${pair.subject} against ${pair.oracle}`),
      rulesOfPair(report, pair),
    ]),
  ];
}

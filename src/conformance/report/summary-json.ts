import type { Report, Score } from "../judge/report.ts";
import { rulesCounted } from "./rules.ts";
import { contractScore, scorecardOf } from "./scorecard.ts";

const SUMMARY_FORMAT = 1;

const countsByLevel = (scores: readonly Score[]): Record<string, Omit<Score, "level">> =>
  Object.fromEntries(scores.map(({ level, ...counts }) => [level, counts]));

export function summaryJson(report: Report): string {
  const card = scorecardOf(report);
  const contract = contractScore(card);
  const summary = {
    generator: "keyfall",
    format: SUMMARY_FORMAT,
    exitCode: card.exitCode,
    headline: report.headline,
    partial: card.isPartial,
    score: { kept: contract?.kept ?? 0, of: contract ? rulesCounted(contract) : 0 },
    levels: countsByLevel(card.scores),
    pairs: report.pairs.map(({ oracle, subject, scores }) => ({
      oracle,
      subject,
      levels: countsByLevel(scores),
    })),
  };
  return `${JSON.stringify(summary, null, 2)}\n`;
}

import { makeBadge } from "badge-maker";
import { EXIT } from "../../core/exit.ts";
import { counted, printable, shortened } from "../../core/text.ts";
import type { Report } from "../judge/report.ts";
import { scoreText } from "./rules.ts";
import { contractScore, type Scorecard, scorecardOf } from "./scorecard.ts";

export const BADGE_MARKER = 'aria-label="keyfall contract';

const MAX_NAME = 40;

function labelOf({ oracles, subjects }: Scorecard): string {
  const [only = ""] = oracles;
  const against = oracles.length === 1 ? shortened(only, MAX_NAME) : counted(oracles.length, "oracle");
  const whose = subjects.length > 1 ? ` of ${counted(subjects.length, "subject")}` : "";
  return printable(`keyfall contract${whose} against ${against}`);
}

/** The words alone tell a failed or partial run from a pass. A known file changes the exit code, and never the counts. */
function verdictOf(card: Scorecard): { message: string; color: string } {
  const score = contractScore(card);
  if (card.exitCode === EXIT.untrustworthy) return { message: "no trustworthy answer", color: "lightgrey" };
  const counts = `${card.isPartial ? "partial run: " : ""}${score ? scoreText(score) : "not checked"}`;
  if (card.exitCode !== EXIT.agree) return { message: `failing, ${counts}`, color: "red" };
  if (card.isPartial || !score || score.kept === 0) return { message: counts, color: "lightgrey" };
  if (score.broken > 0) return { message: counts, color: "orange" };
  return { message: counts, color: score.unchecked > 0 ? "yellow" : "brightgreen" };
}

export function badgeSvg(report: Report): string {
  const card = scorecardOf(report);
  return `${makeBadge({ label: labelOf(card), ...verdictOf(card) })}\n`;
}

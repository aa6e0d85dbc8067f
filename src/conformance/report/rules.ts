import { groupBy } from "../../core/group-by.ts";
import { listOf } from "../../core/text.ts";
import {
  type LostRule,
  type PairSummary,
  RULE_STATUSES,
  type RuleResult,
  type Score,
} from "../judge/report.ts";
import type { KnownEntry } from "../record/format.ts";

export const rulesCounted = ({ kept, broken, unchecked }: Score): number => kept + broken + unchecked;

/** Such as "30 kept, 2 broken, 8 unchecked of 40". */
export const scoreText = (score: Score): string =>
  `${RULE_STATUSES.map((status) => `${score[status]} ${status}`).join(", ")} of ${rulesCounted(score)}`;

/** What the subject can mend comes first. */
const CULPRITS: readonly RuleResult["dueTo"][] = ["subject", "oracle", "run"];

export function uncheckedByReason({ rules }: PairSummary): Map<string, RuleResult[]> {
  const unchecked = rules
    .filter(({ status }) => status === "unchecked")
    .sort((a, b) => CULPRITS.indexOf(a.dueTo) - CULPRITS.indexOf(b.dueTo));
  return groupBy(unchecked, ({ reason }) => reason);
}

const SHOWN_COMMANDS = 4;

export const otherOracleLines = ({ oracle, subject, otherOracles }: PairSummary): string[] =>
  otherOracles.map(
    ({ spec, commands }) =>
      `${subject} has ${listOf(commands, SHOWN_COMMANDS)}, which ${oracle} lacks. To check ${commands.length > 1 ? "them" : "it"}, rerun with --oracle ${spec}`,
  );

export const STALE = "This no longer holds, and `keyfall known` takes it out of the known file";
export const LOST = "The known file takes this rule to be checked, and this run could not check it";

export function entryText(entry: KnownEntry): string {
  if ("unchecked" in entry) return `rule ${entry.unchecked} is unchecked`;
  if ("missing" in entry) return `missing ${entry.missing.join(", ")}`;
  if ("seen" in entry)
    return `${entry.rule} in ${listOf(Object.keys(entry.seen), 2)}: ${entry.finding ?? entry.reason}`;
  return "rule" in entry ? `rule ${entry.rule} is broken` : `${entry.scenario}: ${entry.observation}`;
}

export const lostText = ({ rule, reason }: LostRule): string => `${rule.id} (${reason})`;

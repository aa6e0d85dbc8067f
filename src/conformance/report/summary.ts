import { figure } from "../../core/figures.ts";
import { groupBy } from "../../core/group-by.ts";
import { counted } from "../../core/text.ts";
import type { Comparison, Finding, PairSummary, Report, ThroughputRow } from "../judge/report.ts";
import { isUnanswered, newFindings } from "./findings.ts";
import { resolutionLines } from "./resolution.ts";
import { entryText, LOST, lostText, otherOracleLines, STALE, scoreText, uncheckedByReason } from "./rules.ts";
import { countStanding, STANDINGS, standingOf } from "./verdicts.ts";

/** What the terminal and the Markdown summary both say, before either styles it. */
export interface Summary {
  readonly explained: readonly Finding[];
  /** These get one line each. */
  readonly listed: readonly Finding[];
  /** Errors and undecided comparisons, in the room that findings leave. */
  readonly unanswered: readonly Comparison[];
  /** What those leave out. */
  readonly remainder?: string;
  readonly scores: readonly string[];
  readonly lines: readonly string[];
}

/** How many of each a summary shows. */
export interface Room {
  readonly explained: number;
  readonly listed: number;
  readonly skips: number;
  /** Of the rules whose scenarios were not run. */
  readonly leftOut: number;
}

const SHOWN_STALE = 5;

function speedText({ ratioToOracle, ratioLow, ratioHigh, opsPerSecond }: ThroughputRow): string {
  if (ratioToOracle === undefined) return figure(opsPerSecond);
  return `${ratioToOracle.toFixed(2)}${ratioLow && ratioHigh ? ` (${ratioLow.toFixed(2)}–${ratioHigh.toFixed(2)})` : ""}`;
}

function throughputLines({ throughput }: Report): string[] {
  const subjects = throughput.filter(({ role }) => role === "subject");
  return [
    ...groupBy(subjects, ({ target, oracle, ratioToOracle }) =>
      ratioToOracle ? `${target} as a ratio to ${oracle}` : `${target} a second, through one client`,
    ),
  ].map(([title, rows]) => {
    const workloads = [...groupBy(rows, ({ workload }) => workload)].map(
      ([workload, speeds]) => `${workload} ${speeds.map(speedText).join(" / ")}`,
    );
    return `Throughput of ${title}, single / pipelined: ${workloads.join(", ")}`;
  });
}

function verdictLines({ verdicts }: Report): string[] {
  return [...groupBy(verdicts, ({ server }) => server)]
    .filter(([, rows]) => rows.some((row) => standingOf(row) !== "untested"))
    .map(([server, rows]) => {
      const counts = STANDINGS.filter((standing) => countStanding(rows, standing) > 0).map(
        (standing) => `${countStanding(rows, standing)} ${standing}`,
      );
      return `Claims on ${server}: ${counts.join(", ")}`;
    });
}

const firstOf = (lines: readonly string[], shown: number, rest: string): string[] =>
  lines.length > shown + 1
    ? [...lines.slice(0, shown), `… and ${lines.length - shown} more ${rest}`]
    : [...lines];

const skipLines = ({ skips }: PairSummary, room: Room): string[] =>
  firstOf(
    skips.map(({ reason, scenarios }) => `Skipped ${counted(scenarios, "scenario")} (${reason})`),
    room.skips,
    "reasons to skip, in report.html",
  );

/** Every rule is named, apart from those that a run of a few scenarios leaves out. */
function uncheckedLines(pair: PairSummary, room: Room): string[] {
  return [...uncheckedByReason(pair)].map(([reason, results]) => {
    const ids = results.map(({ rule }) => rule.id);
    const named = results[0]?.dueTo === "run" ? firstOf(ids, room.leftOut, "in rules.csv") : ids;
    return `Left ${counted(ids.length, "rule")} unchecked (${reason}): ${named.join(", ")}`;
  });
}

function sharedLines({ rules }: PairSummary): string[] {
  const ids = rules.filter(({ isShared }) => isShared).map(({ rule }) => rule.id);
  return ids.length > 0
    ? [`Broke ${counted(ids.length, "rule")} just as the oracle does: ${ids.join(", ")}`]
    : [];
}

function scoreLines(pair: PairSummary, isOneOfSeveral: boolean): string[] {
  const texts = pair.scores.map((score) => `${score.level} rules: ${scoreText(score)}`);
  return isOneOfSeveral && texts.length > 0
    ? [`${pair.subject} against ${pair.oracle}, ${texts.join("; ")}`]
    : texts;
}

export function summarize(report: Report, room: Room): Summary {
  const { pairs, stale, lost, comparisons } = report;
  const findings = newFindings(report);
  const explained = findings.slice(0, room.explained);
  const listed = findings.slice(room.explained, room.explained + room.listed);
  const allUnanswered = comparisons.filter(isUnanswered);
  const unanswered = allUnanswered.slice(0, Math.max(1, room.explained - explained.length));
  const [moreFindings, moreUnanswered] = [
    findings.length - explained.length - listed.length,
    allUnanswered.length - unanswered.length,
  ];
  const rest = [
    moreFindings > 0 && `${counted(moreFindings, "more finding")} in findings.csv`,
    moreUnanswered > 0 && `${moreUnanswered} more without an answer in comparisons.csv`,
  ].filter(Boolean);
  return {
    explained,
    listed,
    unanswered,
    remainder: rest.length > 0 ? `… and ${rest.join(", and ")}` : undefined,
    scores: pairs.flatMap((pair) => scoreLines(pair, pairs.length > 1)),
    lines: [
      ...firstOf(
        stale.map((entry) => `${STALE}: ${entryText(entry)}`),
        SHOWN_STALE,
        "such entries, in junit.xml",
      ),
      ...firstOf(
        lost.map((rule) => `${LOST}: ${lostText(rule)}`),
        SHOWN_STALE,
        "such rules, in junit.xml",
      ),
      ...pairs.flatMap((pair) => [
        ...(pairs.length > 1 ? [pair.sentence] : []),
        ...sharedLines(pair),
        ...skipLines(pair, room),
        ...uncheckedLines(pair, room),
        ...otherOracleLines(pair),
      ]),
      ...resolutionLines(report),
      ...throughputLines(report),
      ...verdictLines(report),
    ],
  };
}

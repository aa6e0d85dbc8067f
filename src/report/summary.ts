import { sum } from "simple-statistics";
import { figure } from "../core/figures.ts";
import { groupBy } from "../core/group-by.ts";
import { counted } from "../core/text.ts";
import type { Comparison, Finding, PairSummary, Report, ThroughputRow } from "../judge/report.ts";
import { entryText, isUnanswered, newFindings, scoresText } from "./findings.ts";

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

const VERDICTS = ["supported", "refuted", "partly", "inconclusive", "untested"] as const;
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
    .filter(([, rows]) => rows.some(({ verdict }) => verdict !== "untested"))
    .map(([server, rows]) => {
      const counts = VERDICTS.map(
        (verdict) => [rows.filter((row) => row.verdict === verdict).length, verdict] as const,
      );
      return `Claims on ${server}: ${counts
        .filter(([count]) => count > 0)
        .map((pair) => pair.join(" "))
        .join(", ")}`;
    });
}

/** What an older oracle does not have yet is no news, so it takes one line. */
function skipLines(skips: PairSummary["skips"]): string[] {
  const byReason = groupBy(skips, ({ reason }) =>
    reason.startsWith("oracle: it refuses ") ? "oracle: it lacks their command or policy" : reason,
  );
  return [...byReason].map(
    ([reason, own]) =>
      `Skipped ${counted(sum(own.map(({ scenarios }) => scenarios)), "scenario")} (${reason})`,
  );
}

export function summarize(report: Report, room: { explained: number; listed: number }): Summary {
  const { pairs, stale, comparisons } = report;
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
    scores: pairs
      .filter(({ scores }) => scores.length > 0)
      .map(
        (pair) =>
          `Rules kept${pairs.length > 1 ? ` by ${pair.subject} against ${pair.oracle}` : ""}: ${scoresText(pair)}`,
      ),
    lines: [
      ...stale
        .slice(0, SHOWN_STALE)
        .map((entry) => `No longer diverges, so remove its entry: ${entryText(entry)}`),
      ...(stale.length > SHOWN_STALE
        ? [`… and ${stale.length - SHOWN_STALE} more such entries, in junit.xml`]
        : []),
      ...pairs.flatMap(({ sentence, skips }) => [
        ...(pairs.length > 1 ? [sentence] : []),
        ...skipLines(skips),
      ]),
      ...throughputLines(report),
      ...verdictLines(report),
    ],
  };
}

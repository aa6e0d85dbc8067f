import { groupsOf } from "../../../core/group-by.ts";
import { figure } from "../../../core/index.ts";
import { counted } from "../../../core/text.ts";
import { type Child, h } from "../../../output/html/dom.ts";
import { disclosure, notices, numberColumn, renderPage, table } from "../../../output/html/page.ts";
import {
  type Comparison,
  type PairSummary,
  type Report,
  STATUSES,
  WHOLE_SCENARIO,
} from "../../judge/report.ts";
import type { RunHeader } from "../../record/format.ts";
import { ORACLE_FAULTS } from "../findings.ts";
import { resolutionLines } from "../resolution.ts";
import { entryText, LOST, otherOracleLines, STALE } from "../rules.ts";
import { claimList } from "./claims.ts";
import { experimentList } from "./experiments.ts";
import { findingList, oracleFaultList, unansweredList } from "./findings.ts";
import { benchmarkList } from "./measurements.ts";
import { ruleList, scoreBoard } from "./rules.ts";

export function renderHtmlReport(report: Report): string {
  return renderPage({
    kind: "report",
    headline: report.headline,
    summary: [
      notices(report.notices),
      scoreBoard(report),
      report.pairs.flatMap(otherOracleLines).map((line) => h("p", line)),
      resolutionLines(report).map((line) => h("p", `${line}.`)),
      basis(report),
    ],
    sections: [
      { title: "Findings", content: findingList(report, false) },
      { title: "Without an answer", content: unansweredList(report, false) },
      { title: ORACLE_FAULTS, content: oracleFaultList(report) },
      { title: "Changes to the known file", content: [lostList(report), staleList(report)] },
      { title: "Rules", content: ruleList(report) },
      {
        title: "Known divergences",
        content: [...findingList(report, true), ...unansweredList(report, true)],
      },
      { title: "Experiments", content: experimentList(report) },
      { title: "Claims", content: claimList(report) },
      { title: "Benchmarks", content: benchmarkList(report) },
      {
        title: "Coverage",
        content: [suiteTable(report.comparisons), ...report.pairs.map((pair) => skipList(report, pair))],
      },
      { title: "How it was run", content: report.runs.map(runDetails) },
    ],
  });
}

/** The page travels alone, so it says where each server came from. */
function basis({ runs }: Report): Child {
  const origins = new Set(
    runs.flatMap(({ targets }) => targets.map(({ name, origin }) => `${name} (${origin})`)),
  );
  return h("p.faint", `This rests on ${[...origins].join("; ")}.`);
}

function lostList({ lost, pairs }: Report): Child {
  if (lost.length === 0) return false;
  return [
    h("p.notice", `${LOST}:`),
    table<Report["lost"][number]>(
      [
        { title: "Rule", cell: ({ rule }) => rule.id },
        {
          title: "Why not",
          cell: ({ reason, oracle, subject }) =>
            pairs.length > 1 ? `${subject} against ${oracle}: ${reason}` : reason,
        },
      ],
      lost,
    ),
  ];
}

function staleList({ stale }: Report): Child {
  if (stale.length === 0) return false;
  return [
    h("p.notice", `${STALE}:`),
    table<Report["stale"][number]>(
      [
        { title: "Entry", cell: entryText },
        { title: "Reason given", cell: (entry) => entry.reason },
      ],
      stale,
    ),
  ];
}

function suiteTable(comparisons: readonly Comparison[]): Child {
  if (comparisons.length === 0) return false;
  return table<Comparison[]>(
    [
      { title: "Suite", cell: (rows) => rows[0]?.suite },
      numberColumn("Scenarios", (rows) => new Set(rows.map((row) => row.scenario)).size),
      ...STATUSES.map((status) =>
        numberColumn(status, (rows: Comparison[]) => rows.filter((row) => row.status === status).length),
      ),
    ],
    groupsOf(comparisons, (row) => row.suite),
  );
}

function skipList({ comparisons }: Report, { oracle, subject, skips }: PairSummary): Child {
  if (skips.length === 0) return false;
  const skipped = comparisons.filter(
    (row) =>
      row.status === "skipped" &&
      row.observation === WHOLE_SCENARIO &&
      row.oracle.name === oracle &&
      row.subject.name === subject,
  );
  const namesFor = (reason: string): string =>
    skipped.flatMap(({ detail, scenario }) => (detail === reason ? scenario : [])).join(", ");
  return [
    h("h3", `Skipped: ${subject} against ${oracle}`),
    skips.map(({ reason, scenarios }) =>
      disclosure(
        false,
        [h("strong", `${counted(scenarios, "scenario")} `), `(${reason})`],
        h("p.faint", namesFor(reason)),
      ),
    ),
  ];
}

function runDetails({ keyfall, startedAt, seconds, seed, machine, targets }: RunHeader): Child {
  return [
    h(
      "p",
      `keyfall ${keyfall}, started ${startedAt}, ${figure(seconds)} s, seed ${seed}. `,
      `${machine.cpu}, ${machine.cores} cores, ${machine.platform} ${machine.arch}, Node ${machine.node}.`,
    ),
    table<RunHeader["targets"][number]>(
      [
        { title: "Target", cell: (target) => target.spec },
        { title: "Version", cell: (target) => target.version },
        { title: "Source", cell: (target) => `${target.source}: ${target.origin}` },
      ],
      targets,
    ),
  ];
}

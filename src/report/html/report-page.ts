import { groupsOf } from "../../core/group-by.ts";
import { figure } from "../../core/index.ts";
import { type Comparison, type PairSummary, type Report, STATUSES } from "../../judge/report.ts";
import type { RunHeader } from "../../record/format.ts";
import { entryText } from "../findings.ts";
import { claimList } from "./claims.ts";
import { type Child, h } from "./dom.ts";
import { experimentList } from "./experiments.ts";
import { findingList, unansweredList } from "./findings.ts";
import { benchmarkList, throughputList } from "./measurements.ts";
import { badge, notices, numberColumn, renderPage, table } from "./page.ts";

export function renderHtmlReport(report: Report): string {
  return renderPage({
    kind: "report",
    headline: report.headline,
    summary: [
      notices(report.notices),
      report.pairs.map((pair) => pairSummary(pair, report.pairs.length > 1)),
      basis(report),
    ],
    sections: [
      { title: "Findings", content: findingList(report, false) },
      { title: "Without an answer", content: unansweredList(report, false) },
      {
        title: "Known divergences",
        content: [staleList(report), ...findingList(report, true), ...unansweredList(report, true)],
      },
      { title: "Experiments", content: experimentList(report) },
      { title: "Claims", content: claimList(report) },
      { title: "Benchmarks", content: benchmarkList(report) },
      { title: "Throughput", content: throughputList(report.throughput) },
      { title: "Coverage", content: [suiteTable(report.comparisons), ...report.pairs.map(skipList)] },
      { title: "How it was run", content: report.runs.map(runDetails) },
    ],
  });
}

function pairSummary({ scores, sentence }: PairSummary, isOneOfSeveral: boolean): Child {
  const badges = scores.map(({ level, kept, checked }) =>
    badge(
      kept === checked ? "good" : level === "contract" ? "bad" : "mixed",
      `${level}: ${kept} of ${checked} rules kept`,
    ),
  );
  return h("p", isOneOfSeveral && h("span", sentence, h("br")), badges);
}

/** The page travels alone, so it says where each server came from. */
function basis({ runs }: Report): Child {
  const origins = new Set(
    runs.flatMap(({ targets }) => targets.map(({ name, origin }) => `${name} (${origin})`)),
  );
  return h("p.faint", `This rests on ${[...origins].join("; ")}.`);
}

function staleList({ stale }: Report): Child {
  if (stale.length === 0) return false;
  return [
    h("p.notice", "These no longer occur. Take them off the list of known divergences."),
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

function skipList({ oracle, subject, skips }: PairSummary): Child {
  if (skips.length === 0) return false;
  return [
    h("h3", `Skipped: ${subject} against ${oracle}`),
    table<PairSummary["skips"][number]>(
      [{ title: "Reason", cell: (skip) => skip.reason }, numberColumn("Scenarios", (skip) => skip.scenarios)],
      skips,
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

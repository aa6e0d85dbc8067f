import { appendFile } from "node:fs/promises";
import { tell } from "../../core/text.ts";
import { PAGE_MARKER } from "../../output/html/marker.ts";
import { type OutputFile, type OutputName, prepareFolder, writeFiles } from "../../output/output-folder.ts";
import { hasServerDied } from "../judge/judge.ts";
import type { Report } from "../judge/report.ts";
import { RECORD_FILE, type Run } from "../record/format.ts";
import { readRuns, runsToJsonl } from "../record/runs.ts";
import { BADGE_MARKER, badgeSvg } from "./badge.ts";
import { junitXml } from "./junit.ts";
import { manifestJson } from "./manifest.ts";
import { markdownSummary } from "./markdown.ts";
import { summaryJson } from "./summary-json.ts";
import {
  benchmarksCsv,
  claimsCsv,
  comparisonsCsv,
  findingsCsv,
  oracleFaultsCsv,
  rulesCsv,
  throughputCsv,
} from "./tables.ts";
import { terminalSummary } from "./terminal.ts";
import { withoutClaimsForOthers } from "./verdicts.ts";

const RECORD: OutputName = { name: RECORD_FILE, marker: '{"type":"run"' };

/** Imported late: the plotting library takes half a second to load. */
const htmlReport = async (report: Report): Promise<string> =>
  (await import("./html/report-page.ts")).renderHtmlReport(report);

interface Rendering extends OutputName {
  render(report: Report): string | Promise<string>;
}

const RENDERED: readonly Rendering[] = [
  { name: "findings.csv", marker: "level,rule,summary,observations,", render: findingsCsv },
  { name: "oracle-faults.csv", marker: "oracle,level,rule,summary,", render: oracleFaultsCsv },
  { name: "rules.csv", marker: "rule,level,status,reason,", render: rulesCsv },
  { name: "comparisons.csv", marker: "suite,scenario,observation,oracle,", render: comparisonsCsv },
  { name: "claims.csv", marker: "claim,article,section,statement,", render: claimsCsv },
  { name: "throughput.csv", marker: "workload,target,pipeline,", render: throughputCsv },
  { name: "benchmarks.csv", marker: "measure,unit,target,", render: benchmarksCsv },
  { name: "junit.xml", marker: '<testsuites name="keyfall"', render: junitXml },
  { name: "report.html", marker: PAGE_MARKER, render: htmlReport },
  { name: "manifest.json", marker: '"generator": "keyfall"', render: manifestJson },
];

/** A user's own script may make files of these names from the other reports, so they give way and refuse no folder. */
const YIELDING: readonly Rendering[] = [
  { name: "summary.json", marker: '"generator": "keyfall"', render: summaryJson },
  { name: "badge.svg", marker: BADGE_MARKER, render: badgeSvg },
];

export const REPORT_FILES: readonly OutputName[] = [RECORD, ...RENDERED];

/** A run that a server's death cut short does not take the place of a whole one. */
async function previousRun(folder: string, runs: readonly Run[]): Promise<OutputFile[]> {
  const previous = runs.some(hasServerDied) ? await readRuns(folder).catch(() => []) : [];
  if (previous.length === 0 || previous.some(hasServerDied)) return [];
  return [{ ...RECORD, name: `previous/${RECORD_FILE}`, content: runsToJsonl(previous) }];
}

async function unlessTaken(folder: string, file: Rendering): Promise<Rendering[]> {
  try {
    await prepareFolder(folder, [file]);
    return [file];
  } catch {
    tell(`${file.name} was not written, because ${folder} has one that is not keyfall's.`);
    return [];
  }
}

/** Writes the reports, with the record of `runs` unless the folder has it already, and prints the summary. */
export async function publish(
  judged: Report,
  folder: string,
  runs?: readonly Run[],
  { claims = false } = {},
): Promise<void> {
  const report = claims ? judged : withoutClaimsForOthers(judged);
  await prepareFolder(folder, RENDERED);
  const record = runs
    ? [...(await previousRun(folder, runs)), { ...RECORD, content: runsToJsonl(runs) }]
    : [];
  const free = await Promise.all(YIELDING.map((file) => unlessTaken(folder, file)));
  const rendered = await Promise.all(
    [...RENDERED, ...free.flat()].map(async (file) => ({ ...file, content: await file.render(report) })),
  );
  await writeFiles(folder, [...record, ...rendered]);
  console.log(terminalSummary(report, folder));
  const { GITHUB_STEP_SUMMARY } = process.env;
  if (GITHUB_STEP_SUMMARY) await appendFile(GITHUB_STEP_SUMMARY, markdownSummary(report));
}

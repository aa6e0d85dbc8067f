import { appendFile } from "node:fs/promises";
import { PAGE_MARKER } from "../../output/html/marker.ts";
import { type OutputFile, type OutputName, writeFiles } from "../../output/output-folder.ts";
import { hasServerDied } from "../judge/judge.ts";
import type { Report } from "../judge/report.ts";
import { RECORD_FILE, type Run } from "../record/format.ts";
import { readRuns, runsToJsonl } from "../record/runs.ts";
import { junitXml } from "./junit.ts";
import { manifestJson } from "./manifest.ts";
import { markdownSummary } from "./markdown.ts";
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

const RECORD: OutputName = { name: RECORD_FILE, marker: '{"type":"run"' };

/** Imported late: the plotting library takes half a second to load. */
const htmlReport = async (report: Report): Promise<string> =>
  (await import("./html/report-page.ts")).renderHtmlReport(report);

const RENDERED: readonly (OutputName & { render(report: Report): string | Promise<string> })[] = [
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

export const REPORT_FILES: readonly OutputName[] = [RECORD, ...RENDERED];

/** A run that a server's death cut short does not take the place of a whole one. */
async function previousRun(folder: string, runs: readonly Run[]): Promise<OutputFile[]> {
  const previous = runs.some(hasServerDied) ? await readRuns(folder).catch(() => []) : [];
  if (previous.length === 0 || previous.some(hasServerDied)) return [];
  return [{ ...RECORD, name: `previous/${RECORD_FILE}`, content: runsToJsonl(previous) }];
}

/** Writes the reports, with the record of `runs` unless the folder has it already, and prints the summary. */
export async function publish(report: Report, folder: string, runs?: readonly Run[]): Promise<void> {
  const record = runs
    ? [...(await previousRun(folder, runs)), { ...RECORD, content: runsToJsonl(runs) }]
    : [];
  const rendered = await Promise.all(
    RENDERED.map(async (file) => ({ ...file, content: await file.render(report) })),
  );
  await writeFiles(folder, [...record, ...rendered]);
  console.log(terminalSummary(report, folder));
  const { GITHUB_STEP_SUMMARY } = process.env;
  if (GITHUB_STEP_SUMMARY) await appendFile(GITHUB_STEP_SUMMARY, markdownSummary(report));
}

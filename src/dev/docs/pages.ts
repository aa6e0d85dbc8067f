import { RELEASES } from "../../../reference/tools.ts";
import { CLAIMS, SUITES } from "../../../suites/index.ts";
import { RULES } from "../../../suites/rules/index.ts";
import { judge } from "../../conformance/judge/judge.ts";
import type { Report } from "../../conformance/judge/report.ts";
import type { Run } from "../../conformance/record/format.ts";
import { recordingOf } from "../../conformance/record/recording.ts";
import { readRuns } from "../../conformance/record/runs.ts";
import { recordRun } from "../../conformance/run/run.ts";
import { isCompared } from "../../core/scenario.ts";
import { renderChartSvg } from "../../output/html/plot.ts";
import { claimsPage } from "./claims-page.ts";
import { type Contender, compatibilityPage } from "./compatibility-page.ts";
import { OTHER_SERVERS, recordFolderOf } from "./other-servers.ts";
import { rulesPage } from "./rules-page.ts";
import { SERVER_FAULTS } from "./server-faults/faults.ts";
import { serverFaultsPage } from "./server-faults/page.ts";
import { readReproductions } from "./server-faults/reproductions.ts";
import { speedPage } from "./speed-page.ts";

const ORACLE = "redis:7.2";
const VERSIONS = RELEASES.map(({ spec }) => spec).filter((spec) => spec !== ORACLE);
const PICTURED_SUITE = "lru-precision";

async function againstOracle(published: readonly Run[], version: string): Promise<Contender> {
  const [oracle, subject] = [
    recordingOf(published, ORACLE, ORACLE),
    recordingOf(published, version, version),
  ];
  const plan = {
    scenarios: SUITES.flatMap(({ scenarios }) => scenarios).filter(isCompared),
    workloads: [],
    known: [],
    seed: 0,
  };
  const run = await recordRun(plan, {
    all: [oracle, subject],
    pairs: [{ oracle: 0, subject: 1 }],
    notices: [],
  });
  return { title: subject.identity.name, report: judge([run], [], RULES) };
}

const otherServers = (): Promise<Contender[]> =>
  Promise.all(
    Object.entries(OTHER_SERVERS).map(async ([name, { version, remark }]) => ({
      title: `${name} ${version}`,
      report: judge(await readRuns(recordFolderOf(name)), [], RULES),
      remark,
    })),
  );

function picture({ plots }: Report): string {
  const plot = plots.find(({ suite }) => suite === PICTURED_SUITE);
  if (!plot) throw new Error(`the published run has no plot of ${PICTURED_SUITE}`);
  return renderChartSvg({ ...plot, points: plot.points.filter(({ target }) => /:7\.2\b/.test(target)) });
}

/** The files under docs/ that are made from recorded runs, by name. */
export async function generatedPages(published: readonly Run[]): Promise<Record<string, string>> {
  const report = judge(published, CLAIMS, RULES);
  const versions = await Promise.all(VERSIONS.map((version) => againstOracle(published, version)));
  const contenders = [...versions, ...(await otherServers())];
  return {
    "rules.md": rulesPage(RULES, contenders),
    "claims.md": claimsPage(report),
    "compatibility.md": compatibilityPage(contenders),
    "server-faults.md": serverFaultsPage(SERVER_FAULTS, await readReproductions(), report.oracleFaults),
    "compare-speed.md": speedPage(report),
    "plot.svg": picture(report),
  };
}

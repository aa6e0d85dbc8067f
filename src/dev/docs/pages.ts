import { join } from "node:path";
import { CLAIMS, SUITES } from "../../../suites/index.ts";
import { RULES } from "../../../suites/rules/index.ts";
import { judge } from "../../conformance/judge/judge.ts";
import type { Report } from "../../conformance/judge/report.ts";
import type { Run } from "../../conformance/record/format.ts";
import { recordingOf } from "../../conformance/record/recording.ts";
import { readRuns } from "../../conformance/record/runs.ts";
import { recordRun } from "../../conformance/run/run.ts";
import { PACKAGE_FOLDER, PUBLISHED_FOLDER } from "../../core/package.ts";
import { isCompared } from "../../core/scenario.ts";
import { renderChartSvg } from "../../output/html/plot.ts";
import { claimsPage } from "./claims-page.ts";
import { type Contender, compatibilityPage } from "./compatibility-page.ts";
import { rulesPage } from "./rules-page.ts";
import { SERVER_FAULTS } from "./server-faults/faults.ts";
import { serverFaultsPage } from "./server-faults/page.ts";
import { readReproductions } from "./server-faults/reproductions.ts";
import { speedPage } from "./speed-page.ts";

const ORACLE = "redis:7.2";
const VERSIONS = ["redis:6.2", "redis:7.0", "redis:7.4", "redis:8.8", "valkey:9.1"];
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

/** The folders of `results/compatibility/`, each with its version and what a reader should know. */
const OTHERS = [
  ["kvrocks", "2.14.0", "It ran as a server on loopback. It keeps its data on disk and has no maxmemory."],
  [
    "fakeredis",
    "2.34.1",
    "Its TCP server ran on loopback, with a wrapper that ends the busy thread of each closed connection. It has RESTORE, but takes only its own payloads, so that counts as missing. It sends RESP3 nulls to RESP2 clients; ioredis reads those as nil, so they do not show here. Its run is of keyfall 0.5, so it lacks the suites `circumstances`, `histories` and `copies`.",
  ],
  ["js-redis-server", "0.3.0", "Its TCP server ran on loopback."],
  [
    "ioredis-mock",
    "8.13.1",
    "It ran beside ioredis 5, the version that it asks for. Beside ioredis 6 its sorted-set ranges throw.",
  ],
] as const;

async function recorded([name, version, remark]: (typeof OTHERS)[number]): Promise<Contender> {
  const runs = await readRuns(join(PACKAGE_FOLDER, "results/compatibility", name));
  return { title: `${name} ${version}`, report: judge(runs, [], RULES), remark };
}

function picture({ plots }: Report): string {
  const plot = plots.find(({ suite }) => suite === PICTURED_SUITE);
  if (!plot) throw new Error(`the published run has no plot of ${PICTURED_SUITE}`);
  return renderChartSvg({ ...plot, points: plot.points.filter(({ target }) => /:7\.2\b/.test(target)) });
}

/** The files under docs/ that are made from recorded runs, by name. */
export async function generatedPages(): Promise<Record<string, string>> {
  const published = await readRuns(PUBLISHED_FOLDER);
  const report = judge(published, CLAIMS);
  const versions = await Promise.all(VERSIONS.map((version) => againstOracle(published, version)));
  const contenders = [...versions, ...(await Promise.all(OTHERS.map(recorded)))];
  return {
    "rules.md": rulesPage(RULES, contenders),
    "claims.md": claimsPage(report),
    "compatibility.md": compatibilityPage(contenders),
    "server-faults.md": serverFaultsPage(
      SERVER_FAULTS,
      await readReproductions(),
      judge(published, [], RULES).oracleFaults,
    ),
    "compare-speed.md": speedPage(report),
    "plot.svg": picture(report),
  };
}

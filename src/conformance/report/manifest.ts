import type { Report } from "../judge/report.ts";
import { RECORD_FORMAT } from "../record/format.ts";

/** The first run's particulars stand at the top; a merged report lists each run's under `runs`. */
export function manifestJson({ runs, exitCode, headline, pairs }: Report): string {
  const particulars = runs.map(({ keyfall, startedAt, seconds, seed, machine, notices, ...run }) => ({
    keyfall,
    startedAt,
    seconds,
    seed,
    machine,
    notices,
    targets: run.targets.map((target, position) => ({
      ...target,
      role: run.pairs.some(({ oracle }) => oracle === position) ? "oracle" : "subject",
    })),
  }));
  const manifest = {
    generator: "keyfall",
    format: RECORD_FORMAT,
    ...particulars[0],
    targets: particulars.flatMap(({ targets }) => targets),
    exitCode,
    headline,
    pairs: pairs.map(({ oracle, subject, counts, scores }) => ({ oracle, subject, ...counts, scores })),
    runs: runs.length > 1 ? particulars : undefined,
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

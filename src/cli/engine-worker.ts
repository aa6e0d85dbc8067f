import type { ProfileName } from "../../reference/index.ts";
import { SUITES } from "../../suites/index.ts";
import { jobsOf, runJobs } from "../conformance/run/schedule.ts";
import type { Seeds, TrialResult } from "../conformance/run/trial.ts";
import { engineTarget } from "../servers/engine.ts";

export interface Task {
  readonly profile: ProfileName;
  readonly ids: readonly string[];
  readonly seeds: Seeds;
}

export default function runOnEngine({ profile, ids, seeds }: Task): Promise<TrialResult[]> {
  const all = SUITES.flatMap(({ scenarios }) => scenarios);
  const jobs = ids.flatMap((id) => all.filter((it) => it.id === id)).flatMap((it) => jobsOf(it));
  return runJobs(engineTarget("reference", profile), jobs, seeds);
}

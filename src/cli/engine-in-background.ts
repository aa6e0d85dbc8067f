import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { PROFILE_NAMES, PROFILES } from "../../reference/index.ts";
import type { InBackground } from "../conformance/run/run.ts";
import type { TrialResult } from "../conformance/run/trial.ts";
import { workerFile } from "../core/worker-file.ts";
import { isEngine } from "../servers/engine.ts";
import type { Task } from "./engine-worker.ts";

/** Fewer take less time than a thread needs to load the suites. */
const FEWEST_SCENARIOS = 30;

let pool: Piscina<Task, TrialResult[]> | undefined;

/** The engine's clock is virtual, so it loses nothing by running in another thread beside a real server's trials. */
export const engineInBackground: InBackground = (target, scenarios, seeds) => {
  const spareCores = availableParallelism() - 1;
  const areBuiltIn = scenarios.every(({ file }) => file === undefined);
  // A profile has functions, so only one with a name can be sent to a thread.
  const profile = PROFILE_NAMES.find((name) => isEngine(target) && PROFILES[name] === target.profile);
  if (!profile || !areBuiltIn || scenarios.length < FEWEST_SCENARIOS || spareCores < 1) return undefined;
  pool ??= new Piscina({
    ...workerFile("engine-worker", import.meta.url),
    minThreads: 0,
    maxThreads: spareCores,
  });
  return pool.run({ profile, ids: scenarios.map(({ id }) => id), seeds });
};

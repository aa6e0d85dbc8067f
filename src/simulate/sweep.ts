import { sampleStandardDeviation } from "simple-statistics";
import { groupsOf } from "../report/html/group.ts";
import type { Outcome } from "./engine-replay.ts";
import type { Conditions, Setting } from "./setting.ts";
import type { TraceSummary } from "./trace/read-trace.ts";
import type { WorkerPool } from "./worker-pool.ts";

export interface Prediction extends Setting, Outcome {
  readonly exactLruHitRatio: number;
}

export interface Sweep {
  readonly trace: TraceSummary;
  readonly conditions: Conditions;
  readonly predictions: readonly Prediction[];
  /** Hit ratios closer than this may differ by chance. A sweep of one setting has nothing to compare. */
  readonly noise?: number;
}

const REPEATS = 4;
/** Student's t for 95% with `REPEATS` degrees of freedom, times √2 for the difference of two runs. */
const NOISE_IN_DEVIATIONS = 2.776 * Math.SQRT2;
/** The repeats start at other points of the second and of the minute, which nobody controls on a real server. */
const START_SHIFT_MS = 12_200;

/** The first passes begin while `reading` is still filling the pool's spool. */
export async function sweep(
  pool: WorkerPool,
  reading: Promise<TraceSummary>,
  settings: readonly Setting[],
  conditions: Conditions,
): Promise<Sweep> {
  const exactRuns = new Map<string, Promise<number>>();
  const exactLru = (setting: Setting, { keys }: TraceSummary): Promise<number> => {
    const id = `${setting.maxmemory} ${setting.jitter}`;
    const run = exactRuns.get(id) ?? pool.run("exactLruHitRatio", keys, setting, conditions.baselineBytes);
    exactRuns.set(id, run);
    return run;
  };
  const predictions = await Promise.all(
    settings.map(async (setting) => {
      const [outcome, exactLruHitRatio] = await Promise.all([
        pool.run("replayOnEngine", setting, conditions),
        reading.then((trace) => exactLru(setting, trace)),
      ]);
      return { ...setting, ...outcome, exactLruHitRatio };
    }),
  );
  const noise = settings.length > 1 ? await measureNoise(pool, predictions, conditions) : undefined;
  return { trace: await reading, conditions, predictions, noise };
}

/** Repeats the leader at each memory size, and takes the widest spread. */
async function measureNoise(
  pool: WorkerPool,
  predictions: readonly Prediction[],
  conditions: Conditions,
): Promise<number> {
  const byHitRatio = predictions.toSorted((a, b) => b.hitRatio - a.hitRatio);
  const deviations = groupsOf(byHitRatio, (row) => row.maxmemory).map(async ([leader]) => {
    const repeats = Array.from({ length: REPEATS }, (_, index) =>
      pool.run("replayOnEngine", leader, {
        ...conditions,
        seed: conditions.seed + index + 1,
        startMs: conditions.startMs + (index + 1) * START_SHIFT_MS,
      }),
    );
    return sampleStandardDeviation([leader, ...(await Promise.all(repeats))].map((run) => run.hitRatio));
  });
  return NOISE_IN_DEVIATIONS * Math.max(...(await Promise.all(deviations)));
}

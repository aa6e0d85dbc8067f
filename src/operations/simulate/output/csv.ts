import { type Cell, toCsv } from "../../../output/csv.ts";
import type { Advice } from "../advice/advice.ts";
import { sizeSteps } from "../advice/size-steps.ts";
import type { Simulation } from "../simulate.ts";
import { unverifiedSentences } from "./summary.ts";
import { lossOf, objectionText } from "./tables.ts";

const LOSS_COLUMNS = ["maxmemory", "policy", "pattern", "keys", "evicted_keys"] as const;

export const LOSSES_MARKER = LOSS_COLUMNS.join(",");
export const CSV_MARKER = "maxmemory,policy,samples,jitter,requests,hit_ratio";

const ratio = (fraction: number): number => Number(fraction.toFixed(6));

const yesOrNo = (isSo: boolean): string => (isSo ? "yes" : "no");

export function simulationCsv(simulation: Simulation, { best, remarks }: Advice): string {
  const { predictions, verification, ceiling } = simulation;
  const gains = new Map(
    sizeSteps(predictions, best).map(({ maxmemory, gain }) => [maxmemory, gain && ratio(gain)]),
  );
  const rows = predictions.map((row, index): Record<string, Cell> => {
    const check = verification?.checks[index];
    return {
      maxmemory: row.maxmemory,
      policy: row.policy,
      samples: row.samples,
      jitter: row.jitter,
      requests: row.requests,
      hit_ratio: ratio(row.hitRatio),
      evicted_keys: row.evictedKeys,
      expired_keys: row.expiredKeys,
      peak_memory: row.peakMemory,
      evicted_live_keys: row.evictedLiveKeys,
      refused_writes: row.refusedWrites,
      dead_bytes: row.deadBytes,
      worst_expiry_burst: row.worstExpiryBurst,
      noise: row.noise && ratio(row.noise),
      exact_lru_hit_ratio: ratio(row.exactLruHitRatio),
      ...(check && {
        verified_hit_ratio: ratio(check.server.hitRatio),
        verified_evicted_keys: check.server.evictedKeys,
        verified_expired_keys: check.server.expiredKeys,
        stretch_requests: check.requests,
        stretch_hit_ratio: ratio(check.engine.hitRatio),
        stretch_evicted_keys: check.engine.evictedKeys,
        stretch_expired_keys: check.engine.expiredKeys,
      }),
      advice: best ? yesOrNo(row === best) : "cannot decide",
      missing: best ? "" : remarks.join(" "),
      ...(verification && { not_verified: unverifiedSentences(simulation, verification).join(" ") }),
      hz: row.hz,
      effort: row.effort,
      mean_late_ms: Math.round(row.meanLateMs),
      cycle_cpu_share: ratio(row.cycleShare),
      size_gain: gains.get(row.maxmemory),
      ceiling_hit_ratio: ceiling && ratio(ceiling),
      sample: simulation.sample.share,
      sampling_error: ratio(row.samplingError),
      is_lower_bound: yesOrNo(row.isLowerBound),
      hit_ratio_low: ratio(row.hitRatioRange[0]),
      hit_ratio_high: ratio(row.hitRatioRange[1]),
      unsafe_because: objectionText(row, Number.POSITIVE_INFINITY),
    };
  });
  return toCsv(Object.keys(rows[0] ?? {}), rows);
}

/** A row for each setting and pattern. Rows that start empty have no patterns, and so give none. */
export function lossesCsv({ predictions, outlook, script }: Simulation): string {
  const trends = script.isRows ? [] : (outlook?.trends ?? []);
  const rows = predictions.flatMap((row) =>
    trends.map((trend) => ({
      maxmemory: row.maxmemory,
      policy: row.policy,
      pattern: trend.pattern,
      keys: trend.keys,
      evicted_keys: lossOf(row, trend)?.keys ?? 0,
      evictions: lossOf(row, trend)?.evictions ?? 0,
      is_cache: yesOrNo(trend.isCache),
      samples: row.samples,
      jitter: row.jitter,
      hz: row.hz,
      effort: row.effort,
    })),
  );
  return toCsv([...LOSS_COLUMNS, "evictions", "is_cache", "samples", "jitter", "hz", "effort"], rows);
}

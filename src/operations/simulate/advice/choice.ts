import { sum } from "simple-statistics";
import { riskOf } from "../safety.ts";
import { limitOf } from "../setting.ts";
import type { Prediction, Sweep } from "../sweep.ts";

export interface Choice {
  readonly best: Prediction;
  /** The other settings that could be recommended, and that the trace cannot tell from it. */
  readonly rivals: readonly Prediction[];
  readonly noise: number;
  /** The setting that would have been chosen but for its expiry bursts. */
  readonly burstier: Prediction | undefined;
}

/**
 * Of the settings that can be recommended, the best is within noise of the highest hit ratio. Of those it has the least
 * memory, then the least risk, then the least work. Jitter has to halve the worst burst to count.
 */
export function choose({ predictions, outlook }: Pick<Sweep, "predictions" | "outlook">): Choice | undefined {
  const safe = predictions.filter(({ objection }) => !objection);
  if (safe.length === 0) return undefined;
  const { hitRatio, noise = 0 } = safe.reduce((top, row) => (row.hitRatio > top.hitRatio ? row : top));
  const close = safe.filter((row) => hitRatio - row.hitRatio <= noise);
  // Lower bounds that are equal do not show that the smaller size is enough.
  const largest = Math.max(...close.map(limitOf));
  const enough = close.some(({ isLowerBound }) => isLowerBound)
    ? Math.min(outlook?.needs.all.bytes ?? largest, largest)
    : 0;
  const atAllSizes = ({ policy }: Prediction): number =>
    sum(predictions.filter((row) => row.policy === policy).map((row) => row.hitRatio));
  const tied = close
    .filter((row) => limitOf(row) >= enough)
    .sort(
      (a, b) =>
        limitOf(a) - limitOf(b) ||
        riskOf(a, outlook) - riskOf(b, outlook) ||
        a.samples - b.samples ||
        (a.hz ?? 0) - (b.hz ?? 0) ||
        (a.effort ?? 0) - (b.effort ?? 0) ||
        a.jitter - b.jitter ||
        b.hitRatio - a.hitRatio ||
        atAllSizes(b) - atAllSizes(a),
    );
  const plainest = tied[0] as Prediction;
  const calmer = tied.find(
    (row) =>
      row.maxmemory === plainest.maxmemory &&
      row.jitter > plainest.jitter &&
      2 * row.worstExpiryBurst < plainest.worstExpiryBurst,
  );
  const best = calmer ?? plainest;
  return { best, rivals: tied.filter((row) => row !== best), noise, burstier: calmer && plainest };
}

import { groupsOf } from "../../../core/group-by.ts";
import { limitOf } from "../setting.ts";
import type { Prediction } from "../sweep.ts";

export interface SizeStep {
  readonly maxmemory: number;
  /** The recommended setting, or else the one with the most hits of those that could be. There may be none at this size. */
  readonly leader: Prediction | undefined;
  /** In hit ratio, over the next smaller size. A lower bound gives none. */
  readonly gain: number | undefined;
}

export function sizeSteps(predictions: readonly Prediction[], best: Prediction | undefined): SizeStep[] {
  const sizes = groupsOf(
    predictions.toSorted((a, b) => limitOf(a) - limitOf(b) || b.hitRatio - a.hitRatio),
    limitOf,
  );
  const leaders = sizes.map((rows) => rows.find((row) => row === best) ?? rows.find((row) => !row.objection));
  return sizes.map(([{ maxmemory }], index) => {
    const [smaller, leader] = [leaders[index - 1], leaders[index]];
    const isKnown = smaller && leader && !smaller.isLowerBound && !leader.isLowerBound;
    return { maxmemory, leader, gain: isKnown ? leader.hitRatio - smaller.hitRatio : undefined };
  });
}

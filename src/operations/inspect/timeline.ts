import type { Deadlines } from "../snapshot/deadlines.ts";

export interface TimelinePoint {
  readonly untilMs: number;
  /** The most keys that come due in one second between the last point and this one. Days ahead, it is a minute's mean. */
  readonly peakKeys: number;
}

/** Each point lies so many times further ahead than the last. */
const STEP = 1.04;

/** From `fromMs` on. */
export function timelineOf({ series }: Deadlines, fromMs: number): TimelinePoint[] {
  const points: TimelinePoint[] = [];
  let [untilSeconds, peakKeys] = [1, 0];
  const close = (): void => {
    points.push({ untilMs: fromMs + 1000 * untilSeconds, peakKeys });
    [untilSeconds, peakKeys] = [Math.ceil(untilSeconds * STEP), 0];
  };
  for (const bins of series) {
    for (let bin = 0; bin < bins.length; bin++) {
      if (bins.timeOf(bin + 1) <= fromMs) continue;
      while (bins.timeOf(bin) - fromMs >= 1000 * untilSeconds) close();
      peakKeys = Math.max(peakKeys, (1000 * bins.keysIn(bin)) / bins.widthMs);
    }
  }
  if (peakKeys > 0) for (let last = 0; last < 2; last++) close();
  return points;
}

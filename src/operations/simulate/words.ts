import { percent } from "../../core/index.ts";
import { counted } from "../../core/text.ts";
import { durationText } from "../../core/units.ts";
import type { Setting } from "./setting.ts";
import type { Prediction } from "./sweep.ts";

export const points = (fraction: number): string => `${(100 * fraction).toFixed(2)} points`;
export const ratioText = (fraction: number): string => `${(100 * fraction).toFixed(2)}%`;

/** A range where the trace allows two readings, and `≥` before a lower bound. */
export function hitRatioText({ hitRatioRange, isLowerBound }: Prediction): string {
  const [low, high] = hitRatioRange.map(ratioText) as [string, string];
  if (isLowerBound) return `≥ ${low}`;
  return low === high ? low : `${low.slice(0, -1)}–${high}`;
}

/** For a time that is only estimated. */
export const roughDuration = (ms: number): string => durationText(Math.max(Number(ms.toPrecision(3)), 100));

/** A setting's name, with each part but the policy only where the sweep varies it. */
export function variantText(setting: Setting, all: readonly Setting[]): string {
  const varies = (field: keyof Setting): boolean => all.some((other) => other[field] !== setting[field]);
  return [
    setting.policy,
    ...(varies("samples") ? [counted(setting.samples, "sample")] : []),
    ...(varies("jitter") ? [`${percent(setting.jitter)} jitter`] : []),
    ...(varies("hz") ? [`hz ${setting.hz}`] : []),
    ...(varies("effort") ? [`effort ${setting.effort}`] : []),
  ].join(", ");
}

import type { Axis } from "./scenario.ts";

export interface PlotPoint {
  readonly target: string;
  readonly line: string;
  readonly x: number;
  readonly y: number;
  /** The 95% interval of the mean, where there were several trials. */
  readonly low?: number;
  readonly high?: number;
}

export interface LineChart {
  readonly title: string;
  readonly x: Axis;
  readonly y: Axis;
  readonly points: readonly PlotPoint[];
}

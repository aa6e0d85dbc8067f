import { sweepSpeedUp } from "../../../reference/tools.ts";
import type { Cycle } from "./expiry-model.ts";
import type { Lateness } from "./forecast.ts";
import type { Wave } from "./storms.ts";

/** Hash fields go in the order of their deadlines, at a fixed rate. That does not hold on a cluster node. */
export function fieldForecast({ keys, atMs, untilMs }: Wave, { profile, hz }: Cycle): Lateness {
  const halfTickMs = 500 / hz;
  const { sweptPerSecond, stretchFields, mostSpeedUp } = profile.fields;
  const freeingMs = (fields: number): number => {
    let [ms, left] = [0, fields];
    while (left > 0) {
      const speed = sweepSpeedUp(profile.fields, fields - left);
      const some = speed < mostSpeedUp ? Math.min(left, stretchFields) : left;
      ms += (1000 * some) / (speed * sweptPerSecond);
      left -= some;
    }
    return ms;
  };
  const lateMs = (share: number): number =>
    Math.max(freeingMs(share * keys) - share * (untilMs - atMs), halfTickMs);
  return {
    drainMs: untilMs - atMs + lateMs(1),
    drainErrorMs: halfTickMs,
    medianMs: lateMs(0.5),
    p99Ms: lateMs(0.99),
  };
}

import { expecting, type Session, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";

export const CYCLE_COUNT = "INFO counts the cycle's time";

/** After the cycle has had much work. A count that stands still says nothing of how long it ran. */
export function isCycleCounted(redis: Session<typeof CYCLE_COUNT>, countedMs: number): boolean {
  const under = weakly(rule.infoFields, "a running count in expire_cycle_cpu_milliseconds");
  redis.record(under, CYCLE_COUNT, countedMs > 0, expecting(true));
  return countedMs > 0;
}

import type { Profile } from "../../reference/index.ts";
import { DATABASE_COUNT } from "../../reference/profiles/settings.ts";
import type { Cycle } from "./expiry-model.ts";
import type { Lateness } from "./forecast.ts";
import type { Wave } from "./storms.ts";

/** For each so many fields that it has freed without a break, Redis takes on its usual share of a tick once more. */
const [SPEED_UP_FIELDS, MAX_SPEED_UP] = [1_000_000, 32];

/** Redis runs its sweep of fields once for each of its databases in a tick, and stays with one that has work left. */
const fieldsASecond = ({ product, fields }: Profile): number =>
  fields.sweptPerSecond * (product === "redis" ? DATABASE_COUNT : 1);

/** Hash fields go in the order of their deadlines, at a fixed rate. That does not hold on a cluster node. */
export function fieldForecast({ keys, atMs, untilMs }: Wave, { profile, hz }: Cycle): Lateness {
  const halfTickMs = 500 / hz;
  const freeingMs = (fields: number): number => {
    let [ms, left] = [0, fields];
    for (let round = 0; left > 0; round++) {
      const speed = profile.product === "redis" ? Math.min(Math.max(round, 1), MAX_SPEED_UP) : 1;
      const some = round < MAX_SPEED_UP ? Math.min(left, SPEED_UP_FIELDS) : left;
      ms += (1000 * some) / (speed * fieldsASecond(profile));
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

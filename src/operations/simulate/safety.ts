import type { Need, Outlook } from "./growth/outlook.ts";
import type { Trend } from "./growth/trend.ts";
import type { KeyGroup } from "./key-groups.ts";
import { limitOf, type Setting } from "./setting.ts";

/** Why a setting cannot be recommended. */
export interface Objection {
  /** What happens to keys that `--cache` has not named, or to writes. */
  readonly harm: "evicts" | "refuses";
  readonly groups: readonly KeyGroup[];
  /** For harm that comes after the trace's end: the memory that would keep it away. */
  readonly need?: Need;
}

/** The groups that a setting evicts from, once it is full. */
export const reachOf = ({ policy, maxmemory }: Setting, { trends }: Outlook): Trend[] =>
  policy === "noeviction" || maxmemory === 0
    ? []
    : trends.filter(({ hasTtls }) => hasTtls || policy.startsWith("allkeys-"));

/** Whether a setting can make room whatever is written. Where every key is a cache's, it then needs no outlook. */
export const canAlwaysEvict = ({ policy, maxmemory }: Setting): boolean =>
  maxmemory > 0 && policy.startsWith("allkeys-");

/**
 * The memory that a setting needs for good, if it needs any. A policy that could take a key which may not be lost is
 * safe only at a size where it never has to evict.
 */
export function needFor(setting: Setting, outlook: Outlook): Need | undefined {
  const reach = reachOf(setting, outlook);
  if (reach.length === 0 || reach.some(({ isCache }) => !isCache)) return outlook.needs.all;
  return canAlwaysEvict(setting) ? undefined : outlook.needs.lasting;
}

export function objectionTo(
  row: Setting & { readonly losses: readonly KeyGroup[]; readonly refusedWrites: number },
  outlook: Outlook | undefined,
): Objection | undefined {
  const lost = row.losses.filter(({ isCache }) => !isCache);
  if (lost.length > 0) return { harm: "evicts", groups: lost };
  if (row.refusedWrites > 0) return { harm: "refuses", groups: [] };
  const need = outlook && needFor(row, outlook);
  if (!need || (!need.doubt && limitOf(row) >= need.bytes)) return undefined;
  const exposed = reachOf(row, outlook).filter(({ isCache }) => !isCache);
  return { harm: exposed.length > 0 ? "evicts" : "refuses", groups: exposed, need };
}

const RISKS = ["none", "refuses with cache left", "may lose keys to come", "loses keys"] as const;

/** Among equals, the best policy is the one that does least harm if the traffic outgrows its limit. */
export function riskOf(setting: Setting, outlook: Outlook | undefined): number {
  if (!outlook) return 0;
  const reach = reachOf(setting, outlook);
  if (reach.some(({ isCache }) => !isCache)) return RISKS.indexOf("loses keys");
  if (reach.length === 0 && setting.policy !== "noeviction") return RISKS.indexOf("may lose keys to come");
  const isWasteful = outlook.trends.some((trend) => trend.isCache && !reach.includes(trend));
  return RISKS.indexOf(isWasteful ? "refuses with cache left" : "none");
}

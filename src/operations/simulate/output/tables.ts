import { sum } from "simple-statistics";
import { figure, percent } from "../../../core/index.ts";
import { durationText } from "../../../core/units.ts";
import { column, type TextColumn, wordColumn } from "../../../output/text-table.ts";
import type { Advice } from "../advice/advice.ts";
import type { SizeStep } from "../advice/size-steps.ts";
import { timeToReach } from "../growth/horizon.ts";
import type { Trend } from "../growth/trend.ts";
import { type KeyGroup, patternsText } from "../key-groups.ts";
import type { Loss } from "../replay/loss-watch.ts";
import { type Setting, unitOf } from "../setting.ts";
import type { Prediction, Sweep } from "../sweep.ts";
import type { Check, Verification } from "../verify.ts";
import { hitRatioText, points, ratioText, roughDuration, variantText } from "../words.ts";

export type CheckedSetting = Setting & Check;

const [MARK, NONE] = ["→", "-"];
const MAX_PATTERNS_IN_A_CELL = 2;
const HOUR_SECONDS = 3600;

/** With hz and effort only where they were given. */
export function settingColumns(settings: readonly Setting[]): TextColumn<Setting>[] {
  const unit = unitOf(settings);
  return [
    column("maxmemory", (row) => unit.text(row.maxmemory)),
    wordColumn("policy", (row) => row.policy),
    column("samples", (row) => String(row.samples)),
    column("jitter", (row) => percent(row.jitter)),
    ...(["hz", "effort"] as const)
      .filter((name) => settings[0]?.[name])
      .map((name) => column<Setting>(name, (row) => String(row[name]))),
  ];
}

/** Empty for a setting that can be recommended. */
export function objectionText({ objection }: Prediction, most = MAX_PATTERNS_IN_A_CELL): string {
  if (!objection) return "";
  const { harm, groups, need } = objection;
  const what = harm === "evicts" ? patternsText(groups, most) : "writes";
  return need ? `may ${harm.slice(0, -1)} ${what}` : `${harm} ${what}`;
}

export function predictionColumns({ predictions }: Sweep, { best }: Advice): TextColumn<Prediction>[] {
  const unit = unitOf(predictions);
  const cycleColumns: TextColumn<Prediction>[] = [
    column("mean late", (row) => durationText(row.meanLateMs)),
    column("cycle CPU", (row) => ratioText(row.cycleShare)),
  ];
  return [
    ...(best ? [wordColumn<Prediction>("", (row) => (row === best ? MARK : ""))] : []),
    ...settingColumns(predictions),
    column("hit ratio", hitRatioText),
    column("noise", (row) => (row.noise === undefined ? NONE : (100 * row.noise).toFixed(2))),
    column("exact LRU", (row) => ratioText(row.exactLruHitRatio)),
    column("evicted live", (row) => figure(row.evictedLiveKeys)),
    column("expired", (row) => figure(row.expiredKeys)),
    column("refused", (row) => figure(row.refusedWrites)),
    column("dead", (row) => unit.text(row.deadBytes)),
    column("burst/s", (row) => figure(row.worstExpiryBurst)),
    ...(predictions.some(({ hz, effort }) => hz ?? effort) ? cycleColumns : []),
    ...(predictions.some(({ objection }) => objection)
      ? [wordColumn<Prediction>("unsafe because it", (row) => objectionText(row))]
      : []),
  ];
}

export function sizeColumns(
  { predictions, ceiling, outlook }: Sweep,
  { best }: Advice,
): TextColumn<SizeStep>[] {
  const unit = unitOf(predictions);
  const reached = ({ maxmemory }: SizeStep): string => {
    const timeMs =
      outlook && maxmemory > 0 ? timeToReach(maxmemory, outlook.nowBytes, outlook.curve) : undefined;
    if (timeMs === undefined) return NONE;
    if (timeMs === 0) return "already";
    if (Number.isFinite(timeMs)) return `in ${roughDuration(timeMs)}`;
    return Number.isFinite(outlook?.levelBytes) ? "never" : "after a year";
  };
  const columns: (TextColumn<SizeStep> | undefined | false)[] = [
    best && wordColumn("", ({ leader }) => (leader === best ? MARK : "")),
    column("maxmemory", ({ maxmemory }) => unit.text(maxmemory)),
    outlook && column("full", reached),
    wordColumn("best safe setting", ({ leader }) => (leader ? variantText(leader, predictions) : "none")),
    column("hit ratio", ({ leader }) => (leader ? hitRatioText(leader) : NONE)),
    column("gain", ({ gain }) => (gain === undefined ? NONE : points(gain))),
    ceiling !== undefined &&
      column("below the ceiling", ({ leader }) =>
        leader ? points(Math.max(ceiling - leader.hitRatio, 0)) : NONE,
      ),
  ];
  return columns.filter((each) => typeof each === "object");
}

function lifetimeText({ ttlsMs, hasTtls }: Trend): string {
  if (!ttlsMs) return hasTtls ? NONE : "no TTL";
  return [...new Set(ttlsMs.map(roughDuration))].join(" to ");
}

export function trendColumns({ predictions }: Sweep): TextColumn<Trend>[] {
  const unit = unitOf(predictions);
  return [
    wordColumn("pattern", ({ pattern }) => pattern),
    wordColumn("--cache", ({ isCache }) => (isCache ? "yes" : "no")),
    column("keys", ({ keys }) => figure(keys)),
    column("memory", ({ nowBytes }) => unit.text(nowBytes)),
    column("new keys/s", ({ newKeysASecond }) => figure(newKeysASecond)),
    column("new an hour", ({ newBytesASecond }) => unit.text(HOUR_SECONDS * newBytesASecond)),
    column("lifetime", lifetimeText),
    column("levels off at", ({ levelBytes, isSlowing }) =>
      Number.isFinite(levelBytes) ? `${isSlowing ? "≤ " : ""}${unit.text(levelBytes)}` : "never",
    ),
    column("after", ({ levelsAfterMs }) =>
      levelsAfterMs === 0 ? "steady" : Number.isFinite(levelsAfterMs) ? roughDuration(levelsAfterMs) : NONE,
    ),
  ];
}

export const lossOf = ({ losses }: Prediction, group: KeyGroup): Loss | undefined =>
  losses.find(({ pattern, isCache }) => pattern === group.pattern && isCache === group.isCache);

/** A column for each of the groups that lose most, and one for the others. */
export function lossColumns(
  { predictions, outlook }: Sweep,
  { best }: Advice,
  mostGroups: number,
): TextColumn<Prediction>[] {
  const worst = (group: KeyGroup): number =>
    Math.max(...predictions.map((row) => lossOf(row, group)?.keys ?? 0));
  const losing = (outlook?.trends ?? [])
    .filter((trend) => worst(trend) > 0)
    .sort((a, b) => Number(a.isCache) - Number(b.isCache) || worst(b) - worst(a));
  const others = losing.splice(mostGroups);
  const cell = (row: Prediction, groups: readonly Trend[]): string => {
    const keys = sum(groups.map((group) => lossOf(row, group)?.keys ?? 0));
    const share = Math.min(keys / sum(groups.map((group) => group.keys)), 1);
    return keys === 0 ? "0" : `${figure(keys)} (${percent(share)})`;
  };
  return [
    ...(best?.losses.length ? [wordColumn<Prediction>("", (row) => (row === best ? MARK : ""))] : []),
    ...settingColumns(predictions).slice(0, 1),
    wordColumn("keys evicted by", (row) => variantText(row, predictions)),
    ...losing.map((trend) => column<Prediction>(trend.pattern, (row) => cell(row, [trend]))),
    ...(others.length > 0 ? [column<Prediction>(`${others.length} more`, (row) => cell(row, others))] : []),
  ];
}

export const losingSettings = ({ predictions }: Sweep): Prediction[] =>
  predictions.filter(({ losses }) => losses.length > 0);

export const checkColumns = ({ predictions }: Sweep): TextColumn<CheckedSetting>[] => [
  ...settingColumns(predictions),
  column("server hits", (row) => ratioText(row.server.hitRatio)),
  column("engine hits", (row) => ratioText(row.engine.hitRatio)),
  column("server evicted", (row) => figure(row.server.evictedKeys)),
  column("engine evicted", (row) => figure(row.engine.evictedKeys)),
];

export const checkedSettings = ({ predictions }: Sweep, { checks }: Verification): CheckedSetting[] =>
  checks.map((check, index) => ({ ...(predictions[index] as Prediction), ...check }));

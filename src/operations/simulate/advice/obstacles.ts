import { sum } from "simple-statistics";
import { matchesGlob } from "../../../../reference/tools.ts";
import { commandLine } from "../../../core/text.ts";
import { durationText, HOUR_MS } from "../../../core/units.ts";
import { HORIZON_MS, timeToReach } from "../growth/horizon.ts";
import { type Need, type Outlook, SHORTEST_TELLING_MS } from "../growth/outlook.ts";
import { groupId, type KeyGroup, patternsText } from "../key-groups.ts";
import { roundedUp } from "../options.ts";
import { needFor } from "../safety.ts";
import { memoryText, unitOf } from "../setting.ts";
import type { Sweep } from "../sweep.ts";
import { roughDuration } from "../words.ts";

export type Findings = Pick<Sweep, "predictions" | "outlook">;

/** A command that names the keys which may be a cache, with what to think of before running it. */
export interface Rerun {
  readonly sentences: readonly string[];
  readonly line: string;
}

const MAX_PATTERNS_TO_NAME = 20;
/** Evicting a smaller pattern, such as a lock's, would free nothing. */
const LEAST_CACHE_SHARE = 0.01;

/** Such as `11mb in 16s and 20mb in 2m`. */
function limitsReached({ predictions }: Findings, { nowBytes, curve }: Outlook): string {
  const unit = unitOf(predictions);
  const limits = [...new Set(predictions.map(({ maxmemory }) => maxmemory))].sort((a, b) => a - b);
  const texts = limits
    .filter((limit) => limit >= nowBytes)
    .map((limit) => {
      const timeMs = timeToReach(limit, nowBytes, curve);
      return `${unit.text(limit)} ${Number.isFinite(timeMs) ? `in ${roughDuration(timeMs)}` : "after more than a year"}`;
    });
  return texts.length > 0
    ? `With nothing evicted, memory reaches ${new Intl.ListFormat("en-GB").format(texts)}.`
    : "With nothing evicted, memory is past every limit by the trace's end.";
}

function needSentences(findings: Findings, outlook: Outlook, { bytes, doubt }: Need): string[] {
  const unit = unitOf(findings.predictions);
  if (!doubt)
    return [
      `The keys that may not be evicted need ${unit.text(roundedUp(bytes))} with headroom, which is more than any size tried. ` +
        `Add --maxmemory ${memoryText(roundedUp(bytes))}.`,
      limitsReached(findings, outlook),
    ];
  const names = patternsText(doubt.groups);
  if (doubt.kind === "brief")
    return [
      `A trace of less than ${durationText(SHORTEST_TELLING_MS)} cannot show whether memory grows. Take one of a few minutes.`,
    ];
  if (doubt.kind === "unsampled")
    return [
      `The sample has no key of ${names}, so it cannot show whether those grow. Give a larger --sample.`,
    ];
  if (doubt.kind === "slowing")
    return [
      `New keys of ${names} still come, though ever more rarely, so the trace cannot show where memory levels off. ` +
        `At the rate of its second half, that is ${unit.text(outlook.levelBytes)}. Take a longer one.`,
      limitsReached(findings, outlook),
    ];
  const ids = new Set(doubt.groups.map(groupId));
  const growing = outlook.trends.filter((trend) => ids.has(groupId(trend)));
  const [beforeMs, lastMs] = HORIZON_MS.slice(-2) as [number, number];
  const lastBytes = sum(growing.map(({ curve }) => (curve.at(-1) as number) - (curve.at(-2) as number)));
  return [
    `Memory never levels off. What grows is ${names}, by ${unit.text((HOUR_MS * lastBytes) / (lastMs - beforeMs))} an hour, and no TTL ends that.`,
    limitsReached(findings, outlook),
    "Unless those keys are a cache, the application has to remove or trim them. If their number has a bound, capture again once they have reached it.",
  ];
}

/** Why no setting can be recommended, by the policy that comes nearest. */
export function obstacleSentences(findings: Findings): string[] {
  const { predictions, outlook } = findings;
  const needs = outlook ? predictions.map((row) => needFor(row, outlook)) : [];
  if (!outlook || needs.includes(undefined)) return ["Every setting refuses writes: try more memory."];
  const { all, lasting } = outlook.needs;
  const need = needs.includes(lasting) ? lasting : all;
  const largest = Math.max(...predictions.map(({ maxmemory }) => maxmemory));
  if (largest >= need.bytes) return ["Every setting refuses writes: try more memory."];
  const { trends } = outlook;
  const hasCache = trends.some(({ isCache }) => isCache);
  const wouldSpare = !lasting.doubt && trends.every(({ isCache, hasTtls }) => isCache || !hasTtls);
  const other = trends.every(({ isCache }) => isCache) ? "allkeys-lru" : wouldSpare && "volatile-lru";
  return [
    ...needSentences(findings, outlook, need),
    ...(hasCache && other && !predictions.some(({ policy }) => policy === other)
      ? [`--policy ${other} could make room without harm.`]
      : []),
  ];
}

/** For a server that holds a named cache and cannot evict it, since every policy would reach other keys too. */
export function sharedServerSentences({ trends }: Outlook): string[] {
  const cached = trends.filter(({ isCache }) => isCache);
  const isVolatile = cached.some(({ hasTtls }) => hasTtls);
  const exposed = trends.filter(({ isCache, hasTtls }) => !isCache && (hasTtls || !isVolatile));
  if (cached.length === 0 || exposed.length === 0) return [];
  return [
    `Any policy that evicts ${patternsText(cached)} can also evict ${patternsText(exposed)}, which --cache does not name. ` +
      "To let the cache shrink, give it a server of its own.",
  ];
}

/** `args` are those of this run. */
export function rerunOf({ trends }: Outlook, args: readonly string[]): Rerun | undefined {
  const unnamed = trends.filter(({ isCache }) => !isCache);
  const leastBytes = LEAST_CACHE_SHARE * sum(trends.map(({ nowBytes }) => nowBytes));
  const offered = unnamed
    .filter(({ mayBeCache, nowBytes }) => mayBeCache && nowBytes >= leastBytes)
    .slice(0, MAX_PATTERNS_TO_NAME);
  if (offered.length === 0) return undefined;
  const coveredBy = ({ pattern }: KeyGroup): KeyGroup[] =>
    unnamed.filter((other) => other.pattern !== pattern && matchesGlob(pattern, other.pattern));
  const named = new Set(offered.flatMap((trend) => [trend, ...coveredBy(trend)]));
  const blocking = unnamed.filter((trend) => trend.hasTtls && !named.has(trend));
  return {
    sentences: [
      "A trace cannot tell a cache from the only copy, such as a session, so only you can allow evictions.",
      ...offered
        .filter((trend) => coveredBy(trend).length > 0)
        .map((trend) => `Take care: ${trend.pattern} also matches ${patternsText(coveredBy(trend))}.`),
      ...(blocking.length > 0
        ? [`Every policy that evicts can also reach ${patternsText(blocking)}, so it needs those named too.`]
        : []),
      "Run this with only the patterns that your application rebuilds after a miss:",
    ],
    line: commandLine([...args, ...offered.flatMap(({ pattern }) => ["--cache", pattern])]),
  };
}

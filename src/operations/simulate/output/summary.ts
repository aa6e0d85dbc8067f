import { figure } from "../../../core/index.ts";
import { counted } from "../../../core/text.ts";
import { patternsText } from "../key-groups.ts";
import { unitOf } from "../setting.ts";
import type { Simulation } from "../simulate.ts";
import type { Sweep } from "../sweep.ts";
import type { Check, Verification } from "../verify.ts";
import { points, ratioText, roughDuration } from "../words.ts";

/** A replay that is later than this has changed which second keys were used in. */
const NOTABLE_LAG_MS = 1000;

export function traceSentences({
  trace,
  conditions,
  ceiling,
  warm,
  sample,
  predictions,
}: Simulation): string[] {
  const { profile, baselineBytes, backlogBytes } = conditions;
  const sizeText = unitOf(predictions).text;
  const error = Math.max(...predictions.map(({ samplingError }) => samplingError));
  return [
    `${trace.format} trace: ${counted(trace.requests, "request")} on ${counted(trace.keys, "key")} in ${figure(trace.durationMs / 1000)} s.`,
    sample.share < 1 &&
      `Those are the sample, ${figure(100 * sample.share)}% of the keys. Memory and counts are scaled to all keys, and the choice of keys moves a hit ratio by up to ${points(error)} at 95% confidence.`,
    sample.giants.size > 0 &&
      `Too large for the sample, and taken as never evicted: ${counted(sample.giants.size, "key")} of ${sizeText(sample.giantBytes)} in all.`,
    warm &&
      `The cache starts with the snapshot's ${counted(warm.keys, "key")} of ${sizeText(warm.bytes)}, less the dead ones. ${
        warm.records
          ? `They keep their ${warm.records}`
          : "It has no idle times or LFU counters, so they start as equals"
      }.`,
    ceiling !== undefined && `The ceiling, with no limit on memory, is a hit ratio of ${ratioText(ceiling)}.`,
    predictions.some(
      ({ hitRatioRange: [low, high], isLowerBound }) => !isLowerBound && ratioText(low) !== ratioText(high),
    ) &&
      "The trace does not show whether each key has its own TTL or each write draws one. The two readings give the ends of a range.",
    `${profile.replace(/^\d/, "Redis $&").replace("valkey:", "Valkey ")} is modelled, using ${sizeText(baselineBytes)} without keys (--baseline).`,
    backlogBytes > 0 &&
      `The snapshot's server keeps a replication backlog, as it does for an hour after redis-cli --rdb. Writes fill that with up to ${sizeText(backlogBytes)} more, unless you give a --baseline.`,
  ].filter((sentence) => typeof sentence === "string");
}

export function growthSentences({ outlook, predictions }: Sweep): string[] {
  if (!outlook) return [];
  const { text } = unitOf(predictions);
  const { nowBytes, levelBytes, levelsAfterMs, trends, needs } = outlook;
  const start = `If nothing is evicted, memory is at ${text(nowBytes)} when the trace ends`;
  if (needs.all.doubt?.kind === "brief")
    return [`${start}. The trace is too short to show where it goes from there.`];
  const endless = trends.filter((trend) => !Number.isFinite(trend.levelBytes));
  if (endless.length > 0)
    return [`${start}, and the trace shows no end to the growth of ${patternsText(endless)}.`];
  const bound = needs.all.doubt?.kind === "slowing" ? "no more than " : "";
  return [
    levelsAfterMs > 0
      ? `${start}, and levels off at ${bound}${text(levelBytes)} after about ${roughDuration(levelsAfterMs)}.`
      : `${start}, and is steady.`,
    ...(needs.all.doubt ? [] : [`With headroom, every key fits into ${text(needs.all.bytes)}.`]),
  ];
}

export function verificationSentences(
  { predictions }: Sweep,
  { target, seconds, checks }: Verification,
): string[] {
  const worst = (of: (check: Check) => number): number => Math.max(...checks.map(of));
  const gap = worst(({ server, engine }) => Math.abs(server.hitRatio - engine.hitRatio));
  const lagMs = worst((check) => check.worstLagMs);
  return [
    `Replayed the first ${figure(seconds)} s (${counted(
      worst((check) => check.requests),
      "request",
    )}) on ${target}: the engine is within ${points(gap)}.`,
    `That server used ${unitOf(predictions).text(worst((check) => check.baselineBytes))} without keys, and the engine was given the same.`,
    ...(lagMs > NOTABLE_LAG_MS
      ? [
          `The replay fell up to ${figure(lagMs / 1000)} s behind the trace; the engine was given the same delays.`,
        ]
      : []),
  ];
}

/** Agreement on a replay shows that the engine follows Redis. It cannot show that the trace was read rightly. */
export function unverifiedSentences(
  { trace, script, sample, conditions }: Sweep,
  { seconds, checks }: Verification,
): string[] {
  const restSeconds = trace.durationMs / 1000 - seconds;
  const unpressed = checks.filter(({ server }) => server.evictedKeys === 0).length;
  return [
    !script.warm &&
      "Not checked: the keys that your server already holds. Both sides started empty (see --snapshot).",
    trace.format === "MONITOR"
      ? "Not checked: what your application does after a miss. Both sides got keyfall's reading of that."
      : "Not checked: your own commands and values. Both sides got the same stand-ins.",
    sample.share < 1 &&
      "Not checked: the keys outside the sample. Both sides got the sample, with its share of the memory.",
    conditions.backlogBytes > 0 && "Not checked: the replication backlog. Neither side kept one.",
    trace.gaps.length > 0 && "Not checked: what the trace does not show. The replay lacks it too.",
    restSeconds > 0 && `Not checked: the trace's last ${figure(restSeconds)} s (see --verify-seconds).`,
    unpressed > 0 &&
      `Not checked: eviction, for ${unpressed} of ${counted(checks.length, "setting")}. The server evicted nothing in this stretch.`,
  ].filter((sentence) => typeof sentence === "string");
}

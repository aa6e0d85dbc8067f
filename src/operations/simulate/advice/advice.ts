import { sum } from "simple-statistics";
import { figure, percent } from "../../../core/index.ts";
import { counted } from "../../../core/text.ts";
import { durationText } from "../../../core/units.ts";
import { HEADROOM } from "../growth/outlook.ts";
import { patternsText } from "../key-groups.ts";
import { needFor, reachOf } from "../safety.ts";
import { limitOf, redisSettings, unitOf } from "../setting.ts";
import type { Simulation } from "../simulate.ts";
import type { Prediction } from "../sweep.ts";
import { type Gap, NEGLIGIBLE_SHARE } from "../trace/gaps.ts";
import { hitRatioText, points, roughDuration, variantText } from "../words.ts";
import { type Choice, choose } from "./choice.ts";
import { obstacleSentences, type Rerun, rerunOf, sharedServerSentences } from "./obstacles.ts";

export interface Advice {
  /** Absent where no setting is known to be safe. `remarks` then say why, and what to do. */
  readonly best?: Prediction;
  /** The trace lacks so much that nothing should be read from it about growth or sizes. */
  readonly isBlind: boolean;
  readonly headline: string;
  /** What the answer rests on. */
  readonly trust: readonly string[];
  readonly remarks: readonly string[];
  readonly rerun?: Rerun;
  readonly conf: readonly string[];
}

const MAX_RIVALS_NAMED = 4;
const NOTABLE_BACKLOG_MS = 86_400_000;
/** A rule of thumb for what `used_memory` leaves out: the program itself, and the allocator's unused space. */
const [PROCESS_BYTES, FRAGMENTATION] = [16 * 2 ** 20, 0.25];

const isText = (remark: unknown): remark is string => typeof remark === "string";

const nameIn = (predictions: readonly Prediction[], row: Prediction): string =>
  `${variantText(row, predictions)} ${row.maxmemory ? `at ${unitOf(predictions).text(row.maxmemory)}` : "without a limit"}`;

function trustIn({ trace, warm, verification }: Simulation, choice?: Choice): string[] {
  const isTie = choice?.rivals.some(
    ({ maxmemory, policy }) => maxmemory === choice.best.maxmemory && policy !== choice.best.policy,
  );
  return [
    `This rests on ${durationText(trace.durationMs)} of traffic${warm ? " and a snapshot" : ""}, and holds while the traffic stays like that.`,
    verification
      ? `A real server, ${verification.target}, has checked the first ${durationText(1000 * verification.seconds)}.`
      : "No real server has checked it (see --verify).",
    isTie && "The policy is only a tie-break: another one hits as often at this size.",
  ].filter(isText);
}

/** A cache has to be full for the later half of a trace, and no key stays for longer than its TTL. */
function lowerBoundSentence({ trace, predictions, sample }: Simulation): string | undefined {
  const open = predictions.filter(({ isLowerBound }) => isLowerBound);
  if (open.length === 0) return undefined;
  const { share, bytesAMs, longestTtlMs } = trace.novelty;
  const largest = open.reduce((top, row) => (limitOf(row) > limitOf(top) ? row : top));
  const roomBytes = Math.max(limitOf(largest) - largest.peakMemory, 0);
  const fullMs = Math.min(trace.durationMs + (roomBytes * sample.share) / bytesAMs, longestTtlMs);
  const length = Number.isFinite(fullMs)
    ? `A trace of ${roughDuration(2 * Math.max(fullMs, trace.durationMs))} would settle them at today's rate of new keys; if that falls, it takes longer.`
    : "Only a trace that meets no more new keys would settle them.";
  return (
    `Hit ratios with ≥ are lower bounds, and more memory may gain much: the trace filled those sizes late or never, ` +
    `and ${percent(share)} of its last reads still met a new key. ${length}`
  );
}

/** What the setting does at its limit, which is also the comment in redis.conf. */
function consequenceOf(best: Prediction, { outlook, script }: Simulation): string | undefined {
  if (!outlook || script.isRows || best.maxmemory === 0) return undefined;
  const reach = reachOf(best, outlook);
  const exposed = reach.filter(({ isCache }) => !isCache);
  if (reach.length === 0)
    return "Every key fits, and none is evicted. If the traffic outgrows this limit, writes are refused.";
  if (exposed.length > 0)
    return `Every key fits, and none is evicted. If the traffic outgrows this limit, ${patternsText(exposed)} can be.`;
  const later = best.policy.startsWith("allkeys-") ? "any key" : "any key with a TTL";
  return `At this limit Redis evicts ${patternsText(reach, Number.POSITIVE_INFINITY)}, and ${later} that the trace does not show.`;
}

/** Keys without a TTL are level only while the application removes them as fast as it writes them. */
function backlogSentence(best: Prediction, { outlook }: Simulation): string | undefined {
  if (!outlook || best.maxmemory === 0 || !needFor(best, outlook)) return undefined;
  const passing = outlook.trends
    .filter(({ ttlsMs, newBytesASecond }) => !ttlsMs && newBytesASecond > 0)
    .sort((a, b) => b.newBytesASecond - a.newBytesASecond);
  const spareBytes = best.maxmemory - (needFor(best, outlook)?.bytes ?? 0) / HEADROOM;
  const lastsMs = (1000 * spareBytes) / sum(passing.map(({ newBytesASecond }) => newBytesASecond));
  if (lastsMs > NOTABLE_BACKLOG_MS) return undefined;
  return `If the application stops removing ${patternsText(passing, 2)}, as when a queue's workers are down, the headroom lasts ${roughDuration(lastsMs)}. Add room for the longest such pause.`;
}

function remarksOn({ best, rivals, noise, burstier }: Choice, simulation: Simulation): string[] {
  const { predictions, ceiling, outlook } = simulation;
  const unit = unitOf(predictions);
  const isLargest = best.maxmemory > 0 && predictions.every((row) => limitOf(row) <= limitOf(best));
  const toGain = (ceiling ?? 0) - best.hitRatio;
  const names = rivals.map((row) => nameIn(predictions, row));
  const unnamed = names.splice(MAX_RIVALS_NAMED).length;
  const usedBytes = best.maxmemory || (outlook?.needs.all.bytes ?? best.peakMemory);
  return [
    consequenceOf(best, simulation),
    backlogSentence(best, simulation),
    `The machine needs RAM besides: allow ${unit.text(PROCESS_BYTES + FRAGMENTATION * usedBytes)} for the process and ` +
      `fragmentation, and up to ${unit.text(usedBytes)} more while it writes a snapshot.`,
    isLargest &&
      toGain > Math.max(noise, NEGLIGIBLE_SHARE) &&
      `${unit.text(best.maxmemory)} is merely the largest size tried: more memory can gain up to ${points(toGain)}.`,
    noise > 0 && `Differences of up to ${points(noise)} from the highest hit ratio are within noise.`,
    names.length > 0 &&
      !best.isLowerBound &&
      `As good, within noise: ${names.join("; ")}${unnamed ? `; ${unnamed} more` : ""}.`,
    burstier &&
      `Jitter cuts the worst expiry burst from ${figure(burstier.worstExpiryBurst)} keys a second to ${figure(best.worstExpiryBurst)}.`,
  ].filter(isText);
}

function confOf(best: Prediction, simulation: Simulation): string[] {
  const comments = [
    !simulation.warm &&
      `Only for a server that holds no keys beside the trace's ${figure(simulation.trace.keys / simulation.sample.share)}.`,
    consequenceOf(best, simulation),
    best.jitter > 0 && `In the application: vary each TTL by up to ${percent(best.jitter)} either way.`,
  ];
  return [
    ...comments.filter(isText).map((comment) => `# ${comment}`),
    ...Object.entries(redisSettings(best)).map(([name, value]) => `${name} ${value}`),
  ];
}

function scopeSentences({ trace, script, outlook }: Simulation, cache: readonly string[]): string[] {
  return [
    !script.warm &&
      `This covers the trace's ${counted(trace.keys, "key")}. If DBSIZE shows more, the others need memory too, or are evicted: give a --snapshot.`,
    cache.length > 0 &&
      (script.isRows
        ? "--cache has no effect: without a snapshot, every key of such a trace counts as a cache's."
        : !outlook?.trends.some(({ isCache }) => isCache) && "--cache matches no key."),
  ].filter(isText);
}

/** Names a setting only where nothing that the trace lacks could change the choice. `args` are the command's, for a line to rerun. */
export function advise(simulation: Simulation, args: readonly string[] = []): Advice {
  const { predictions, trace, outlook, script } = simulation;
  const hasVolatile = predictions.some(({ policy }) => policy.startsWith("volatile-"));
  const matters = ({ bearsOn }: Gap): boolean =>
    bearsOn === "all" || (bearsOn === "volatile policies" && hasVolatile);
  if (trace.gaps.some(matters)) {
    return {
      headline: "No advice: this trace cannot decide, and its figures do not hold for your server.",
      isBlind: true,
      trust: trustIn(simulation),
      remarks: trace.gaps.filter(matters).map(({ missing, remedy }) => `${missing} ${remedy}`),
      conf: [],
    };
  }
  const choice = choose(simulation);
  const common = {
    isBlind: false,
    trust: trustIn(simulation, choice),
    rerun: outlook && rerunOf(outlook, args),
    remarks: [
      ...(choice ? remarksOn(choice, simulation) : obstacleSentences(simulation)),
      ...(outlook && !script.isRows ? sharedServerSentences(outlook) : []),
      lowerBoundSentence(simulation),
      ...trace.gaps.map(({ missing }) => missing),
      ...scopeSentences(simulation, simulation.cache),
    ].filter(isText),
  };
  if (!choice)
    return { ...common, headline: "No advice: no setting is known to be safe beyond this trace.", conf: [] };
  const { best } = choice;
  const lead = best.isLowerBound ? "Safe" : predictions.length > 1 ? "Best" : "Predicted";
  return {
    ...common,
    best,
    headline: `${lead}: ${nameIn(predictions, best)}, with a hit ratio of ${hitRatioText(best).replace("≥", "at least")}.`,
    conf: confOf(best, simulation),
  };
}

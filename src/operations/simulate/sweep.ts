import { extent, mean, sampleStandardDeviation } from "simple-statistics";
import { groupsOf } from "../../core/group-by.ts";
import { Z_95 } from "../../core/statistics.ts";
import type { Outlook } from "./growth/outlook.ts";
import { groupId } from "./key-groups.ts";
import type { Passes } from "./passes.ts";
import type { Loss } from "./replay/loss-watch.ts";
import type { Lookups, Outcome, Stage } from "./replay/pass.ts";
import { type Objection, objectionTo } from "./safety.ts";
import type { Setting } from "./setting.ts";
import { NEGLIGIBLE_SHARE } from "./trace/gaps.ts";
import type { TraceSummary } from "./trace/read-trace.ts";

type Measures = Omit<
  Outcome,
  keyof Lookups | "squaredMisses" | "bytesDeviation" | "hasGuessed" | "filledAtMs" | "ledgers"
>;

/** The counts are for the whole keyspace, even where a sample was played. */
export interface Prediction extends Setting, Measures {
  /** The middle of `hitRatioRange`. */
  readonly hitRatio: number;
  /** Its ends differ where the trace does not show whether each refill draws a new TTL. */
  readonly hitRatioRange: readonly [low: number, high: number];
  /** The trace still meets new keys, and filled this cache late or never. */
  readonly isLowerBound: boolean;
  /** Absent if the setting can be recommended. */
  readonly objection?: Objection;
  /** Half the width of the hit ratio's 95% interval, from the choice of the sample's keys. */
  readonly samplingError: number;
  readonly exactLruHitRatio: number;
  /** At this memory size, hit ratios closer than this may differ by chance. Not measured for a lone setting. */
  readonly noise?: number;
}

export interface Sweep extends Stage {
  readonly trace: TraceSummary;
  readonly predictions: readonly Prediction[];
  /** Absent where no setting depends on it. */
  readonly outlook: Outlook | undefined;
  /** The hit ratio without a limit. Absent while the trace still meets new keys. */
  readonly ceiling: number | undefined;
}

const REPEATS = 4;
/** Student's t for 95% with `REPEATS` degrees of freedom, times √2 for the difference of two runs. */
const NOISE_IN_DEVIATIONS = 2.776 * Math.SQRT2;
/** The repeats start at other points of the second and of the minute, which nobody controls on a real server. */
const START_SHIFT_MS = 12_200;

/** A few hot keys, in the sample or not, decide its hits. Its misses are spread over many, and so scale up well. */
const hitRatioOf = ({ hits, misses }: Lookups, { sample }: Stage, { otherReads }: TraceSummary): number =>
  Math.max((hits + otherReads + misses - misses / sample.share) / (hits + misses + otherReads), 0);

export const peakMemoryOf = (
  { peakMemory }: Outcome,
  { conditions: { baselineBytes }, sample }: Stage,
): number => Math.round(baselineBytes + sample.giantBytes + (peakMemory - baselineBytes) / sample.share);

const isUnsettled = ({ novelty }: TraceSummary, outlook: Outlook | undefined, { script }: Stage): boolean =>
  novelty.share > NEGLIGIBLE_SHARE && (script.isRows || (outlook?.isCacheFilling ?? true));

/** For each group, the larger loss. */
const worstLosses = (outcomes: readonly Outcome[]): Loss[] =>
  groupsOf(
    outcomes.flatMap(({ losses }) => losses).sort((a, b) => b.keys - a.keys),
    groupId,
  ).map(([worst]) => worst);

/** With a second outcome for the other reading of the TTLs. */
function predictionOf(
  setting: Setting,
  outcomes: readonly [Outcome, ...Outcome[]],
  ideal: Lookups,
  stage: Stage,
  trace: TraceSummary,
  outlook: Outlook | undefined,
): Prediction {
  const [outcome] = outcomes;
  const { share } = stage.sample;
  const scaled = (count: number): number => Math.round(count / share);
  const reads = outcome.hits + outcome.misses + trace.otherReads;
  const ratios = outcomes.map((each) => hitRatioOf(each, stage, trace));
  const harm = {
    losses: worstLosses(outcomes).map((loss) => ({
      ...loss,
      keys: scaled(loss.keys),
      evictions: scaled(loss.evictions),
    })),
    refusedWrites: scaled(Math.max(...outcomes.map(({ refusedWrites }) => refusedWrites))),
  };
  return {
    ...setting,
    ...harm,
    objection: objectionTo({ ...setting, ...harm }, outlook),
    requests: outcome.requests,
    hitRatio: mean(ratios),
    hitRatioRange: extent(ratios),
    isLowerBound: isUnsettled(trace, outlook, stage) && 2 * outcome.filledAtMs > trace.durationMs,
    exactLruHitRatio: hitRatioOf(ideal, stage, trace),
    samplingError: (Z_95 * Math.sqrt(outcome.squaredMisses * (1 - share))) / share / reads,
    evictedKeys: scaled(outcome.evictedKeys),
    evictedLiveKeys: scaled(outcome.evictedLiveKeys),
    expiredKeys: scaled(outcome.expiredKeys),
    peakMemory: peakMemoryOf(outcome, stage),
    deadBytes: scaled(outcome.deadBytes),
    worstExpiryBurst: scaled(outcome.worstExpiryBurst),
    meanLateMs: outcome.meanLateMs,
    cycleShare: outcome.cycleShare / share,
  };
}

/** The first passes may begin while `reading` is still filling the spool. */
export async function sweep(
  passes: Passes,
  reading: Promise<TraceSummary>,
  settings: readonly Setting[],
  stage: Stage,
  outlook: Outlook | undefined,
): Promise<Sweep> {
  const idealRuns = new Map<string, Promise<Lookups>>();
  const ideally = (setting: Setting): Promise<Lookups> => {
    const id = `${setting.maxmemory} ${setting.jitter}`;
    const run = idealRuns.get(id) ?? passes.runIdeally({ ...stage, setting });
    idealRuns.set(id, run);
    return run;
  };
  const bothWays = async (setting: Setting): Promise<[Outcome, ...Outcome[]]> => {
    const outcome = await passes.run({ ...stage, setting });
    return outcome.hasGuessed
      ? [outcome, await passes.run({ ...stage, setting, drawsTtlsInDoubt: true })]
      : [outcome];
  };
  const [trace, outcomes, ideals, unlimited] = await Promise.all([
    reading,
    Promise.all(settings.map(bothWays)),
    reading.then(() => Promise.all(settings.map(ideally))),
    reading.then(() => Promise.all(settings.map((setting) => ideally({ ...setting, maxmemory: 0 })))),
  ]);
  /** A sample that happens to weigh more than its share has less room for each key. Exact LRU shows what that is worth. */
  const crowdingError = async (setting: Setting, ideal: Lookups): Promise<number> => {
    const alike = outcomes.filter((_, index) => settings[index]?.maxmemory === setting.maxmemory);
    const spread = Z_95 * Math.max(...alike.map(([outcome]) => outcome.bytesDeviation));
    if (spread === 0 || setting.maxmemory === 0) return 0;
    const fixedBytes = stage.conditions.baselineBytes + stage.sample.giantBytes;
    const runs = [1 + spread, 1 / (1 + spread)].map((factor) =>
      ideally({ ...setting, maxmemory: Math.round(fixedBytes + factor * (setting.maxmemory - fixedBytes)) }),
    );
    const ratios = (await Promise.all(runs)).map((run) => hitRatioOf(run, stage, trace));
    return Math.max(...ratios.map((ratio) => Math.abs(ratio - hitRatioOf(ideal, stage, trace))));
  };
  const predictions = await Promise.all(
    settings.map(async (setting, index) => {
      const ideal = ideals[index] as Lookups;
      const row = predictionOf(setting, outcomes[index] as [Outcome], ideal, stage, trace, outlook);
      // The two errors come from the same keys, so they are added in full.
      return { ...row, samplingError: row.samplingError + (await crowdingError(setting, ideal)) };
    }),
  );
  const swept = {
    ...stage,
    trace,
    predictions,
    outlook,
    ceiling: isUnsettled(trace, outlook, stage)
      ? undefined
      : Math.max(...unlimited.map((run) => hitRatioOf(run, stage, trace))),
  };
  if (settings.length === 1) return swept;
  const sizes = groupsOf(predictions, (row) => row.maxmemory).map(async (rows) => {
    const safe = rows.filter(({ objection }) => !objection);
    const leader = (safe.length > 0 ? safe : rows).reduce((best, row) =>
      row.hitRatio > best.hitRatio ? row : best,
    );
    const [first] = outcomes[predictions.indexOf(leader)] as [Outcome];
    // Where memory never runs out, chance has no victim to choose.
    const isMoot = !Number.isFinite(first.filledAtMs) && leader.jitter === 0;
    const setting = settings[predictions.indexOf(leader)] as Setting;
    return [leader.maxmemory, isMoot ? 0 : await measureNoise(passes, setting, first, stage, trace)] as const;
  });
  const noise = new Map(await Promise.all(sizes));
  return { ...swept, predictions: predictions.map((row) => ({ ...row, noise: noise.get(row.maxmemory) })) };
}

async function measureNoise(
  passes: Passes,
  setting: Setting,
  first: Outcome,
  stage: Stage,
  trace: TraceSummary,
): Promise<number> {
  const { conditions } = stage;
  const repeats = Array.from({ length: REPEATS }, (_, index) =>
    passes.run({
      ...stage,
      setting,
      conditions: {
        ...conditions,
        seed: conditions.seed + index + 1,
        startMs: conditions.startMs + (index + 1) * START_SHIFT_MS,
      },
    }),
  );
  const ratios = [first, ...(await Promise.all(repeats))].map((run) => hitRatioOf(run, stage, trace));
  return NOISE_IN_DEVIATIONS * sampleStandardDeviation(ratios);
}

import { mean, sampleStandardDeviation } from "simple-statistics";
import type { ExpiringKey } from "../snapshot/deadlines.ts";
import { type Cycle, type ModelKey, type Removal, removalsOf } from "./expiry-model.ts";
import { countBefore, type Wave } from "./storms.ts";

export interface Lateness {
  /** From the first deadline until the last key has gone. */
  readonly drainMs: number;
  /** How far chance, in 19 of 20 cases, and a processor of half or twice the speed can move that either way. */
  readonly drainErrorMs: number;
  readonly medianMs: number;
  readonly p99Ms: number;
}

export interface Circumstances extends Cycle {
  /** The other keys with a TTL stay as many as now. Otherwise nothing is written after the survey. */
  readonly hasSteadyWrites?: boolean;
  /** For a figure that is only mentioned beside the main one. */
  readonly isRough?: boolean;
}

const MODEL_KEYS = 20_000;
/** Too few to change the cycle's pace, and enough for a median. */
const MIN_WATCHED = 200;
/** Chance decides where a cycle stops, and the phase of the ticks counts too. */
const [RUNS, ROUGH_RUNS] = [6, 2];
/** Student's t for 95% with `RUNS` runs, widened for one further run. */
const CHANCE_IN_DEVIATIONS = 2.571 * Math.sqrt(1 + 1 / RUNS);
/** No snapshot shows how fast its server's processor is. */
const SLOWNESS = 2;
const NEXT_MINUTES_MS = 300_000;

/** About `count` of them, evenly spaced. Where there are fewer, some come again. */
const evenly = <Item>(items: readonly Item[], count: number): Item[] =>
  Array.from(
    { length: count },
    (_, index) => items[Math.floor(((index + 0.5) * items.length) / count)] as Item,
  );

/** Predicts when keys go that nobody asks for. */
export class Forecaster {
  private readonly inWaves: ReadonlySet<ExpiringKey>;

  /** Each key of the sample stands for `scale` keys. */
  constructor(
    private readonly sample: readonly ExpiringKey[],
    private readonly scale: number,
    private readonly nowMs: number,
    waves: readonly Wave[],
  ) {
    this.inWaves = new Set(waves.flatMap(({ members }) => members));
  }

  storm(wave: Wave, circumstances: Circumstances): Lateness {
    const members = new Set(wave.members);
    const stand = { ...(this.sample[0] as ExpiringKey), deadlineMs: wave.atMs };
    const others = this.sample.filter((key) => !members.has(key));
    // With steady writes, the storm meets what a storm would meet now.
    const shiftMs = circumstances.hasSteadyWrites ? wave.atMs - this.nowMs : 0;
    const moved = others.map((key) =>
      shiftMs === 0 || this.inWaves.has(key) ? key : { ...key, deadlineMs: key.deadlineMs + shiftMs },
    );
    const watched = members.size > 0 ? wave.members : [stand];
    return this.predict(watched, wave.keys, moved, this.nowMs + shiftMs, circumstances, false);
  }

  /** For the keys outside storms that expire in the next minutes, or else first. Undefined if there are none. */
  ordinary(circumstances: Circumstances): Lateness | undefined {
    const coming = this.sample
      .slice(countBefore(this.sample, this.nowMs))
      .filter((key) => !this.inWaves.has(key));
    const [first] = coming;
    if (!first) return undefined;
    const inNext = (spanMs: number): number => countBefore(coming, first.deadlineMs + spanMs);
    // A longer span costs no more ticks in the model of a larger keyspace.
    const affordable = inNext(NEXT_MINUTES_MS * Math.max((this.sample.length * this.scale) / MODEL_KEYS, 1));
    const watched = coming.slice(0, Math.max(inNext(NEXT_MINUTES_MS), Math.min(MIN_WATCHED, affordable), 1));
    const isWatched = new Set(watched);
    const others = this.sample.filter((key) => !isWatched.has(key));
    return this.predict(watched, watched.length * this.scale, others, this.nowMs, circumstances, true);
  }

  private predict(
    watched: readonly ExpiringKey[],
    watchedKeys: number,
    others: readonly ExpiringKey[],
    knownFromMs: number,
    circumstances: Circumstances,
    areWatchedOrdinary: boolean,
  ): Lateness {
    const { hz, profile, hasSteadyWrites = false } = circumstances;
    const firstMs = (watched[0] as ExpiringKey).deadlineMs;
    const periodMs = 1000 / hz;
    // A key that was due a whole sweep earlier has gone.
    const sweepMs = ((others.length * this.scale) / profile.cycle.keysPerRound) * periodMs;
    const leadMs = Math.min(firstMs - knownFromMs, sweepMs);
    const present = others.filter(({ deadlineMs }) => leadMs < sweepMs || deadlineMs >= firstMs - leadMs);
    const total = watchedKeys + present.length * this.scale;
    const scale = Math.max(total / MODEL_KEYS, 1);
    const modelled = (some: readonly ExpiringKey[], count: number, isWatched: boolean): ModelKey[] =>
      evenly(some, Math.round(count)).map((key) => ({
        deadlineMs: key.deadlineMs,
        database: key.database,
        allocations: key.allocations,
        isWatched,
        isReplaced: hasSteadyWrites && (isWatched ? areWatchedOrdinary : !this.inWaves.has(key)),
      }));
    const keys = [
      ...modelled(watched, Math.max(watchedKeys / scale, Math.min(watchedKeys, MIN_WATCHED)), true),
      ...modelled(present, (present.length * this.scale) / scale, false),
    ].sort((a, b) => a.deadlineMs - b.deadlineMs);

    const count = circumstances.isRough ? ROUGH_RUNS : RUNS;
    const runsWith = (length: number, slowness: number): Removal[][] =>
      Array.from({ length }, (_, run) => {
        const startMs = firstMs - (Math.floor(leadMs / periodMs) + (run + 0.5) / count) * periodMs;
        return removalsOf({ keys, scale, startMs, seed: run + 1, slowness }, circumstances);
      });
    const runs = runsWith(count, 1);
    const lateness = Float64Array.from(runs.flat(), ({ deadlineMs, goneMs }) => goneMs - deadlineMs).sort();
    const quantile = (share: number): number => lateness[Math.floor(share * lateness.length)] as number;
    const drainOf = (removals: readonly Removal[]): number => (removals.at(-1)?.goneMs ?? firstMs) - firstMs;
    const drainsMs = runs.map(drainOf);
    // Only a storm's own forecast states its error.
    const slowRuns = areWatchedOrdinary || circumstances.isRough ? [] : runsWith(ROUGH_RUNS, SLOWNESS);
    const slowerMs = slowRuns.length > 0 ? Math.max(mean(slowRuns.map(drainOf)) - mean(drainsMs), 0) : 0;
    // The server meets more chances than the model does, and they even out.
    const chanceMs = (CHANCE_IN_DEVIATIONS * sampleStandardDeviation(drainsMs)) / Math.sqrt(scale);
    return {
      drainMs: mean(drainsMs),
      drainErrorMs: Math.max(chanceMs + slowerMs, periodMs / 2),
      medianMs: quantile(0.5),
      p99Ms: quantile(0.99),
    };
  }
}

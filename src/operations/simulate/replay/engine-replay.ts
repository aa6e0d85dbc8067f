import { PROFILES } from "../../../../reference/index.ts";
import { ExpiryCycle, OpenEngine } from "../../../../reference/tools.ts";
import { GrowthWatch } from "../growth/watch.ts";
import type { Part } from "../script.ts";
import { ROOMY_LIMIT, redisSettings } from "../setting.ts";
import { stepsOfRows } from "../steps-of-rows.ts";
import { Batch } from "../trace/batch.ts";
import { fillBacklog } from "../warm/backlog.ts";
import { loadIntoEngine } from "../warm/load.ts";
import { ExactLru } from "./exact-lru.ts";
import { ExpiryWatch } from "./expiry-watch.ts";
import { watchLosses } from "./loss-watch.ts";
import { type Outcome, type Pass, sampledLimit } from "./pass.ts";
import { Player } from "./player.ts";

const IDEAL_SETTINGS = { "maxmemory-policy": "allkeys-lru", "keyfall-expiry-strategy": "timers" };

/** A sample's table is swept as slowly as the whole one, if only its share of the cycles run. */
const thinnedCycle = (share: number): typeof ExpiryCycle =>
  class extends ExpiryCycle {
    private credit = 0;

    override runSlow(periodMs: number): void {
      this.credit += share;
      if (this.credit < 1) return;
      this.credit--;
      super.runSlow(periodMs);
    }
  };

/** Warm if there is a snapshot, and not yet limited. */
function engineFor(pass: Pass): OpenEngine {
  const { setting, conditions, script, sample, isIdeal, beside } = pass;
  const { seed, startMs, baselineBytes, backlogBytes } = conditions;
  const profile = PROFILES[conditions.profile];
  const isThinned = sample.share < 1 && !beside;
  const engine = new OpenEngine({
    // The baseline has the commands' latency histograms in it already.
    profile: {
      ...profile,
      emptyServerBytes: baselineBytes,
      defaults: { ...profile.defaults, "latency-tracking": "no" },
    },
    seed,
    startMs: startMs - (beside?.loadedBeforeMs ?? 0),
    // No row depends on what a text says.
    longestKeptString: script.isRows ? 0 : undefined,
    settings: {
      ...redisSettings(setting),
      maxmemory: setting.maxmemory && ROOMY_LIMIT,
      ...(isIdeal && IDEAL_SETTINGS),
    },
    replacements: {
      ...(isIdeal && { Victims: ExactLru }),
      ...(isThinned && { Cycle: thinnedCycle(sample.share) }),
    },
  });
  if (script.warm) loadIntoEngine(engine, script.warm, startMs);
  engine.advance(beside?.loadedBeforeMs ?? 0);
  if (backlogBytes > 0) fillBacklog(engine, Math.ceil(backlogBytes * sample.share));
  engine.cache.memory.notePeak();
  return engine;
}

/** Gives when memory first ran out. */
function watchFilling(engine: OpenEngine, startMs: number): () => number {
  const { events, state } = engine.cache;
  let filledAtMs = Number.POSITIVE_INFINITY;
  const note = (): void => {
    filledAtMs = Math.min(filledAtMs, Math.max(state.nowMs - startMs, 0));
  };
  events.evicted.on(note);
  events.limitCrossed.on(note);
  return () => filledAtMs;
}

/** Each key is in the sample or not by itself, so the variances add up. */
function bytesDeviationOf(engine: OpenEngine, share: number): number {
  if (share === 1) return 0;
  let [bytes, squares] = [0, 0];
  for (const db of engine.cache.keyspace.databases)
    for (const entry of db.keys.all()) {
      bytes += db.memoryOf(entry);
      squares += db.memoryOf(entry) ** 2;
    }
  return Math.sqrt(squares * (1 - share)) / Math.max(bytes, 1);
}

export function replayOnEngine(parts: Iterable<Part>, pass: Pass): Outcome {
  const engine = engineFor(pass);
  const [watch, player] = [new ExpiryWatch(engine), new Player(engine, pass)];
  const { script, conditions, ledgersOverMs } = pass;
  const [losses, filledAtMs] = [watchLosses(engine, script), watchFilling(engine, conditions.startMs)];
  const growth = ledgersOverMs === undefined ? undefined : new GrowthWatch(engine, script, ledgersOverMs);
  // Only now, since a limit below the snapshot's size evicts at once.
  engine.configure("maxmemory", pass.beside?.limitBytes ?? sampledLimit(pass));
  for (const part of parts) {
    if (!(part instanceof Batch)) player.playSteps(part, growth);
    else if (growth) player.playSteps(stepsOfRows(part), growth);
    else player.playRows(part);
  }
  const { counts, cache } = engine;
  const outcome = {
    requests: player.requests,
    hits: counts.keyspaceHits,
    misses: counts.keyspaceMisses,
    squaredMisses: player.squaredMisses,
    bytesDeviation: bytesDeviationOf(engine, pass.sample.share),
    hasGuessed: player.application.hasGuessed,
    filledAtMs: filledAtMs(),
    evictedKeys: counts.evictedKeys,
    losses: losses(),
    ledgers: growth?.finish() ?? [],
    expiredKeys: counts.expiredKeys,
    refusedWrites: counts.errorsByCode.get("OOM") ?? 0,
    peakMemory: cache.memory.peakBytes,
    ...watch.finish(),
  };
  engine.close();
  return outcome;
}

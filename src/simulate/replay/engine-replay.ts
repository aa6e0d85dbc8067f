import { ExpiryCycle } from "../../../reference/cache/expiry/cycle.ts";
import { Engine, PROFILES } from "../../../reference/index.ts";
import { groupFinder } from "../permanent-keys.ts";
import type { Part } from "../script.ts";
import { ROOMY_LIMIT, redisSettings } from "../setting.ts";
import { Batch } from "../trace/batch.ts";
import { fillBacklog } from "../warm/backlog.ts";
import { loadIntoEngine } from "../warm/load.ts";
import { ExactLru } from "./exact-lru.ts";
import { ExpiryWatch } from "./expiry-watch.ts";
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

/** Warm if there is a snapshot, and ready for the first request. */
function engineFor(pass: Pass): Engine {
  const { setting, conditions, script, sample, isIdeal, beside } = pass;
  const { seed, startMs, baselineBytes, backlogBytes } = conditions;
  const profile = PROFILES[conditions.profile];
  const isThinned = sample.share < 1 && !beside;
  const engine = new Engine({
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
  engine.server.cache.memory.notePeak();
  engine.server.config.set("maxmemory", String(beside?.limitBytes ?? sampledLimit(pass)));
  return engine;
}

/** Counts the evictions of each of the script's permanent groups. */
function watchPermanentKeys(engine: Engine, { script }: Pass): number[] {
  const { events, entries, values } = engine.server.cache;
  const counts = script.permanent.map(() => 0);
  if (counts.length === 0) return counts;
  const groupOf = groupFinder(script);
  let permanentType: string | undefined;
  events.removing.on((entry) => {
    permanentType = entries.deadlineMs(entry) === Number.POSITIVE_INFINITY ? values.type(entry) : undefined;
  });
  events.evicted.on((_database, key) => {
    const group = permanentType && groupOf(key, permanentType);
    if (typeof group === "number") (counts[group] as number)++;
  });
  return counts;
}

export function replayOnEngine(parts: Iterable<Part>, pass: Pass): Outcome {
  const engine = engineFor(pass);
  const [watch, player] = [new ExpiryWatch(engine), new Player(engine, pass)];
  const evictedPermanent = watchPermanentKeys(engine, pass);
  for (const part of parts) {
    if (part instanceof Batch) player.playRows(part);
    else player.playSteps(part);
  }
  const { stats, cache } = engine.server;
  const { counts } = stats;
  const outcome = {
    requests: player.requests,
    hits: counts.keyspaceHits,
    misses: counts.keyspaceMisses,
    squaredMisses: player.squaredMisses,
    lostReads: player.application.lostReads,
    evictedKeys: counts.evictedKeys,
    evictedPermanent,
    expiredKeys: counts.expiredKeys,
    refusedWrites: counts.errorsByCode.get("OOM") ?? 0,
    peakMemory: cache.memory.peakBytes,
    ...watch.finish(),
  };
  engine.close();
  return outcome;
}

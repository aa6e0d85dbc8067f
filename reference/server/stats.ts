import type { Clock } from "../base/time/clock.ts";
import type { CacheEvents } from "../cache/events.ts";

const NEWEST_STALE_WEIGHT = 0.05;

class Counts {
  connectionsReceived = 0;
  commandsProcessed = 0;
  netInputBytes = 0;
  netOutputBytes = 0;
  keyspaceHits = 0;
  keyspaceMisses = 0;
  expiredKeys = 0;
  expiredFields = 0;
  sweptKeys = 0;
  sweptFields = 0;
  expiredStaleShare = 0;
  expiredTimeCapReached = 0;
  expireCycleMs = 0;
  evictedKeys = 0;
  overLimitMs = 0;
  lazyfreedObjects = 0;
  errorReplies = 0;
  readonly errorsByCode = new Map<string, number>();
}

/** The counters of INFO, which CONFIG RESETSTAT resets. */
export class Stats {
  counts = new Counts();
  private overLimitSinceMs: number | undefined;

  constructor(
    events: CacheEvents,
    private readonly clock: Clock,
  ) {
    events.hit.on(() => this.counts.keyspaceHits++);
    events.missed.on(() => this.counts.keyspaceMisses++);
    events.expired.on((_id, _key, wasAsked) => {
      this.counts.expiredKeys++;
      if (!wasAsked) this.counts.sweptKeys++;
    });
    events.evicted.on(() => this.counts.evictedKeys++);
    events.fieldsExpired.on((_id, _key, fields, wasAsked) => {
      this.counts.expiredFields += fields.length;
      if (!wasAsked) this.counts.sweptFields += fields.length;
    });
    events.timedOut.on((keys, fields) => {
      this.counts.expiredKeys += keys;
      this.counts.expiredFields += fields;
    });
    events.freedLazily.on((objects) => {
      this.counts.lazyfreedObjects += objects;
    });
    events.cycleEnded.on((elapsedMs, staleShare, ranOutOfTime) => {
      const { counts } = this;
      counts.expireCycleMs += elapsedMs;
      counts.expiredStaleShare += (staleShare - counts.expiredStaleShare) * NEWEST_STALE_WEIGHT;
      if (ranOutOfTime) counts.expiredTimeCapReached++;
    });
    events.cyclesSkipped.on((cycles) => {
      this.counts.expiredStaleShare *= (1 - NEWEST_STALE_WEIGHT) ** cycles;
    });
    events.limitCrossed.on((isOver) => {
      this.counts.overLimitMs += this.overLimitNowMs;
      this.overLimitSinceMs = isOver ? clock.now() : undefined;
    });
  }

  /** For how long memory has been over the limit. */
  get overLimitNowMs(): number {
    return this.overLimitSinceMs === undefined ? 0 : this.clock.now() - this.overLimitSinceMs;
  }

  reset(): void {
    this.counts = new Counts();
    if (this.overLimitSinceMs !== undefined) this.overLimitSinceMs = this.clock.now();
  }

  countError(message: string): void {
    const { counts } = this;
    const code = /^(\S{1,31}) /.exec(message)?.[1] ?? "ERR";
    counts.errorReplies++;
    counts.errorsByCode.set(code, (counts.errorsByCode.get(code) ?? 0) + 1);
  }
}

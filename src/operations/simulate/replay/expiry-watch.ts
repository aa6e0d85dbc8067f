import type { OpenEngine } from "../../../../reference/tools.ts";
import type { Outcome } from "./pass.ts";

const SECOND_MS = 1000;

type Measures = Pick<
  Outcome,
  "deadBytes" | "worstExpiryBurst" | "evictedLiveKeys" | "meanLateMs" | "cycleShare"
>;

/** Measures what Redis has no counters for: bursts and lateness of expiry, the memory that expired keys hold, and live victims. */
export class ExpiryWatch {
  private worstBurst = 0;
  private evictedLiveKeys = 0;
  private deadByteMs = 0;
  private lateMs = 0;
  /** Of the key that is being removed. */
  private lastDeadMs = 0;
  /** The milliseconds of the last second in which keys expired, with how many did. */
  private readonly recent: { readonly atMs: number; keys: number }[] = [];
  private recentKeys = 0;
  private readonly startMs: number;

  constructor(private readonly engine: OpenEngine) {
    this.startMs = engine.now();
    const { events } = engine.cache;
    events.expired.on(() => this.noteExpiry());
    events.removing.on((entry) => this.noteDead(entry));
    events.evicted.on((_database, _key, wasLive) => {
      if (wasLive) this.evictedLiveKeys++;
    });
  }

  /** Call it once, at the end. */
  finish(): Measures {
    const { cache, counts } = this.engine;
    const { keyspace, state, entries } = cache;
    const held = keyspace.databases.flatMap(({ deadlines }) => Array.from(deadlines.all()));
    for (const entry of held) this.noteDead(entry);
    const coming = Float64Array.from(held, (entry) => entries.deadlineMs(entry)).filter(
      (atMs) => atMs >= state.nowMs,
    );
    const durationMs = Math.max(state.nowMs - this.startMs, 1);
    return {
      deadBytes: Math.round(this.deadByteMs / durationMs),
      worstExpiryBurst: Math.max(this.worstBurst, mostInOneSecond(coming.sort())),
      evictedLiveKeys: this.evictedLiveKeys,
      meanLateMs: this.lateMs / Math.max(counts.expiredKeys, 1),
      cycleShare: counts.expireCycleMs / durationMs,
    };
  }

  private noteDead(entry: number): void {
    const { state, entries, keyspace } = this.engine.cache;
    this.lastDeadMs = Math.max(state.nowMs - entries.deadlineMs(entry), 0);
    if (this.lastDeadMs > 0) this.deadByteMs += this.lastDeadMs * keyspace.holderOf(entry).memoryOf(entry);
  }

  private noteExpiry(): void {
    const { recent } = this;
    const atMs = this.engine.cache.state.nowMs;
    const last = recent.at(-1);
    if (last?.atMs === atMs) last.keys++;
    else recent.push({ atMs, keys: 1 });
    while (atMs - (recent[0]?.atMs ?? atMs) >= SECOND_MS) this.recentKeys -= recent.shift()?.keys ?? 0;
    this.worstBurst = Math.max(this.worstBurst, ++this.recentKeys);
    this.lateMs += this.lastDeadMs;
  }
}

function mostInOneSecond(sortedMs: Float64Array): number {
  let most = 0;
  for (let [first, last] = [0, 0]; last < sortedMs.length; last++) {
    while ((sortedMs[last] as number) - (sortedMs[first] as number) >= SECOND_MS) first++;
    most = Math.max(most, last - first + 1);
  }
  return most;
}

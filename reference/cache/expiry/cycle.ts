import type { Clock } from "../../base/time/clock.ts";
import type { Profile } from "../../profiles/profile.ts";
import type { Settings } from "../../profiles/settings.ts";
import type { Database } from "../database.ts";
import type { Entries } from "../entries.ts";
import type { CacheEvents } from "../events.ts";
import type { Keyspace } from "../keyspace.ts";
import type { State } from "../state.ts";
import { EntryList } from "../tables/entry-list.ts";

const AVERAGE_TTL_SAMPLES = 50;

export interface CycleParts {
  readonly keyspace: Keyspace;
  readonly entries: Entries;
  readonly events: CacheEvents;
  readonly clock: Clock;
  readonly state: State;
  readonly settings: Settings;
  readonly profile: Profile;
}

/**
 * Active expiry: the search for expired keys that nobody asks for.
 * In Redis: `activeExpireCycle` (expire.c), in its slow and its fast form.
 */
export class ExpiryCycle {
  private nextDatabase = 0;
  private ranOutOfTime = false;
  private lastFastStartMs = -Infinity;
  private rounds = 0;
  private sampled = 0;
  private expired = 0;
  private readonly found = new EntryList();

  constructor(protected readonly parts: CycleParts) {}

  /** Once a tick. */
  runSlow(periodMs: number): void {
    if (!this.isActive) return;
    const { slowBudgetPercent, slowBudgetPercentPerEffort } = this.parts.profile.cycle;
    const percent = slowBudgetPercent + slowBudgetPercentPerEffort * this.effort;
    this.run(periodMs * (percent / 100));
  }

  /** Before the event loop sleeps, if the last cycle left work undone. */
  runFast(): void {
    if (this.isBehind() && this.isActive) this.catchUp();
  }

  private catchUp(): void {
    const { fastBudgetUs, fastBudgetUsPerEffort } = this.parts.profile.cycle;
    const budgetMs = (fastBudgetUs + fastBudgetUsPerEffort * this.effort) / 1000;
    const startMs = this.parts.clock.now();
    // A clock that was set back must not hold the fast cycle off.
    if (startMs >= this.lastFastStartMs && startMs < this.lastFastStartMs + 2 * budgetMs) return;
    this.lastFastStartMs = startMs;
    this.run(budgetMs);
  }

  /**
   * Whether fast cycles are called for. Redis has a second trigger, on its estimate of stale keys,
   * but it compares that fraction with a percentage and so never fires.
   */
  protected isBehind(): boolean {
    return this.ranOutOfTime;
  }

  /** Databases take turns, so a cycle resumes after the one in which the last ran out of time. */
  protected takeDatabase(): Database {
    const { databases } = this.parts.keyspace;
    const database = databases[this.nextDatabase]!;
    this.nextDatabase = (this.nextDatabase + 1) % databases.length;
    return database;
  }

  /** Adds the keys under the database's cursor to `found`, and moves the cursor on. */
  protected takeStep(database: Database, found: EntryList): void {
    database.cycleCursor = database.deadlines.sweep(database.cycleCursor, found);
  }

  get isActive(): boolean {
    const { expiresActively, strategy, isReplica, isPaused } = this.parts.state;
    return expiresActively && strategy.runsCycle && !isReplica && !isPaused;
  }

  private get effort(): number {
    return this.parts.settings["active-expire-effort"] - 1;
  }

  get keysPerRound(): number {
    const { keysPerRound, keysPerRoundPerEffort } = this.parts.profile.cycle;
    return keysPerRound + keysPerRoundPerEffort * this.effort;
  }

  private run(budgetMs: number): void {
    const { clock, keyspace, events } = this.parts;
    const { databases } = keyspace;
    const startMs = clock.now();
    this.ranOutOfTime = false;
    this.rounds = this.sampled = this.expired = 0;
    for (let visited = 0; visited < databases.length && !this.ranOutOfTime; visited++) {
      this.sweep(this.takeDatabase(), startMs + budgetMs);
    }
    events.cycleEnded.emit(
      clock.now() - startMs,
      this.expired / Math.max(this.sampled, 1),
      this.ranOutOfTime,
    );
  }

  private sweep(database: Database, endMs: number): void {
    const { clock, profile } = this.parts;
    const { deadlines } = database;
    for (let again = true; again && !this.ranOutOfTime; ) {
      this.rounds++;
      if (deadlines.size === 0) {
        database.averageTtlMs = 0;
        return;
      }
      if (deadlines.isTooSparseToSweep) return;
      again = this.round(database);
      this.ranOutOfTime = this.rounds % profile.cycle.roundsPerClockCheck === 0 && clock.now() > endMs;
    }
  }

  /** Whether another round is called for. */
  private round(database: Database): boolean {
    const { clock, entries, profile } = this.parts;
    const { cycle, costs } = profile;
    const { found } = this;
    const nowMs = Math.floor(clock.now());
    const wanted = Math.min(database.deadlines.size, this.keysPerRound);
    let sampled = 0;
    let expired = 0;
    let ttlSumMs = 0;
    let isDone = false;
    for (let steps = wanted * cycle.stepsPerWantedKey; steps > 0 && sampled < wanted && !isDone; steps--) {
      found.clear();
      this.takeStep(database, found);
      sampled += found.length;
      for (let index = 0; index < found.length; index++) {
        const ttlMs = entries.deadlineMs(found.at(index)) - nowMs;
        if (ttlMs >= 0) ttlSumMs += ttlMs;
        else {
          database.expire(found.at(index));
          expired++;
        }
      }
      isDone = cycle.leavesDatabaseOnWrap && database.cycleCursor === 0;
    }
    clock.spend((sampled * costs.visitKeyUs + expired * costs.expireKeyUs) / 1000);
    this.sampled += sampled;
    this.expired += expired;
    if (sampled > expired) this.updateAverageTtl(database, ttlSumMs / (sampled - expired));
    if (isDone) return false;
    return sampled === 0 || Math.floor((expired * 100) / sampled) > cycle.toleratedStalePercent - this.effort;
  }

  private updateAverageTtl(database: Database, sampleMs: number): void {
    const averageMs = database.averageTtlMs || sampleMs;
    database.averageTtlMs = averageMs + (sampleMs - averageMs) / AVERAGE_TTL_SAMPLES;
  }
}

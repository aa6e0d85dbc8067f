import type { Database } from "../keyspace/database.ts";
import type { Server } from "../server.ts";
import { scanAscending, scanReversedBits } from "../storage/cursors.ts";
import { EntryList } from "../storage/entry-list.ts";
import { MIN_BUCKETS } from "../storage/table.ts";

const NEWEST_STALE_WEIGHT = 0.05;
const AVERAGE_TTL_SAMPLES = 50;

/** Active expiry: the search for expired keys that nobody asks for. */
export class ExpiryCycle {
  /** DEBUG SET-ACTIVE-EXPIRE */
  isEnabled = true;
  private nextDatabase = 0;
  private ranOutOfTime = false;
  private lastFastStartMs = -Infinity;
  private rounds = 0;
  private sampled = 0;
  private expired = 0;
  private readonly found = new EntryList();

  constructor(protected readonly server: Server) {}

  /** Once a tick. */
  runSlow(): void {
    if (!this.isActive) return;
    const { slowBudgetPercent, slowBudgetPercentPerEffort } = this.server.profile.cycle;
    const percent = slowBudgetPercent + slowBudgetPercentPerEffort * this.effort;
    this.run((1000 / this.server.ticker.hz) * (percent / 100));
  }

  /** Before the event loop sleeps, if the last cycle left work undone. */
  runFast(): void {
    if (!this.isBehind() || !this.isActive) return;
    const { fastBudgetUs, fastBudgetUsPerEffort } = this.server.profile.cycle;
    const budgetMs = (fastBudgetUs + fastBudgetUsPerEffort * this.effort) / 1000;
    const startMs = this.server.clock.now();
    if (startMs < this.lastFastStartMs + 2 * budgetMs) return;
    this.lastFastStartMs = startMs;
    this.run(budgetMs);
  }

  /** How long the cursor needs to pass every deadline, when none is due. */
  ticksPerSweep(): number {
    let most = 0;
    for (const { deadlines } of this.server.keyspace.databases) most = Math.max(most, deadlines.size);
    return Math.ceil(most / this.keysPerRound);
  }

  /** Stands in for the cycles of a stretch that the ticker skipped. */
  expireAllDue(): void {
    if (!this.isActive) return;
    const { entries, keyspace } = this.server;
    for (const database of keyspace.databases) {
      const due = database.deadlines.all().filter((entry) => database.isExpired(entry));
      due.sort((left, right) => entries.deadlineMs(left) - entries.deadlineMs(right));
      for (const entry of due) database.expire(entry);
    }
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
    const { databases } = this.server.keyspace;
    const database = databases[this.nextDatabase]!;
    this.nextDatabase = (this.nextDatabase + 1) % databases.length;
    return database;
  }

  /** Adds the keys under the database's cursor to `found`, and moves the cursor on. */
  protected takeBucket(database: Database, found: EntryList): void {
    const scan = this.server.profile.cycle.cursorOrder === "ascending" ? scanAscending : scanReversedBits;
    database.cycleCursor = scan(database.deadlines, database.cycleCursor, found);
  }

  private get isActive(): boolean {
    return this.isEnabled && this.server.strategy.runsCycle && !this.server.isReplica;
  }

  private get effort(): number {
    return this.server.settings["active-expire-effort"] - 1;
  }

  private get keysPerRound(): number {
    const { keysPerRound, keysPerRoundPerEffort } = this.server.profile.cycle;
    return keysPerRound + keysPerRoundPerEffort * this.effort;
  }

  private run(budgetMs: number): void {
    const { clock, keyspace, stats, latency } = this.server;
    const { databases } = keyspace;
    const startMs = clock.now();
    this.ranOutOfTime = false;
    this.rounds = this.sampled = this.expired = 0;
    for (let visited = 0; visited < databases.length && !this.ranOutOfTime; visited++) {
      this.sweep(this.takeDatabase(), startMs + budgetMs);
    }
    const elapsedMs = clock.now() - startMs;
    const staleShare = this.sampled === 0 ? 0 : this.expired / this.sampled;
    stats.expireCycleMs += elapsedMs;
    stats.expiredStaleShare += (staleShare - stats.expiredStaleShare) * NEWEST_STALE_WEIGHT;
    if (this.ranOutOfTime) stats.expiredTimeCapReached++;
    latency.record("expire-cycle", elapsedMs);
  }

  private sweep(database: Database, endMs: number): void {
    const { clock, profile } = this.server;
    const { deadlines } = database;
    for (let again = true; again && !this.ranOutOfTime; ) {
      this.rounds++;
      if (deadlines.size === 0) {
        database.averageTtlMs = 0;
        return;
      }
      const fillPercent = (deadlines.size * 100) / deadlines.bucketCount;
      if (deadlines.bucketCount > MIN_BUCKETS && fillPercent < profile.cycle.minFillPercent) return;
      again = this.round(database);
      this.ranOutOfTime = this.rounds % profile.cycle.roundsPerClockCheck === 0 && clock.now() > endMs;
    }
  }

  /** Whether another round is called for. */
  private round(database: Database): boolean {
    const { clock, entries, profile } = this.server;
    const { cycle, costs } = profile;
    const { found } = this;
    const nowMs = Math.floor(clock.now());
    const wanted = Math.min(database.deadlines.size, this.keysPerRound);
    let sampled = 0;
    let expired = 0;
    let ttlSumMs = 0;
    let isDone = false;
    for (
      let buckets = wanted * cycle.bucketsPerWantedKey;
      buckets > 0 && sampled < wanted && !isDone;
      buckets--
    ) {
      found.clear();
      this.takeBucket(database, found);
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

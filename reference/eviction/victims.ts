import type { Database } from "../keyspace/database.ts";
import type { Server } from "../server.ts";
import { type Entry, NO_ENTRY } from "../storage/entries.ts";
import type { Table } from "../storage/table.ts";
import { MAX_FREQUENCY } from "./access.ts";
import { Pool } from "./pool.ts";

export interface VictimChooser {
  /** Picks one key and calls its database's `evict`. False if no key may go. */
  evictOne(): boolean;
}

/** Redis's choice: at random, or the best of a pool that is fed with samples. */
export class SampledVictims implements VictimChooser {
  private readonly pool: Pool;
  private nextDatabase = 0;

  constructor(protected readonly server: Server) {
    this.pool = new Pool(server.entries, server.profile.eviction.poolSize);
  }

  evictOne(): boolean {
    return this.server.policy.order === "random" ? this.evictAtRandom() : this.evictFromPool();
  }

  protected candidates(database: Database): Table {
    return this.server.policy.isVolatile ? database.deadlines : database.keys;
  }

  protected sampleSize(): number {
    return this.server.settings["maxmemory-samples"];
  }

  /** The higher, the sooner the key goes. */
  protected score(entry: Entry): number {
    const { policy, access, entries } = this.server;
    if (policy.order === "lru") return access.idleSeconds(entry);
    return policy.order === "lfu" ? MAX_FREQUENCY - access.frequency(entry) : -entries.deadlineMs(entry);
  }

  private evictAtRandom(): boolean {
    const { databases } = this.server.keyspace;
    for (let tried = 0; tried < databases.length; tried++) {
      this.nextDatabase = (this.nextDatabase + 1) % databases.length;
      const database = databases[this.nextDatabase]!;
      const entry = this.server.sampler.any(this.candidates(database));
      if (entry === NO_ENTRY) continue;
      database.evict(entry);
      return true;
    }
    return false;
  }

  private evictFromPool(): boolean {
    while (this.feedPool()) {
      while (this.pool.size > 0) {
        const candidate = this.pool.takeBest();
        const database = candidate.database!;
        const entry = database.find(candidate.key);
        if (entry === NO_ENTRY) continue;
        if (this.candidates(database) === database.deadlines && !database.hasDeadline(entry)) continue;
        database.evict(entry);
        return true;
      }
    }
    return false;
  }

  /** Whether any database holds a candidate. */
  private feedPool(): boolean {
    const { databases } = this.server.keyspace;
    let hasCandidates = false;
    for (let id = 0; id < databases.length; id++) {
      const database = databases[id]!;
      const table = this.candidates(database);
      if (table.size === 0) continue;
      hasCandidates = true;
      const sample = this.server.sampler.neighbours(table, this.sampleSize());
      for (let index = 0; index < sample.length; index++) {
        this.pool.offer(database, sample.at(index), this.score(sample.at(index)));
      }
    }
    return hasCandidates;
  }
}

import type { Profile } from "../../profiles/profile.ts";
import type { Settings } from "../../profiles/settings.ts";
import type { Database } from "../database.ts";
import { type Entries, type Entry, NO_ENTRY } from "../entries.ts";
import type { CacheEvents } from "../events.ts";
import type { Keyspace } from "../keyspace.ts";
import type { State } from "../state.ts";
import type { KeyTable } from "../tables/key-table.ts";
import { type AccessTracker, MAX_FREQUENCY } from "./access.ts";
import { Pool } from "./pool.ts";

export interface VictimChooser {
  /** Picks one key and calls its database's `evict`. False if no key may go. */
  evictOne(): boolean;
}

export interface VictimParts {
  readonly keyspace: Keyspace;
  readonly entries: Entries;
  readonly access: AccessTracker;
  readonly events: CacheEvents;
  readonly state: State;
  readonly settings: Settings;
  readonly profile: Profile;
}

/**
 * Redis's choice: at random, or the best of a pool that is fed with samples.
 * In Redis: the choice of a key inside `performEvictions`, and `evictionPoolPopulate` (evict.c).
 */
export class SampledVictims implements VictimChooser {
  private readonly pool: Pool;
  private nextDatabase = 0;

  constructor(protected readonly parts: VictimParts) {
    this.pool = new Pool(parts.entries, parts.profile.eviction.poolSize);
  }

  evictOne(): boolean {
    return this.parts.state.policy.order === "random" ? this.evictAtRandom() : this.evictFromPool();
  }

  protected candidates(database: Database): KeyTable {
    return this.parts.state.policy.isVolatile ? database.deadlines : database.keys;
  }

  protected sampleSize(): number {
    return this.parts.settings["maxmemory-samples"];
  }

  /** The higher, the sooner the key goes. */
  protected score(entry: Entry): number {
    const { access, entries } = this.parts;
    const { policy } = this.parts.state;
    if (policy.order === "lru" || policy.order === "lrm") return access.idleSeconds(entry);
    return policy.order === "lfu" ? MAX_FREQUENCY - access.frequency(entry) : -entries.deadlineMs(entry);
  }

  private evictAtRandom(): boolean {
    const { databases } = this.parts.keyspace;
    for (let tried = 0; tried < databases.length; tried++) {
      this.nextDatabase = (this.nextDatabase + 1) % databases.length;
      const database = databases[this.nextDatabase]!;
      const table = this.candidates(database);
      if (table.size === 0) continue;
      database.evict(table.any());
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
    const { databases } = this.parts.keyspace;
    let hasCandidates = false;
    for (let id = 0; id < databases.length; id++) {
      const database = databases[id]!;
      if (database.keys.size === 0) continue;
      const table = this.candidates(database);
      if (table.size === 0) continue;
      hasCandidates = true;
      const sample = table.sample(this.sampleSize());
      for (let index = 0; index < sample.length; index++) {
        this.pool.offer(database, sample.at(index), this.score(sample.at(index)));
      }
    }
    return hasCandidates;
  }
}

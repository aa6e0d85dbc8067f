import { hashBytes } from "../base/hash.ts";
import type { Int64 } from "../base/int64.ts";
import { Slice } from "../base/slice.ts";
import type { Clock } from "../base/time/clock.ts";
import { Events } from "../profiles/event-classes.ts";
import type { Profile } from "../profiles/profile.ts";
import type { Settings } from "../profiles/settings.ts";
import type { TypeName } from "../values/collection.ts";
import { DEADLINE_LINK, type Entries, type Entry, KEY_LINK, NO_ENTRY, type TableLink } from "./entries.ts";
import type { CacheEvents } from "./events.ts";
import type { AccessTracker } from "./eviction/access.ts";
import type { MemoryModel } from "./memory/models.ts";
import type { State } from "./state.ts";
import type { KeyTable } from "./tables/key-table.ts";
import type { Values } from "./values.ts";

/** A value of more allocations than this is worth handing to another thread. */
const LAZY_FREE_ALLOCATIONS = 64;

export interface DatabaseParts {
  readonly entries: Entries;
  readonly values: Values;
  readonly access: AccessTracker;
  readonly events: CacheEvents;
  readonly state: State;
  readonly settings: Settings;
  readonly profile: Profile;
  readonly model: MemoryModel;
  readonly clock: Clock;
  readonly hashSeed: number;
  newTable(link: TableLink): KeyTable;
}

/**
 * One numbered database: a table of keys, a table of those with a deadline, and lazy expiry.
 * In Redis: `redisDb` and db.c. `read` and `write` are `lookupKeyRead` and `lookupKeyWrite`, and `findLive` holds `expireIfNeeded`.
 */
export class Database {
  keys: KeyTable;
  deadlines: KeyTable;
  /** Names the contents, which SWAPDB moves to another number. */
  shelf: number;
  /** Where the periodic cycle resumes. */
  cycleCursor = 0;
  averageTtlMs = 0;
  private readonly entries: Entries;
  private readonly events: CacheEvents;
  private readonly state: State;
  /** The name of the key that is being expired or evicted, which outlives its entry. */
  private readonly discarded = new Slice();

  constructor(
    private readonly parts: DatabaseParts,
    readonly id: number,
  ) {
    ({ entries: this.entries, events: this.events, state: this.state } = parts);
    this.keys = parts.newTable(KEY_LINK);
    this.deadlines = parts.newTable(DEADLINE_LINK);
    this.shelf = id;
  }

  /** The entry that is held, expired or not, with no side effect. */
  find(key: Slice): Entry {
    return this.keys.find(key, hashBytes(key, this.parts.hashSeed));
  }

  /** A lookup for reading: it expires the key if due, and counts as a use and as a hit or miss. */
  read(key: Slice): Entry {
    const entry = this.inspect(key);
    if (entry !== NO_ENTRY) this.parts.access.touch(entry);
    return entry;
  }

  /** Like `read`, but not a use of the key: EXISTS, TYPE, TTL and OBJECT. */
  inspect(key: Slice, announcesMiss = true): Entry {
    const entry = this.findLive(key, false);
    if (entry !== NO_ENTRY) this.events.hit.emit();
    else this.miss(key, announcesMiss);
    return entry;
  }

  /** A lookup for writing: it expires the key if due, and counts as a use. */
  write(key: Slice): Entry {
    const entry = this.findLive(key, true);
    if (entry !== NO_ENTRY) this.parts.access.touch(entry);
    return entry;
  }

  /** Lazy expiry, with no other side effect. */
  findLive(key: Slice, forWrite: boolean): Entry {
    const entry = this.find(key);
    if (entry === NO_ENTRY) return NO_ENTRY;
    // Looking the deadline up in its table moves a resize of that table along.
    if (this.deadlines.isResizing && !this.parts.model.hasDeadlineSlots) this.deadlines.move(1);
    return this.isExpired(entry) && this.expireOnAccess(entry, forWrite) ? NO_ENTRY : entry;
  }

  isExpired(entry: Entry): boolean {
    return this.state.nowMs > this.entries.deadlineMs(entry) && !this.state.isLoading;
  }

  /** Adds a key that is not held. The caller gives it a value. */
  add(key: Slice): Entry {
    const entry = this.entries.create(key, hashBytes(key, this.parts.hashSeed), this.shelf);
    this.keys.insert(entry);
    this.parts.access.initialize(entry);
    this.notify(Events.newKey, "new", key);
    return entry;
  }

  /** The entry for a value that replaces `held`, the result of `write(key)`. */
  replace(key: Slice, held: Entry, type: TypeName, keepsDeadline = false): Entry {
    if (held === NO_ENTRY) return this.add(key);
    if (this.events.happened.isHeard) this.announceOverwrite(key, this.parts.values.type(held), type);
    this.noteFreeing(held, this.parts.settings["lazyfree-lazy-server-del"]);
    if (!keepsDeadline) this.clearDeadline(held);
    return held;
  }

  /** Deletes without announcing it. */
  remove(entry: Entry, lazily = this.parts.settings["lazyfree-lazy-server-del"]): void {
    this.noteFreeing(entry, lazily);
    this.events.removing.emit(entry);
    this.clearDeadline(entry);
    this.keys.remove(entry);
    this.destroy(entry);
  }

  hasDeadline(entry: Entry): boolean {
    return this.entries.deadlineMs(entry) !== Infinity;
  }

  deadlineMs(entry: Entry): Int64 | undefined {
    return this.hasDeadline(entry) ? this.entries.exactDeadlineMs(entry) : undefined;
  }

  setDeadline(entry: Entry, deadlineMs: Int64, isCarried = false): void {
    this.keys.move(1);
    if (!this.hasDeadline(entry)) {
      this.parts.values.makeDeadlineSlot(entry);
      this.deadlines.insert(entry);
    }
    this.entries.setDeadline(entry, deadlineMs);
    this.events.deadlineSet.emit(entry, isCarried);
  }

  /** Whether there was one. */
  clearDeadline(entry: Entry): boolean {
    if (!this.hasDeadline(entry)) return false;
    this.deadlines.remove(entry);
    this.entries.setDeadline(entry, Infinity);
    this.events.deadlineCleared.emit(entry);
    return true;
  }

  /** Deletes a key because its time has come. */
  expire(entry: Entry, wasAsked = false): void {
    const key = this.discard(entry, Events.expired, "expired", this.parts.settings["lazyfree-lazy-expire"]);
    this.events.expired.emit(this.id, key, wasAsked);
  }

  /** Deletes a key to make room. */
  evict(entry: Entry): void {
    const wasLive = !this.isExpired(entry);
    const key = this.discard(entry, Events.evicted, "evicted", this.parts.settings["lazyfree-lazy-eviction"]);
    this.events.evicted.emit(this.id, key, wasLive);
  }

  /** To be called once a key has been written. */
  changed(key: Slice, eventClass: number, event: string): void {
    this.state.changes++;
    this.signalModified(key);
    this.notify(eventClass, event, key);
  }

  signalModified(key: Slice): void {
    if (this.state.policy.order === "lrm") this.parts.access.noteModified(this.find(key));
    this.events.modified.emit(this.id, key);
  }

  notify(eventClass: number, event: string, key: Slice): void {
    this.events.happened.emit(this.id, key, eventClass, event);
  }

  announceOverwrite(key: Slice, before: TypeName, after: TypeName): void {
    this.notify(Events.overwritten, "overwritten", key);
    if (before !== after) this.notify(Events.typeChanged, "type_changed", key);
  }

  /** All that the key adds to `used_memory`, the tables' arrays aside. */
  memoryOf(entry: Entry): number {
    return this.entries.weight(entry) + this.keys.entryBytes * (this.hasDeadline(entry) ? 2 : 1);
  }

  flush(lazily = false): void {
    const { events } = this;
    events.replacing.emit(this.id, undefined);
    if (lazily) events.freedLazily.emit(this.keys.size);
    this.state.changes += this.keys.size;
    for (const entry of this.keys.all()) {
      events.removing.emit(entry);
      if (this.hasDeadline(entry)) events.deadlineCleared.emit(entry);
      this.destroy(entry);
    }
    this.keys.clear();
    this.deadlines.clear();
    this.cycleCursor = this.averageTtlMs = 0;
  }

  swapWith(other: Database): void {
    this.events.replacing.emit(this.id, other.id);
    this.events.replacing.emit(other.id, this.id);
    const contents = ({
      keys,
      deadlines,
      shelf,
      cycleCursor,
      averageTtlMs,
    }: Database): Partial<Database> => ({
      keys,
      deadlines,
      shelf,
      cycleCursor,
      averageTtlMs,
    });
    const own = contents(this);
    Object.assign(this, contents(other));
    Object.assign(other, own);
  }

  /** Whether the expired key counts as missing for the work that met it. */
  private expireOnAccess(entry: Entry, forWrite: boolean): boolean {
    const { state } = this;
    if (!state.strategy.checksOnAccess) return false;
    if (state.isReplica) {
      // Deleting is the primary's decision. Its own writes still see the key; readers do not.
      if (state.isFollowing) return false;
      if (!forWrite) return true;
      if (!this.parts.profile.lookups.replicaExpiresForWrites) return false;
    }
    if (state.isPaused && !forWrite) return true;
    this.expire(entry, true);
    return true;
  }

  private miss(key: Slice, isAnnounced: boolean): void {
    this.events.missed.emit();
    if (isAnnounced) this.notify(Events.keyMiss, "keymiss", key);
  }

  private noteFreeing(entry: Entry, lazily: boolean): void {
    if (lazily && (this.parts.values.collection(entry)?.allocations ?? 0) > LAZY_FREE_ALLOCATIONS)
      this.events.freedLazily.emit(1);
  }

  private discard(entry: Entry, eventClass: number, event: "expired" | "evicted", lazily: boolean): Slice {
    const key = this.discarded;
    key.assign(this.entries.key(entry));
    const allocations = lazily ? 0 : (this.parts.values.collection(entry)?.allocations ?? 0);
    if (allocations > LAZY_FREE_ALLOCATIONS) {
      const { clock, profile } = this.parts;
      const startMs = clock.now();
      this.remove(entry, lazily);
      clock.spend((allocations * profile.costs.freeAllocationUs) / 1000);
      this.events.freedAtOnce.emit(event, clock.now() - startMs);
    } else this.remove(entry, lazily);
    this.signalModified(key);
    this.notify(eventClass, event, key);
    return key;
  }

  private destroy(entry: Entry): void {
    this.parts.values.release(entry);
    this.entries.destroy(entry);
  }
}

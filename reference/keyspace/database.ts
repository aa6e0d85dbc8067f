import { keyBytes, TABLE_ENTRY_BYTES } from "../memory/model.ts";
import type { Server } from "../server.ts";
import { DEADLINE_LINK, type Entries, type Entry, KEY_LINK, NO_ENTRY } from "../storage/entries.ts";
import { hashBytes } from "../storage/hash.ts";
import { Table } from "../storage/table.ts";
import type { Int64 } from "../support/int64.ts";
import type { Slice } from "../support/slice.ts";
import { Events } from "./events.ts";

/** A value of more allocations than this is worth handing to another thread. */
const LAZY_FREE_ALLOCATIONS = 64;

/** One numbered database: a table of keys, a table of those with a deadline, and lazy expiry. */
export class Database {
  keys: Table;
  deadlines: Table;
  /** Where the periodic cycle resumes. */
  cycleCursor = 0;
  averageTtlMs = 0;
  private readonly entries: Entries;

  constructor(
    private readonly server: Server,
    readonly id: number,
  ) {
    this.entries = server.entries;
    this.keys = new Table(server.entries, KEY_LINK, server.memory);
    this.deadlines = new Table(server.entries, DEADLINE_LINK, server.memory);
  }

  /** The entry that is held, expired or not, with no side effect. */
  find(key: Slice): Entry {
    return this.keys.find(key, hashBytes(key, this.server.hashSeed));
  }

  /** A lookup for reading: it expires the key if due, and counts as a use and as a hit or miss. */
  read(key: Slice): Entry {
    const entry = this.inspect(key);
    if (entry !== NO_ENTRY) this.server.access.touch(entry);
    return entry;
  }

  /** Like `read`, but not a use of the key: EXISTS, TYPE, TTL and OBJECT. */
  inspect(key: Slice, announcesMiss = true): Entry {
    const entry = this.findLive(key, false);
    if (entry !== NO_ENTRY) this.server.stats.keyspaceHits++;
    else {
      this.server.stats.keyspaceMisses++;
      if (announcesMiss) this.notify(Events.keyMiss, "keymiss", key);
    }
    return entry;
  }

  /** A lookup for writing: it expires the key if due, and counts as a use. */
  write(key: Slice): Entry {
    const entry = this.findLive(key, true);
    if (entry !== NO_ENTRY) this.server.access.touch(entry);
    return entry;
  }

  /** Lazy expiry, with no other side effect. */
  findLive(key: Slice, forWrite: boolean): Entry {
    const entry = this.find(key);
    if (entry === NO_ENTRY) return NO_ENTRY;
    // Redis looks the deadline up in its table, which moves a resize of that table along.
    this.deadlines.step();
    return this.isExpired(entry) && this.expireOnAccess(entry, forWrite) ? NO_ENTRY : entry;
  }

  isExpired(entry: Entry): boolean {
    return this.server.nowMs > this.entries.deadlineMs(entry) && !this.server.isLoading;
  }

  /** Adds a key that is not held. The caller gives it a value. */
  add(key: Slice): Entry {
    const { server } = this;
    const entry = this.entries.create(key, hashBytes(key, server.hashSeed));
    this.keys.insert(entry);
    server.memory.add(keyBytes(key.length));
    server.access.initialize(entry);
    this.notify(Events.newKey, "new", key);
    return entry;
  }

  /** The entry for a value that replaces `held`, the result of `write(key)`. The deadline goes. */
  replace(key: Slice, held: Entry): Entry {
    if (held === NO_ENTRY) return this.add(key);
    this.clearDeadline(held);
    return held;
  }

  /** Deletes without telling anyone. */
  remove(entry: Entry, lazily = false): void {
    if (lazily && (this.server.values.collection(entry)?.allocations ?? 0) > LAZY_FREE_ALLOCATIONS) {
      this.server.stats.lazyfreedObjects++;
    }
    this.clearDeadline(entry);
    this.keys.remove(entry);
    this.destroy(entry);
    if (this.server.profile.tables.shrinksOnDelete) this.keys.shrinkIfSparse();
  }

  hasDeadline(entry: Entry): boolean {
    return this.entries.deadlineMs(entry) !== Infinity;
  }

  deadlineMs(entry: Entry): Int64 | undefined {
    return this.hasDeadline(entry) ? this.entries.exactDeadlineMs(entry) : undefined;
  }

  setDeadline(entry: Entry, deadlineMs: Int64): void {
    this.keys.step();
    if (!this.hasDeadline(entry)) {
      this.deadlines.insert(entry);
      this.server.memory.add(TABLE_ENTRY_BYTES);
    }
    this.entries.setDeadline(entry, deadlineMs);
    this.server.keyTimers?.set(entry);
    for (const hook of this.server.hooks.deadlineSet) hook(this, entry);
  }

  /** Whether there was one. */
  clearDeadline(entry: Entry): boolean {
    if (!this.hasDeadline(entry)) return false;
    this.server.keyTimers?.cancel(entry);
    this.deadlines.remove(entry);
    this.entries.setDeadline(entry, Infinity);
    this.server.memory.add(-TABLE_ENTRY_BYTES);
    if (this.server.profile.tables.shrinksOnDelete) this.deadlines.shrinkIfSparse();
    return true;
  }

  /** Deletes a key because its time has come. */
  expire(entry: Entry): void {
    this.server.stats.expiredKeys++;
    this.discard(entry, Events.expired, "expired", this.server.settings["lazyfree-lazy-expire"]);
  }

  /** Deletes a key to make room. */
  evict(entry: Entry): void {
    this.server.stats.evictedKeys++;
    if (!this.isExpired(entry)) this.server.stats.evictedLiveKeys++;
    this.discard(entry, Events.evicted, "evicted", this.server.settings["lazyfree-lazy-eviction"]);
  }

  /** What a command calls once it has changed a key: for WATCH, the log, replicas and subscribers. */
  changed(key: Slice, eventClass: number, event: string): void {
    this.server.changes++;
    this.signalModified(key);
    this.notify(eventClass, event, key);
  }

  signalModified(key: Slice): void {
    const hooks = this.server.hooks.keyModified;
    for (let index = 0; index < hooks.length; index++) hooks[index]!(this, key);
  }

  notify(eventClass: number, event: string, key: Slice): void {
    if ((this.server.settings["notify-keyspace-events"] & eventClass) === 0 || this.server.isLoading) return;
    for (const hook of this.server.hooks.keyEvent) hook(this, event, key);
  }

  /** All that the key adds to `used_memory`, buckets aside. */
  memoryOf(entry: Entry): number {
    const deadlineBytes = this.hasDeadline(entry) ? TABLE_ENTRY_BYTES : 0;
    return keyBytes(this.entries.keyLength(entry)) + this.entries.valueMemory(entry) + deadlineBytes;
  }

  flush(): void {
    const { server } = this;
    for (const hook of server.hooks.flushing) hook(this);
    server.changes += this.keys.size;
    server.memory.add(-TABLE_ENTRY_BYTES * this.deadlines.size);
    for (const entry of this.keys.all()) {
      if (this.hasDeadline(entry)) server.keyTimers?.cancel(entry);
      this.destroy(entry);
    }
    this.keys.clear();
    this.deadlines.clear();
    this.cycleCursor = this.averageTtlMs = 0;
  }

  swapWith(other: Database): void {
    [this.keys, other.keys] = [other.keys, this.keys];
    [this.deadlines, other.deadlines] = [other.deadlines, this.deadlines];
    [this.cycleCursor, other.cycleCursor] = [other.cycleCursor, this.cycleCursor];
    [this.averageTtlMs, other.averageTtlMs] = [other.averageTtlMs, this.averageTtlMs];
  }

  /** Whether the expired key counts as missing for the command that met it. */
  private expireOnAccess(entry: Entry, forWrite: boolean): boolean {
    const { server } = this;
    if (!server.strategy.checksOnAccess) return false;
    if (server.isReplica) {
      // Deleting is the primary's decision. Its own commands still see the key; readers do not.
      if (server.currentClient?.isPrimary) return false;
      if (!forWrite) return true;
      if (!server.profile.lookups.replicaExpiresForWrites) return false;
    }
    this.expire(entry);
    return true;
  }

  private discard(entry: Entry, eventClass: number, event: string, lazily: boolean): void {
    const { server } = this;
    const key = server.discardedKey;
    key.assign(this.entries.key(entry));
    this.remove(entry, lazily);
    this.signalModified(key);
    this.notify(eventClass, event, key);
    if (server.propagation.isActive)
      server.propagation.send(this.id, [lazily ? "UNLINK" : "DEL", key.text()]);
  }

  private destroy(entry: Entry): void {
    this.server.values.release(entry);
    this.server.memory.add(-keyBytes(this.entries.keyLength(entry)));
    this.entries.destroy(entry);
  }
}

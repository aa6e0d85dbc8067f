import { Events } from "../../profiles/event-classes.ts";
import { type Profile, sweepSpeedUp } from "../../profiles/profile.ts";
import { DATABASE_COUNT } from "../../profiles/settings.ts";
import { HashValue } from "../../values/hash.ts";
import type { Database } from "../database.ts";
import type { Entries, Entry } from "../entries.ts";
import type { CacheEvents } from "../events.ts";
import { Held } from "../held.ts";
import type { Keyspace } from "../keyspace.ts";
import type { State } from "../state.ts";
import type { Values } from "../values.ts";
import { EntryHeap } from "./entry-heap.ts";

export interface FieldParts {
  readonly keyspace: Keyspace;
  readonly entries: Entries;
  readonly values: Values;
  readonly events: CacheEvents;
  readonly state: State;
  readonly profile: Profile;
}

/**
 * The expiry of hash fields: when they are asked for, and in each tick for those that nobody reads.
 * In Redis 7.4: `hashTypeGetValue` (t_hash.c) for the first, and `activeExpireHashFieldCycle` (expire.c) for the second.
 */
export class FieldExpiry {
  /** For each shelf, the hashes by their earliest deadline. */
  private readonly hashes = Array.from({ length: DATABASE_COUNT }, () => new EntryHeap());
  private sweptDatabase = 0;
  private sweptInARow = 0;

  constructor(private readonly parts: FieldParts) {
    parts.events.fieldDeadlinesChanged.on((entry, earliestMs) => {
      const hashes = this.hashes[parts.entries.shelf(entry)]!;
      if (earliestMs === Infinity) hashes.delete(entry);
      else hashes.set(entry, earliestMs);
    });
  }

  /** The next deadline that a sweep would act on. */
  get nextMs(): number {
    return this.isActive ? Math.min(...this.hashes.map(({ firstMs }) => firstMs)) : Infinity;
  }

  hashesWithDeadlines({ shelf }: Database): number {
    return this.hashes[shelf]!.size;
  }

  isExpired(hash: HashValue, field: string): boolean {
    const { nowMs, isLoading, isFollowing } = this.parts.state;
    const isReplayed = isLoading ? !this.parts.profile.fields.replaysByTheClock : isFollowing;
    return nowMs > hash.deadlineMs(field) && !isReplayed;
  }

  /** Whether a command that takes away a field's deadline finds it. */
  isPersistable(hash: HashValue, field: string): boolean {
    const { state, profile } = this.parts;
    const isTooLate = profile.fields.replaysByTheClock && state.nowMs > hash.deadlineMs(field);
    return !isTooLate && this.isLive(hash, field);
  }

  isLive(hash: HashValue, field: string): boolean {
    return hash.get(field) !== undefined && !this.isExpired(hash, field);
  }

  /** Lazy expiry: the values, with undefined for the fields that are missing or have expired. */
  read(held: Held<HashValue>, fields: readonly string[]): (string | undefined)[] {
    const { value: hash } = held;
    const values = fields.map((field) => (this.isExpired(hash, field) ? undefined : hash.get(field)));
    if (this.expireAsked(held, fields)) held.settle();
    return values;
  }

  /** Whether a command that deletes a field or moves its deadline finds it. */
  isWritable(hash: HashValue, field: string): boolean {
    return this.parts.profile.fields.hidesExpired ? this.isLive(hash, field) : hash.get(field) !== undefined;
  }

  /** For fields that are read. Whether any went; then the caller has to settle the hash. */
  expireAsked(held: Held<HashValue>, fields: readonly string[]): boolean {
    return this.mayDelete && !this.parts.profile.fields.hidesExpired && this.expireDue(held, fields);
  }

  /** For fields that are about to get a value. */
  expireOverwritten(held: Held<HashValue>, fields: readonly string[]): void {
    if (this.parts.profile.fields.hidesExpired) this.expireDue(held, fields);
  }

  /** For the value that COPY has just made. */
  copied(entry: Entry): void {
    const { values, profile, state } = this.parts;
    const hash = values.collection(entry);
    if (profile.fields.copiesExpired || state.isLoading || !(hash instanceof HashValue)) return;
    for (const field of hash.expiredFields(state.nowMs)) if (this.isExpired(hash, field)) hash.delete(field);
    values.recount(entry);
  }

  /**
   * A tick has as many turns as there are databases, but a database keeps the turn while it has expired fields left.
   * So a single one can use them all, and the others wait.
   */
  sweep(hz: number): void {
    if (!this.isActive) return;
    const { keyspace, profile } = this.parts;
    const usualShare = Math.floor(profile.fields.sweptPerSecond / DATABASE_COUNT / hz);
    for (let turn = 0; turn < DATABASE_COUNT; turn++) {
      const share = usualShare * sweepSpeedUp(profile.fields, this.sweptInARow);
      if (this.sweepSome(keyspace.databases[this.sweptDatabase]!, share) === share) this.sweptInARow += share;
      else {
        this.sweptInARow = 0;
        this.sweptDatabase = (this.sweptDatabase + 1) % DATABASE_COUNT;
      }
    }
  }

  /** How many fields went. */
  private sweepSome(database: Database, most: number): number {
    const { entries, values, state } = this.parts;
    const hashes = this.hashes[database.shelf]!;
    let swept = 0;
    while (swept < most && hashes.firstMs < state.nowMs) {
      const entry = hashes.first;
      const hash = values.collection(entry) as HashValue;
      const fields = hash.expiredFields(state.nowMs, most - swept);
      swept += fields.length;
      const held = new Held(values, database, entries.key(entry).copy(), entry, hash);
      this.expire(held, fields, false);
      held.settle();
    }
    return swept;
  }

  private get isActive(): boolean {
    return this.parts.state.expiresActively && this.mayDelete;
  }

  /** On a replica, deleting is the primary's decision. */
  private get mayDelete(): boolean {
    const { isReplica, isPaused, isLoading } = this.parts.state;
    return !isReplica && !isPaused && !isLoading;
  }

  private expireDue(held: Held<HashValue>, fields: readonly string[]): boolean {
    const due = new Set(fields.filter((field) => this.isExpired(held.value, field)));
    if (due.size > 0) this.expire(held, [...due], true);
    return due.size > 0;
  }

  private expire({ db, key, value }: Held<HashValue>, fields: readonly string[], wasAsked: boolean): void {
    for (const field of fields) value.delete(field);
    this.parts.events.fieldsExpired.emit(db.id, key, fields, wasAsked);
    db.signalModified(key);
    db.notify(Events.hash, "hexpired", key);
  }
}

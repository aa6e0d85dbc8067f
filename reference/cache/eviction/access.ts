import { parseInt64 } from "../../base/int64.ts";
import { type Random, randomFraction } from "../../base/random.ts";
import type { Profile } from "../../profiles/profile.ts";
import type { Settings } from "../../profiles/settings.ts";
import { Encoding, type Entries, type Entry, NO_ENTRY } from "../entries.ts";
import type { CacheEvents } from "../events.ts";
import type { MemoryModel } from "../memory/models.ts";
import type { State } from "../state.ts";

const LRU_CLOCK_MASK = (1 << 24) - 1;
const MINUTES_MASK = (1 << 16) - 1;
const NEW_KEY_FREQUENCY = 5;
export const MAX_FREQUENCY = 255;

export interface AccessParts {
  readonly entries: Entries;
  readonly model: MemoryModel;
  readonly events: CacheEvents;
  readonly state: State;
  readonly settings: Settings;
  readonly profile: Profile;
  readonly random: Random;
}

/**
 * The 24 bits that record a key's use: a time in seconds, or under LFU a time in minutes and a counter.
 * Redis keeps them with the value, so all keys that hold the same shared integer have one record.
 * In Redis: an object's `lru` field, with `estimateObjectIdleTime`, `LFULogIncr` and `LFUDecrAndReturn` (evict.c).
 */
export class AccessTracker {
  lruClock = 0;
  private minutes = 0;
  private readonly sharedRecords: Int32Array;

  constructor(private readonly parts: AccessParts) {
    this.tick(parts.state.nowMs);
    this.sharedRecords = new Int32Array(parts.model.sharedIntegers);
    if (!parts.profile.eviction.keyStartsRecordOfUse) this.sharedRecords.fill(this.lruClock);
  }

  /** Its clocks move once a tick. */
  tick(atMs: number): void {
    const seconds = Math.floor(atMs / 1000);
    this.lruClock = seconds & LRU_CLOCK_MASK;
    this.minutes = Math.floor(seconds / 60) & MINUTES_MASK;
  }

  initialize(entry: Entry): void {
    const { entries, state, events } = this.parts;
    entries.setAccess(
      entry,
      state.policy.order === "lfu" ? (this.minutes << 8) | NEW_KEY_FREQUENCY : this.lruClock,
    );
    events.used.emit(entry);
  }

  touch(entry: Entry): void {
    const { entries, state, events } = this.parts;
    if (state.hasChildProcess || state.hidesUse || state.policy.order === "lrm") return;
    entries.setAccess(entry, state.policy.order === "lfu" ? this.countUse(entry) : this.lruClock);
    if (this.isShared(entry)) this.storeShared(entry);
    events.used.emit(entry);
  }

  /** Under the `lrm` policies only this counts as a use. The key may have gone. */
  noteModified(entry: Entry): void {
    if (entry !== NO_ENTRY) this.parts.entries.setAccess(entry, this.lruClock);
  }

  /** For a value that has moved to another key. */
  carry(from: Entry, to: Entry): void {
    const { entries, profile } = this.parts;
    if (profile.eviction.keyStartsRecordOfUse) this.initialize(to);
    else entries.setAccess(to, entries.access(from));
  }

  /** For a key whose value has been overwritten with a shared integer, which takes over its record. */
  share(entry: Entry): void {
    const { profile, state } = this.parts;
    if (profile.eviction.keyStartsRecordOfUse || state.policy.order === "lfu") this.storeShared(entry);
  }

  /** For a value that comes from elsewhere. Only the figure that the policy goes by counts. */
  restore(entry: Entry, idleSeconds: number | undefined, frequency: number | undefined): void {
    const { entries, state } = this.parts;
    const isByFrequency = state.policy.order === "lfu";
    if ((isByFrequency ? frequency : idleSeconds) === undefined) return;
    entries.setAccess(
      entry,
      isByFrequency ? (this.minutes << 8) | frequency! : (this.lruClock - idleSeconds!) & LRU_CLOCK_MASK,
    );
    if (this.isShared(entry)) this.storeShared(entry);
  }

  idleSeconds(entry: Entry): number {
    return (this.lruClock - this.recordOf(entry)) & LRU_CLOCK_MASK;
  }

  /** The LFU counter, less its decay. */
  frequency(entry: Entry): number {
    const record = this.recordOf(entry);
    const decayMinutes = this.parts.settings["lfu-decay-time"];
    const idleMinutes = (this.minutes - (record >> 8)) & MINUTES_MASK;
    const frequency = this.decay(
      record & MAX_FREQUENCY,
      decayMinutes === 0 ? 0 : Math.floor(idleMinutes / decayMinutes),
    );
    if (this.parts.profile.eviction.storesDecay)
      this.parts.entries.setAccess(entry, (this.minutes << 8) | frequency);
    return frequency;
  }

  protected decay(frequency: number, periods: number): number {
    return Math.max(frequency - periods, 0);
  }

  protected increment(frequency: number): number {
    if (frequency === MAX_FREQUENCY) return frequency;
    const { random, settings } = this.parts;
    const odds = Math.max(frequency - NEW_KEY_FREQUENCY, 0) * settings["lfu-log-factor"] + 1;
    return randomFraction(random) * odds < 1 ? frequency + 1 : frequency;
  }

  private countUse(entry: Entry): number {
    return (this.minutes << 8) | this.increment(this.frequency(entry));
  }

  private storeShared(entry: Entry): void {
    this.sharedRecords[this.integerOf(entry)] = this.parts.entries.access(entry);
  }

  private isShared(entry: Entry): boolean {
    return this.parts.entries.encoding(entry) === Encoding.sharedInteger;
  }

  private recordOf(entry: Entry): number {
    return this.isShared(entry)
      ? this.sharedRecords[this.integerOf(entry)]!
      : this.parts.entries.access(entry);
  }

  private integerOf(entry: Entry): number {
    const { bytes, start, end } = this.parts.entries.value(entry);
    return Number(parseInt64(bytes, start, end));
  }
}

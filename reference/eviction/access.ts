import { SHARED_INTEGERS } from "../memory/model.ts";
import type { Server } from "../server.ts";
import type { Entry } from "../storage/entries.ts";
import { parseInt64 } from "../support/int64.ts";
import { randomFraction } from "../support/random.ts";

const LRU_CLOCK_MASK = (1 << 24) - 1;
const MINUTES_MASK = (1 << 16) - 1;
const NEW_KEY_FREQUENCY = 5;
export const MAX_FREQUENCY = 255;

/**
 * The 24 bits that record a key's use: a time in seconds, or under LFU a time in minutes and a counter.
 * Redis keeps them with the value, so all keys that hold the same shared integer have one record.
 */
export class AccessTracker {
  lruClock = 0;
  private minutes = 0;
  private readonly sharedRecords = new Int32Array(SHARED_INTEGERS);

  constructor(protected readonly server: Server) {
    this.tick();
    if (!server.profile.eviction.keyStartsRecordOfUse) this.sharedRecords.fill(this.lruClock);
  }

  tick(): void {
    const seconds = Math.floor(this.server.clock.now() / 1000);
    this.lruClock = seconds & LRU_CLOCK_MASK;
    this.minutes = Math.floor(seconds / 60) & MINUTES_MASK;
  }

  initialize(entry: Entry): void {
    const { entries, policy } = this.server;
    entries.setAccess(
      entry,
      policy.order === "lfu" ? (this.minutes << 8) | NEW_KEY_FREQUENCY : this.lruClock,
    );
  }

  touch(entry: Entry): void {
    const { entries, values, policy, hasChildProcess, currentClient } = this.server;
    if (hasChildProcess || currentClient?.noTouch) return;
    const record =
      policy.order === "lfu" ? (this.minutes << 8) | this.increment(this.frequency(entry)) : this.lruClock;
    entries.setAccess(entry, record);
    if (values.isSharedInteger(entry)) this.sharedRecords[this.integerOf(entry)] = record;
  }

  /** For a value that has moved to another key. */
  carry(from: Entry, to: Entry): void {
    const { entries, profile } = this.server;
    if (profile.eviction.keyStartsRecordOfUse) this.initialize(to);
    else entries.setAccess(to, entries.access(from));
  }

  /** For a key whose value has been overwritten with a shared integer, which takes over its record. */
  share(entry: Entry): void {
    const { entries, profile, policy } = this.server;
    if (profile.eviction.keyStartsRecordOfUse || policy.order === "lfu") {
      this.sharedRecords[this.integerOf(entry)] = entries.access(entry);
    }
  }

  idleSeconds(entry: Entry): number {
    return (this.lruClock - this.recordOf(entry)) & LRU_CLOCK_MASK;
  }

  /** The LFU counter, less its decay. */
  frequency(entry: Entry): number {
    const record = this.recordOf(entry);
    const decayMinutes = this.server.settings["lfu-decay-time"];
    const idleMinutes = (this.minutes - (record >> 8)) & MINUTES_MASK;
    return this.decay(
      record & MAX_FREQUENCY,
      decayMinutes === 0 ? 0 : Math.floor(idleMinutes / decayMinutes),
    );
  }

  protected decay(frequency: number, periods: number): number {
    return Math.max(frequency - periods, 0);
  }

  protected increment(frequency: number): number {
    if (frequency === MAX_FREQUENCY) return frequency;
    const { random, settings } = this.server;
    const odds = Math.max(frequency - NEW_KEY_FREQUENCY, 0) * settings["lfu-log-factor"] + 1;
    return randomFraction(random) * odds < 1 ? frequency + 1 : frequency;
  }

  private recordOf(entry: Entry): number {
    const { entries, values } = this.server;
    return values.isSharedInteger(entry) ? this.sharedRecords[this.integerOf(entry)]! : entries.access(entry);
  }

  private integerOf(entry: Entry): number {
    const { bytes, start, end } = this.server.entries.value(entry);
    return Number(parseInt64(bytes, start, end));
  }
}

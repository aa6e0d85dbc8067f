import type { Server } from "../server.ts";
import type { Entry } from "../storage/entries.ts";
import { randomFraction } from "../support/random.ts";

const LRU_CLOCK_MASK = (1 << 24) - 1;
const MINUTES_MASK = (1 << 16) - 1;
const NEW_KEY_FREQUENCY = 5;
export const MAX_FREQUENCY = 255;

/** The 24 bits that record a key's use: a time in seconds, or under LFU a time in minutes and a counter. */
export class AccessTracker {
  lruClock = 0;
  private minutes = 0;

  constructor(protected readonly server: Server) {
    this.tick();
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
    const { entries, policy, hasChildProcess, currentClient } = this.server;
    if (hasChildProcess || currentClient?.noTouch) return;
    if (policy.order !== "lfu") entries.setAccess(entry, this.lruClock);
    else entries.setAccess(entry, (this.minutes << 8) | this.increment(this.frequency(entry)));
  }

  idleSeconds(entry: Entry): number {
    return (this.lruClock - this.server.entries.access(entry)) & LRU_CLOCK_MASK;
  }

  /** The LFU counter, less its decay. */
  frequency(entry: Entry): number {
    const access = this.server.entries.access(entry);
    const decayMinutes = this.server.settings["lfu-decay-time"];
    const idleMinutes = (this.minutes - (access >> 8)) & MINUTES_MASK;
    const decay = decayMinutes === 0 ? 0 : Math.floor(idleMinutes / decayMinutes);
    return Math.max((access & 0xff) - decay, 0);
  }

  protected increment(frequency: number): number {
    if (frequency === MAX_FREQUENCY) return frequency;
    const { random, settings } = this.server;
    const odds = Math.max(frequency - NEW_KEY_FREQUENCY, 0) * settings["lfu-log-factor"] + 1;
    return randomFraction(random) * odds < 1 ? frequency + 1 : frequency;
  }
}

import type { Branch } from "../../snapshot/patterns.ts";
import type { Refill, Role } from "../script.ts";
import type { Habits } from "./habits.ts";

/** What one command did to its key on the traced server. */
export interface Effect {
  readonly timeMs: number;
  readonly habit: number;
  /** It counted as a hit or a miss. */
  readonly isRead: boolean;
  readonly isWrite: boolean;
  readonly wasHeld: boolean;
  readonly isHeld: boolean;
  /** What is left of its TTL afterwards; 0 for none. */
  readonly ttlMs: number;
  readonly bytes: number;
  /** It says all that the key holds from now on, as SET and DEL do and HSET does not. */
  readonly isWhole: boolean;
}

/** The moments after a command did not find the key. */
interface Aftermath {
  readonly habits: number[];
  readonly isAfterRead: boolean;
  sinceMs: number;
  /** Since the key was created, if it has been. */
  uses?: number;
  bytes?: number;
  ttlMs: number;
}

const AFTERMATH_MS = 1000;
const MAX_USES = 4;

/** Follows one key through a capture. */
export class KeyStory {
  /** Whether the capture may have begun with the key already there, and not as the simulation has it. */
  isUnknown: boolean;
  /** The reads that found nothing for that reason, and that no write has explained; undefined if nothing depended on it. */
  blindReads: number | undefined;
  lastRefill: Refill | undefined;
  /** It has no TTL and is built up by edits, so a refill may not bring it back. */
  accumulates = false;
  longestTtlMs = 0;
  /** What it weighed when its value was last put into a step. */
  sentBytes = 0;
  private aftermath: Aftermath | undefined;

  /** With `doubtsParts`, an edit that creates the key may really have added to an older one. */
  constructor(
    readonly branch: Branch,
    mayBeOlder: boolean,
    private readonly doubtsParts: boolean,
  ) {
    this.isUnknown = mayBeOlder;
  }

  /** Whether a TTL may be about to follow. */
  isFresh(nowMs: number): boolean {
    return (
      this.aftermath !== undefined &&
      !this.aftermath.isAfterRead &&
      nowMs - this.aftermath.sinceMs <= AFTERMATH_MS
    );
  }

  follow(effect: Effect, habits: Habits): Role {
    const { timeMs, habit, isRead, isWrite, wasHeld, isHeld, ttlMs } = effect;
    const old = this.aftermath;
    const isOver =
      old &&
      (timeMs - old.sinceMs > AFTERMATH_MS ||
        (old.uses !== undefined && (!isHeld || (isRead && old.isAfterRead))));
    if (isOver) this.close(habits);
    this.noteBlindness(effect);
    this.longestTtlMs = ttlMs && Math.max(this.longestTtlMs, ttlMs);

    if (isRead && !isHeld && !wasHeld) {
      this.aftermath ??= { habits: [], isAfterRead: true, sinceMs: timeMs, ttlMs: 0 };
      this.aftermath.sinceMs = timeMs;
      if (!this.aftermath.habits.includes(habit)) this.aftermath.habits.push(habit);
      return "miss";
    }
    if (isWrite && isHeld && !wasHeld && !this.aftermath) {
      // Only a TTL that a further command gives can go missing in a replay.
      if (ttlMs === 0 && !isRead)
        this.aftermath = { habits: [habit], isAfterRead: false, sinceMs: timeMs, uses: 0, ttlMs };
      return "plain";
    }
    const { aftermath } = this;
    if (aftermath && isWrite && isHeld) {
      if (aftermath.ttlMs === 0 || !aftermath.isAfterRead)
        aftermath.uses = Math.min((aftermath.uses ?? -1) + 1, MAX_USES);
      aftermath.ttlMs ||= ttlMs;
      aftermath.bytes = effect.bytes;
      if (aftermath.isAfterRead) return "refill";
    } else if (isWrite && isHeld && ttlMs === 0 && !effect.isWhole) this.accumulates = true;
    if (isRead) return wasHeld && isHeld ? "hit" : "plain";
    return wasHeld && isHeld && ttlMs > 0 ? "edit" : "plain";
  }

  /** At the capture's end, an aftermath that is still open and empty says nothing. */
  finish(endMs: number, habits: Habits): void {
    const { aftermath } = this;
    if (aftermath && (endMs - aftermath.sinceMs > AFTERMATH_MS || aftermath.ttlMs > 0)) this.close(habits);
  }

  private close(habits: Habits): void {
    const { habits: concerned, isAfterRead, uses, ttlMs, bytes } = this.aftermath as Aftermath;
    const refill = uses !== undefined && (isAfterRead || ttlMs > 0) ? { ttlMs, uses, bytes } : undefined;
    for (const habit of concerned) habits.note(habit, refill, this.lastRefill);
    this.lastRefill = refill ?? this.lastRefill;
    this.aftermath = undefined;
  }

  private noteBlindness({ isRead, isWrite, wasHeld, isHeld, isWhole }: Effect): void {
    if (!this.isUnknown) return;
    const isCreated = isWrite && isHeld && !wasHeld;
    if (isWhole || (isCreated && (this.aftermath !== undefined || !this.doubtsParts))) {
      this.isUnknown = false;
      // A first read misses in any simulated cache, whatever the traced server held.
      this.blindReads = (this.blindReads ?? 0) > 1 ? (this.blindReads as number) - 1 : undefined;
    } else if (isRead || this.doubtsParts) this.blindReads = (this.blindReads ?? 0) + Number(isRead);
  }
}

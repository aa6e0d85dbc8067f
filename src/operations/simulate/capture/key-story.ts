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

/** Each state but the first lasts for a second, and then tells `habits`, the commands that led to it, what followed. */
type State =
  | { readonly name: "settled" }
  /** A read did not find the key, and nothing has written it since. */
  | { readonly name: "missed"; readonly sinceMs: number; readonly habits: readonly number[] }
  | {
      /** It is being written after a miss, or else a write has created it and a TTL may yet follow. */
      readonly name: "refilling" | "created";
      readonly sinceMs: number;
      readonly habits: readonly number[];
      readonly written: Refill;
    };

const SETTLED: State = { name: "settled" };
const STATE_MS = 1000;
const MAX_USES = 4;

/** Follows one key through a capture. This is the one place where refills are inferred. */
export class KeyStory {
  /** The reads that found nothing while the key may have been older than the capture; undefined if nothing depended on that. */
  blindReads: number | undefined;
  lastRefill: Refill | undefined;
  /** It has no TTL and is built up by edits, so a refill may not bring it back. */
  accumulates = false;
  longestTtlMs = 0;
  /** What it weighed when its value was last put into a step. */
  sentBytes = 0;
  /** Whether the traced server has held it at any time so far. */
  hasExisted = false;
  private state = SETTLED;
  private firstMissMs = Number.POSITIVE_INFINITY;

  /** With `doubtsParts`, an edit that creates the key may really have added to an older one. */
  constructor(
    readonly branch: Branch,
    readonly isCache: boolean,
    private mayBeOlder: boolean,
    private readonly doubtsParts: boolean,
  ) {}

  /** Whether it is missing, and has been since a miss that was too long ago for a refill. */
  wasLeftMissing(nowMs: number): boolean {
    return nowMs - this.firstMissMs > STATE_MS;
  }

  follow(effect: Effect, habits: Habits): Role {
    const { timeMs, isRead, isWrite, wasHeld, isHeld, ttlMs } = effect;
    if (this.isStateOver(effect)) this.settle(habits);
    this.noteBlindness(effect);
    this.longestTtlMs = ttlMs && Math.max(this.longestTtlMs, ttlMs);
    this.hasExisted ||= wasHeld || isHeld;
    if (isHeld) this.firstMissMs = Number.POSITIVE_INFINITY;

    if (isRead && !isHeld && !wasHeld) {
      const earlier = this.state.name === "missed" ? this.state.habits : [];
      const all = earlier.includes(effect.habit) ? earlier : [...earlier, effect.habit];
      this.state = { name: "missed", sinceMs: timeMs, habits: all };
      this.firstMissMs = Math.min(this.firstMissMs, timeMs);
      return "miss";
    }
    if (isWrite && isHeld) this.state = this.afterWrite(effect);
    if (isWrite && isHeld && this.state.name === "refilling") return "refill";
    if (!wasHeld || !isHeld) return "plain";
    if (isWrite && this.state.name === "settled" && ttlMs === 0 && !effect.isWhole) this.accumulates = true;
    return isRead ? "hit" : ttlMs > 0 ? "edit" : "plain";
  }

  /** A state that the capture's end cuts short says nothing, unless its TTL has come. */
  finish(endMs: number, habits: Habits): void {
    const { state } = this;
    if (state.name === "settled") return;
    if (endMs - state.sinceMs > STATE_MS || (state.name !== "missed" && state.written.ttlMs > 0))
      this.settle(habits);
  }

  private isStateOver({ timeMs, isHeld, isRead }: Effect): boolean {
    const { state } = this;
    if (state.name === "settled") return false;
    if (timeMs - state.sinceMs > STATE_MS) return true;
    return state.name !== "missed" && (!isHeld || (isRead && state.name === "refilling"));
  }

  private afterWrite({ timeMs, habit, isRead, wasHeld, ttlMs, bytes }: Effect): State {
    const { state } = this;
    const first = { ttlMs, uses: 0, bytes };
    // Only a TTL that a further command gives can go missing in a replay.
    if (state.name === "settled")
      return wasHeld || isRead || ttlMs > 0
        ? state
        : { name: "created", sinceMs: timeMs, habits: [habit], written: first };
    if (state.name === "missed") return { ...state, name: "refilling", written: first };
    const { written } = state;
    const isUse = written.ttlMs === 0 || state.name === "created";
    const uses = Math.min(written.uses + Number(isUse), MAX_USES);
    return { ...state, written: { ttlMs: written.ttlMs || ttlMs, uses, bytes } };
  }

  private settle(habits: Habits): void {
    const { state } = this;
    if (state.name === "settled") return;
    const isFollowed = state.name === "refilling" || (state.name === "created" && state.written.ttlMs > 0);
    const refill = isFollowed ? state.written : undefined;
    for (const habit of state.habits) habits.note(habit, refill, this.lastRefill);
    this.lastRefill = refill ?? this.lastRefill;
    this.state = SETTLED;
  }

  private noteBlindness({ isRead, isWrite, wasHeld, isHeld, isWhole }: Effect): void {
    if (!this.mayBeOlder) return;
    const isCreated = isWrite && isHeld && !wasHeld;
    if (isWhole || (isCreated && (this.state.name !== "settled" || !this.doubtsParts))) {
      this.mayBeOlder = false;
      // A first read misses in any simulated cache, whatever the traced server held.
      this.blindReads = (this.blindReads ?? 0) > 1 ? (this.blindReads as number) - 1 : undefined;
    } else if (isRead || this.doubtsParts) this.blindReads = (this.blindReads ?? 0) + Number(isRead);
  }
}

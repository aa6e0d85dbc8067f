import type { Profile } from "../../profiles/profile.ts";
import type { Settings } from "../../profiles/settings.ts";
import type { CacheEvents } from "../events.ts";
import type { Loop } from "../loop.ts";
import type { Memory } from "../memory/memory.ts";
import type { State } from "../state.ts";
import type { VictimChooser } from "./victims.ts";

export interface EvictorParts {
  readonly victims: VictimChooser;
  readonly memory: Memory;
  readonly events: CacheEvents;
  readonly loop: Loop;
  readonly state: State;
  readonly settings: Settings;
  readonly profile: Profile;
}

/**
 * Keeps used memory under `maxmemory`.
 * In Redis: `performEvictions` (evict.c), and `evictionTimeProc` for what is left to the background.
 */
export class Evictor {
  private isScheduled = false;
  private isOver = false;

  constructor(private readonly parts: EvictorParts) {}

  /** Whether `makeRoom` would have nothing to do, whatever memory is used. */
  get isIdle(): boolean {
    return this.parts.settings.maxmemory === 0 && !this.isOver;
  }

  /** Whether `makeRoom` would have nothing to do if so much more were used. */
  wouldRest(extraBytes: number): boolean {
    return !this.isOver && this.parts.memory.hasRoomFor(extraBytes);
  }

  /** Runs before each piece of work. False if memory is over the limit and nothing can be freed. */
  makeRoom(): boolean {
    const { memory, state, settings } = this.parts;
    if (
      memory.hasRoomFor(0) ||
      state.isLoading ||
      state.isPaused ||
      (state.isReplica && settings["replica-ignore-maxmemory"])
    ) {
      if (this.isOver) this.noteCrossing(false);
      return true;
    }
    const mayGoOn = state.policy.order !== "none" && this.evictForAWhile();
    if (this.isOver === memory.hasRoomFor(0)) this.noteCrossing(!this.isOver);
    return mayGoOn;
  }

  continueInBackground(): void {
    const { loop } = this.parts;
    if (this.isScheduled) return;
    this.isScheduled = true;
    loop.schedule(loop.clock.now(), () => {
      this.isScheduled = false;
      this.makeRoom();
    });
  }

  private noteCrossing(isOver: boolean): void {
    this.isOver = isOver;
    this.parts.events.limitCrossed.emit(isOver);
  }

  private evictForAWhile(): boolean {
    const { loop, memory, profile, victims, events } = this.parts;
    const { clock } = loop;
    const startMs = clock.now();
    let hasVictims = true;
    for (let evicted = 1; !memory.hasRoomFor(0); evicted++) {
      hasVictims = victims.evictOne();
      if (!hasVictims) break;
      clock.spend(profile.costs.evictKeyUs / 1000);
      if (evicted % profile.eviction.victimsPerClockCheck === 0 && clock.now() - startMs > this.budgetMs()) {
        this.continueInBackground();
        break;
      }
    }
    events.evictionEnded.emit(clock.now() - startMs);
    return hasVictims;
  }

  private budgetMs(): number {
    const tenacity = this.parts.settings["maxmemory-eviction-tenacity"];
    if (tenacity <= 10) return 0.05 * tenacity;
    return tenacity < 100 ? 0.5 * 1.15 ** (tenacity - 10) : Infinity;
  }
}

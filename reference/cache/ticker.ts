import type { Timer } from "../base/time/clock.ts";
import type { Profile } from "../profiles/profile.ts";
import type { Settings } from "../profiles/settings.ts";
import type { AccessTracker } from "./eviction/access.ts";
import type { ExpiryCycle } from "./expiry/cycle.ts";
import { DeadlineQueue, type QueueParts } from "./expiry/deadline-queue.ts";
import type { FieldExpiry } from "./expiry/field-expiry.ts";
import type { Loop } from "./loop.ts";
import type { Memory } from "./memory/memory.ts";

const MAX_HZ = 500;
const CONNECTIONS_PER_TICK = 200;

export interface TickerParts extends QueueParts {
  readonly cycle: ExpiryCycle;
  readonly fields: FieldExpiry;
  readonly access: AccessTracker;
  readonly memory: Memory;
  readonly loop: Loop;
  readonly settings: Settings;
  readonly profile: Profile;
}

/**
 * The heartbeat, `hz` times a second.
 * In Redis: `serverCron` and its `databasesCron` (server.c).
 */
export class Ticker {
  /** The rate in force, which `dynamic-hz` may have raised. */
  hz: number;
  protected timer: Timer | undefined;
  /** The keys that got their deadline on a writable replica. The primary will never delete them, so it does: `expireSlaveKeys`. */
  protected ownKeys: DeadlineQueue | undefined;

  constructor(protected readonly parts: TickerParts) {
    this.hz = parts.settings.hz;
    this.tickAt(parts.loop.clock.now() + this.periodMs);
  }

  stop(): void {
    this.timer?.cancel();
  }

  /** To be called when the server becomes a replica or a primary. */
  followRole(): void {
    const { state, profile } = this.parts;
    let hasBegun = false;
    this.ownKeys?.close();
    this.ownKeys = state.isReplica
      ? new DeadlineQueue(
          this.parts,
          (isCarried) =>
            hasBegun && !state.isFollowing && !(isCarried && profile.replicaMissesCarriedDeadlines),
        )
      : undefined;
    hasBegun = true;
  }

  protected get periodMs(): number {
    return 1000 / this.hz;
  }

  protected tickAt(atMs: number): void {
    this.timer = this.parts.loop.clock.schedule(atMs, () => this.tick());
  }

  protected tick(): void {
    const { loop, state, access, memory, keyspace, fields, events } = this.parts;
    loop.readClock();
    this.hz = this.currentHz();
    access.tick(state.preciseNowMs);
    memory.notePeak();
    this.runCycle();
    if (state.expiresActively) this.ownKeys?.expireDue();
    const isResizing = keyspace.resizeTables();
    fields.sweep(this.hz);
    events.ticked.emit();
    this.awaitNextTick(isResizing);
    loop.endPass();
  }

  protected runCycle(): void {
    this.parts.cycle.runSlow(this.periodMs);
  }

  protected awaitNextTick(_isResizing: boolean): void {
    this.tickAt(this.parts.loop.clock.now() + this.periodMs);
  }

  private currentHz(): number {
    const { settings, state } = this.parts;
    let hz = settings.hz;
    while (settings["dynamic-hz"] && hz < MAX_HZ && Math.floor(state.connections / hz) > CONNECTIONS_PER_TICK)
      hz *= 2;
    return Math.min(hz, MAX_HZ);
  }
}

import type { Timer } from "../base/time/clock.ts";
import type { Profile } from "../profiles/profile.ts";
import type { Settings } from "../profiles/settings.ts";
import type { AccessTracker } from "./eviction/access.ts";
import type { ExpiryCycle } from "./expiry/cycle.ts";
import { DeadlineQueue, type QueueParts } from "./expiry/deadline-queue.ts";
import type { FieldExpiry } from "./expiry/field-expiry.ts";
import { StandIn } from "./expiry/stand-in.ts";
import type { Loop } from "./loop.ts";
import type { Memory } from "./memory/memory.ts";

const MAX_HZ = 500;
const CONNECTIONS_PER_TICK = 200;
/** Sorting the deadlines costs about one sweep, so that waits for one and for this long. Once they are sorted, a few ticks do. */
const FIRST_QUIET_MS = 30_000;
const LATER_QUIET_TICKS = 3;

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
 *
 * A year on the virtual clock would be 300 million ticks. So when nothing has happened for a while, the ticker
 * sleeps from one deadline to the next. It does not know how far the clock is being advanced, which is why one
 * long advance equals many short ones.
 */
export class Ticker {
  /** The rate in force, which `dynamic-hz` may have raised. */
  hz: number;
  private timer: Timer | undefined;
  private lastTickMs = 0;
  private quietTicks = 0;
  private standIn: StandIn | undefined;
  /** The keys that got their deadline on a writable replica. The primary will never delete them, so it does. */
  private ownKeys: DeadlineQueue | undefined;

  constructor(private readonly parts: TickerParts) {
    this.hz = parts.settings.hz;
    this.tickAt(parts.loop.clock.now() + this.periodMs);
  }

  stop(): void {
    this.timer?.cancel();
    this.parts.loop.onStir = undefined;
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

  private get periodMs(): number {
    return 1000 / this.hz;
  }

  private tickAt(atMs: number): void {
    this.timer = atMs === Infinity ? undefined : this.parts.loop.clock.schedule(atMs, () => this.tick());
  }

  private tick(): void {
    const { loop, state, access, memory, cycle, keyspace, fields, events } = this.parts;
    loop.readClock();
    if (loop.onStir) this.wake(Math.round((state.preciseNowMs - this.lastTickMs) / this.periodMs));
    this.hz = this.currentHz();
    access.tick(state.preciseNowMs);
    memory.notePeak();
    const isIdle = this.standInIfQuiet()?.takeTick(this.periodMs) ?? false;
    if (!isIdle) cycle.runSlow(this.periodMs);
    if (state.expiresActively) this.ownKeys?.expireDue();
    const isResizing = keyspace.resizeTables();
    fields.sweep(this.hz);
    events.ticked.emit();
    this.lastTickMs = loop.clock.now();
    if (isIdle && !isResizing && !state.hasChildProcess) this.sleep();
    else this.tickAt(this.lastTickMs + this.periodMs);
    loop.endPass();
  }

  private currentHz(): number {
    const { settings, state } = this.parts;
    let hz = settings.hz;
    while (settings["dynamic-hz"] && hz < MAX_HZ && Math.floor(state.connections / hz) > CONNECTIONS_PER_TICK)
      hz *= 2;
    return Math.min(hz, MAX_HZ);
  }

  private standInIfQuiet(): StandIn | undefined {
    const { loop, keyspace, cycle } = this.parts;
    if (!loop.clock.isSimulated) return undefined;
    this.quietTicks = loop.wasStirred ? 0 : this.quietTicks + 1;
    loop.wasStirred = false;
    const deadlines = keyspace.databases.reduce((most, { deadlines }) => Math.max(most, deadlines.size), 0);
    const firstQuietTicks = Math.max(FIRST_QUIET_MS / this.periodMs, deadlines / cycle.keysPerRound);
    if (this.standIn && this.standIn.upkeep > firstQuietTicks * cycle.keysPerRound) {
      this.standIn.close();
      this.standIn = undefined;
    }
    if (this.quietTicks >= firstQuietTicks) this.standIn ??= new StandIn(this.parts, cycle);
    return this.quietTicks >= LATER_QUIET_TICKS ? this.standIn : undefined;
  }

  private sleep(): void {
    const { loop, state, fields, access } = this.parts;
    const { lastTickMs, periodMs } = this;
    const ownMs = (state.expiresActively && this.ownKeys?.firstMs) || Infinity;
    const dueMs = Math.floor(Math.min(this.standIn!.nextMs, fields.nextMs, ownMs)) + 1;
    this.tickAt(lastTickMs + Math.max(1, Math.ceil((dueMs - lastTickMs) / periodMs)) * periodMs);
    loop.onStir = () => {
      const ticks = Math.floor((state.preciseNowMs - lastTickMs) / periodMs);
      this.timer?.cancel();
      this.wake(ticks);
      access.tick(lastTickMs + ticks * periodMs);
      this.tickAt(lastTickMs + (ticks + 1) * periodMs);
    };
  }

  /** Makes up for the ticks that were slept through. */
  private wake(elapsedTicks: number): void {
    // The clock goes back when a test removes its fake timers.
    const ticks = Math.max(elapsedTicks, 0);
    const { loop, keyspace, events } = this.parts;
    loop.onStir = undefined;
    events.cyclesSkipped.emit(ticks);
    for (const database of keyspace.databases) {
      database.averageTtlMs =
        database.deadlines.size && Math.max(0, database.averageTtlMs - ticks * this.periodMs);
    }
  }
}

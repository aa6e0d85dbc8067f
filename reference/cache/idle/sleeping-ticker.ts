import { Listening } from "../../base/signal.ts";
import { Ticker } from "../ticker.ts";
import { StandIn } from "./stand-in.ts";

/** Sorting the deadlines costs about one sweep, so that waits for one and for this long. Once they are sorted, a few ticks do. */
const FIRST_QUIET_MS = 30_000;
const LATER_QUIET_TICKS = 3;

/**
 * The shortcut for idle virtual time. Redis has no counterpart to anything in this folder.
 *
 * A year on the virtual clock would be 300 million ticks. So when nothing has happened for a while, this ticker
 * sleeps from one deadline to the next. It does not know how far the clock is being advanced, which is why one
 * long advance equals many short ones.
 */
export class SleepingTicker extends Ticker {
  private lastTickMs = 0;
  private quietTicks = 0;
  private wasStirred = true;
  /** The stand-in has taken the latest tick. */
  private isIdle = false;
  private isAsleep = false;
  private standIn: StandIn | undefined;
  /** Only until the first pass after a tick, so the others cost nothing. */
  private readonly listening = new Listening(() => [this.parts.loop.stirred.on(() => this.stir())]);

  override stop(): void {
    super.stop();
    this.isAsleep = false;
  }

  protected override tick(): void {
    if (this.isAsleep) this.wake(Math.round((this.parts.loop.clock.now() - this.lastTickMs) / this.periodMs));
    super.tick();
  }

  protected override runCycle(): void {
    this.isIdle = this.standInIfQuiet()?.takeTick(this.periodMs) ?? false;
    if (!this.isIdle) super.runCycle();
  }

  protected override awaitNextTick(isResizing: boolean): void {
    const { loop, state } = this.parts;
    this.lastTickMs = loop.clock.now();
    if (this.isIdle && !isResizing && !state.hasChildProcess) this.sleep();
    else super.awaitNextTick(isResizing);
  }

  private standInIfQuiet(): StandIn | undefined {
    const { loop, keyspace, cycle } = this.parts;
    if (!loop.clock.isSimulated) return undefined;
    this.quietTicks = this.wasStirred ? 0 : this.quietTicks + 1;
    this.wasStirred = false;
    this.listening.set(true);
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
    const { state, fields } = this.parts;
    const { lastTickMs, periodMs } = this;
    const ownMs = (state.expiresActively && this.ownKeys?.firstMs) || Infinity;
    const dueMs = Math.floor(Math.min(this.standIn!.nextMs, fields.nextMs, ownMs)) + 1;
    if (dueMs < Infinity)
      this.tickAt(lastTickMs + Math.max(1, Math.ceil((dueMs - lastTickMs) / periodMs)) * periodMs);
    this.isAsleep = true;
    this.listening.set(true);
  }

  private stir(): void {
    this.wasStirred = true;
    this.listening.set(false);
    if (!this.isAsleep) return;
    const { state, access } = this.parts;
    const { lastTickMs, periodMs } = this;
    const ticks = Math.floor((state.preciseNowMs - lastTickMs) / periodMs);
    this.timer?.cancel();
    this.wake(ticks);
    access.tick(lastTickMs + ticks * periodMs);
    this.tickAt(lastTickMs + (ticks + 1) * periodMs);
  }

  /** Makes up for the ticks that were slept through. */
  private wake(elapsedTicks: number): void {
    // The clock goes back when a test removes its fake timers.
    const ticks = Math.max(elapsedTicks, 0);
    const { keyspace, events } = this.parts;
    this.isAsleep = false;
    events.cyclesSkipped.emit(ticks);
    for (const database of keyspace.databases) {
      database.averageTtlMs =
        database.deadlines.size && Math.max(0, database.averageTtlMs - ticks * this.periodMs);
    }
  }
}

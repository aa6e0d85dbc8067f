import { Signal } from "../base/signal.ts";
import type { Clock, Timer } from "../base/time/clock.ts";
import type { State } from "./state.ts";

/**
 * The event loop: all work happens in a pass, which a read, a call or a timer begins.
 * In Redis: a pass is one `aeProcessEvents` (ae.c), and `beforeSleep` (server.c) runs between two.
 */
export class Loop {
  /** A pass has begun, other than a tick's. */
  readonly stirred = new Signal();
  private isClosed = false;

  constructor(
    readonly clock: Clock,
    private readonly state: State,
    private readonly beforeSleep: () => void,
  ) {
    this.readClock();
  }

  readClock(): void {
    const { state } = this;
    state.preciseNowMs = this.clock.now();
    state.nowMs = Math.floor(state.preciseNowMs);
  }

  beginPass(): void {
    this.readClock();
    this.stirred.emit();
  }

  endPass(): void {
    this.beforeSleep();
    this.clock.catchUp();
  }

  /** Runs `work` in a pass of its own at `atMs`, unless the loop has been closed by then. */
  schedule(atMs: number, work: () => void): Timer {
    return this.clock.schedule(atMs, () => {
      if (this.isClosed) return;
      this.beginPass();
      work();
      this.endPass();
    });
  }

  close(): void {
    this.isClosed = true;
  }
}

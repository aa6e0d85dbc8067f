import { performance } from "node:perf_hooks";
import type { Clock, Timer } from "./clock.ts";

const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;
const TOLERATED_DRIFT_MS = 2;
const NATIVE_NOW = /^function now\(\) \{\s*\[native code\]/;

class RealTimer implements Timer {
  private disarm = (): void => {};
  private readonly delayMs: number;

  constructor(
    private readonly clock: RealClock,
    private readonly pending: Set<RealTimer>,
    public atMs: number,
    private readonly callback: () => void,
  ) {
    this.delayMs = atMs - clock.now();
    pending.add(this);
    this.arm();
  }

  cancel(): void {
    this.pending.delete(this);
    this.disarm();
  }

  /** With the timers that are installed now. It never waits longer than it first had to, even if the time was set back. */
  arm(): void {
    const { clearImmediate, clearTimeout } = globalThis;
    const nowMs = this.clock.now();
    this.atMs = Math.min(this.atMs, nowMs + this.delayMs);
    this.disarm();
    if (this.atMs <= nowMs && !this.clock.isSimulated) {
      const immediate = setImmediate(() => this.fire());
      this.disarm = () => clearImmediate(immediate);
    } else {
      // Node's timers can be a little early, and have a longest delay.
      const check = (): void => (this.clock.now() < this.atMs ? this.arm() : this.fire());
      const timeout = setTimeout(
        check,
        Math.ceil(Math.min(Math.max(this.atMs - nowMs, 0), LONGEST_TIMEOUT_MS)),
      ).unref();
      this.disarm = () => clearTimeout(timeout);
    }
  }

  fire(): void {
    this.cancel();
    this.callback();
  }
}

/**
 * The time of the process. That is the monotonic clock, for its precision, kept in step with the wall clock, which
 * clients go by. While a test has replaced `Date.now`, it is that alone, and the test's timers drive the engine's.
 */
export class RealClock implements Clock {
  isSimulated = false;
  private originMs = performance.timeOrigin;
  private dateNow: (() => number) | undefined;
  private isCatchingUp = false;
  private readonly pending = new Set<RealTimer>();

  now(): number {
    if (Date.now !== this.dateNow) this.followTimers();
    return this.isSimulated ? Date.now() : this.originMs + performance.now();
  }

  schedule(atMs: number, callback: () => void): Timer {
    const timer = new RealTimer(this, this.pending, atMs, callback);
    if (!this.isSimulated) this.followWallClock();
    return timer;
  }

  spend(): void {}

  block(ms: number): void {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
  }

  /** Fake timers fire only when the test advances them, and not when it sets the date. */
  catchUp(): void {
    if (!this.isSimulated || this.isCatchingUp) return;
    this.isCatchingUp = true;
    try {
      for (const timer of this.pending) if (timer.atMs <= this.now()) timer.fire();
    } finally {
      this.isCatchingUp = false;
    }
  }

  cpuUsage(): NodeJS.CpuUsage {
    return process.cpuUsage();
  }

  /** Fake timers have been installed, replaced or removed. */
  private followTimers(): void {
    this.dateNow = Date.now;
    this.isSimulated = !NATIVE_NOW.test(Function.prototype.toString.call(Date.now));
    for (const timer of this.pending) timer.arm();
  }

  /** They part when the machine sleeps or its time is set. */
  private followWallClock(): void {
    const beforeMs = this.now();
    const wallMs = Date.now();
    const afterMs = this.now();
    if (wallMs < beforeMs - TOLERATED_DRIFT_MS || wallMs > afterMs + TOLERATED_DRIFT_MS) {
      this.originMs += wallMs - afterMs;
    }
  }
}

import { performance } from "node:perf_hooks";
import type { Clock, Timer } from "./clock.ts";

const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

class RealTimer implements Timer {
  private timeout: NodeJS.Timeout | undefined;
  private immediate: NodeJS.Immediate | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly atMs: number,
    private readonly callback: () => void,
  ) {
    this.arm();
  }

  cancel(): void {
    clearTimeout(this.timeout);
    clearImmediate(this.immediate);
  }

  private arm(): void {
    const delayMs = Math.min(this.atMs - this.clock.now(), LONGEST_TIMEOUT_MS);
    if (delayMs <= 0) this.immediate = setImmediate(this.callback);
    else this.timeout = setTimeout(() => this.fire(), Math.ceil(delayMs));
  }

  /** Node's timers can be up to a millisecond early. */
  private fire(): void {
    if (this.clock.now() < this.atMs) this.arm();
    else this.callback();
  }
}

export class RealClock implements Clock {
  private readonly originMs = performance.timeOrigin;

  now(): number {
    return this.originMs + performance.now();
  }

  schedule(atMs: number, callback: () => void): Timer {
    return new RealTimer(this, atMs, callback);
  }

  spend(): void {}

  block(ms: number): void {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
  }

  catchUp(): void {}

  quietUntil(): number {
    return 0;
  }

  cpuUsage(): NodeJS.CpuUsage {
    return process.cpuUsage();
  }
}

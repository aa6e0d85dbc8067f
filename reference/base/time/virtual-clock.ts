import type { Clock, Timer } from "./clock.ts";

class VirtualTimer implements Timer {
  constructor(
    private readonly queue: VirtualTimer[],
    public atMs: number,
    readonly callback: () => void,
  ) {}

  cancel(): void {
    const index = this.queue.indexOf(this);
    if (index >= 0) this.queue.splice(index, 1);
  }
}

/** Time that moves only when told to. Several engines may share one, such as a primary and its replica. */
export class VirtualClock implements Clock {
  readonly isSimulated = true;
  /** Kept apart from the start, because an epoch time in a double cannot resolve a key's cost. */
  private elapsedMs = 0;
  private spentMs = 0;
  /** Where the last advance was to end, until a command follows it. */
  private goalMs: number | undefined;
  /** Spares most commands a look at the timers. */
  private noneBeforeMs = Infinity;
  isAdvancing = false;
  /** Latest first, so that the next one due is popped. */
  private readonly timers: VirtualTimer[] = [];

  constructor(private readonly startMs = Date.now()) {}

  now(): number {
    return this.startMs + this.elapsedMs;
  }

  schedule(atMs: number, callback: () => void): Timer {
    const { timers } = this;
    const timer = new VirtualTimer(timers, atMs, callback);
    let index = timers.length;
    for (; index > 0 && timers[index - 1]!.atMs <= atMs; index--) timers[index] = timers[index - 1]!;
    timers[index] = timer;
    this.noneBeforeMs = Math.min(this.noneBeforeMs, atMs);
    return timer;
  }

  spend(ms: number): void {
    this.elapsedMs += ms;
    this.spentMs += ms;
  }

  block(ms: number): void {
    this.elapsedMs += ms;
  }

  cpuUsage(): NodeJS.CpuUsage {
    return { user: this.spentMs * 1000, system: 0 };
  }

  catchUp(): void {
    if (this.isAdvancing) return;
    if (this.isDue(this.now())) this.runTimers(this.now());
    this.goalMs = undefined;
  }

  /**
   * Work that is under way when the time is up gets finished, so the clock may end slightly later. An advance
   * that follows at once makes up for that, so many short ones equal one long one.
   */
  advance(ms: number): void {
    if (!(Number.isFinite(ms) && ms >= 0)) throw new RangeError(`Cannot advance the clock by ${ms} ms`);
    if (this.isAdvancing) throw new Error("The clock is already advancing");
    const endMs = (this.goalMs ?? this.elapsedMs) + ms;
    if (this.isDue(this.startMs + endMs)) this.runTimers(this.startMs + endMs);
    this.elapsedMs = Math.max(this.elapsedMs, endMs);
    this.goalMs = endMs;
  }

  /** Goes back to the start. Each timer keeps the time that it has left. */
  rewind(): void {
    if (this.isAdvancing) throw new Error("The clock is already advancing");
    for (const timer of this.timers) timer.atMs -= this.elapsedMs;
    this.noneBeforeMs = this.timers.at(-1)?.atMs ?? Infinity;
    this.elapsedMs = 0;
    this.goalMs = undefined;
  }

  private isDue(byMs: number): boolean {
    return this.noneBeforeMs <= byMs && (this.timers.at(-1)?.atMs ?? Infinity) <= byMs;
  }

  private runTimers(untilMs: number): void {
    this.isAdvancing = true;
    try {
      while (this.isDue(untilMs)) {
        const { atMs, callback } = this.timers.pop()!;
        this.elapsedMs = Math.max(this.elapsedMs, atMs - this.startMs);
        callback();
      }
    } finally {
      this.noneBeforeMs = this.timers.at(-1)?.atMs ?? Infinity;
      this.isAdvancing = false;
    }
  }
}

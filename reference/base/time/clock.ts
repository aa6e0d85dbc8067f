export interface Timer {
  cancel(): void;
}

export interface Clock {
  /** Its time can leap, so an idle engine sleeps rather than take every tick. */
  readonly isSimulated?: boolean;
  /** Fractional milliseconds since the epoch. */
  now(): number;
  /** Calls back once, when `atMs` is reached. */
  schedule(atMs: number, callback: () => void): Timer;
  /** Charges for work done. On a clock that moves by itself, the work has been paid for already. */
  spend(ms: number): void;
  /** Holds the server up, as a slow command does. */
  block(ms: number): void;
  /** Runs the timers that `spend` has made overdue. */
  catchUp(): void;
  /** Microseconds of work so far. */
  cpuUsage(): NodeJS.CpuUsage;
}

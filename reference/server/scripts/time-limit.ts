import { createContext, Script } from "node:vm";
import { MachineFault } from "./lua-machine.ts";

const LEAST_LIMIT_MS = 5000;
/** The longest wait that Node's watchdog takes. */
const NO_LIMIT_MS = 2 ** 31;
/** The watchdog knows only real time, so it leaves room for a machine that is this many times overloaded. */
const WATCHDOG_FACTOR = 12;
/** It waits this much longer still, so that a script which makes calls is never stopped inside one. */
const WATCHDOG_GRACE_MS = 500;

/** Fake timers leave both of these alone. */
const realMs = (): number => process.uptime() * 1000;

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

let watchdog: { readonly script: Script; readonly context: { work?: () => unknown } } | undefined;

/**
 * Ends one run of a script that seems endless, since nobody can send SCRIPT KILL while it holds the thread. It
 * counts processor time, so that a busy machine does not end a script which an idle one would finish.
 */
export class TimeLimit {
  private readonly limitMs: number;
  private readonly startRealMs = realMs();
  private readonly startProcessorMs = processorMs();

  /** The setting can only raise the limit, because Redis lets a script that passes a low threshold finish. */
  constructor(thresholdMs: number) {
    this.limitMs = Math.max(thresholdMs || NO_LIMIT_MS, LEAST_LIMIT_MS);
  }

  /** Throws a `MachineFault` once the time is up. */
  check(): void {
    // Real time is the cheaper to read, and one thread cannot have used more than that.
    const elapsedMs = realMs() - this.startRealMs;
    if (elapsedMs <= this.limitMs) return;
    if (processorMs() - this.startProcessorMs > this.limitMs || elapsedMs > this.longestMs)
      throw this.overdue();
  }

  /** Nothing else can stop Lua inside one of its C functions, such as a pattern that backtracks. */
  watch<Result>(work: () => Result): Result {
    watchdog ??= { script: new Script("work()"), context: createContext({}) };
    const { script, context } = watchdog;
    context.work = work;
    try {
      return script.runInContext(context, {
        timeout: this.longestMs + WATCHDOG_GRACE_MS,
        displayErrors: false,
      });
    } catch (thrown) {
      const isTimeout = (thrown as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      throw isTimeout ? this.overdue() : thrown;
    } finally {
      context.work = undefined;
    }
  }

  private get longestMs(): number {
    return Math.min(this.limitMs * WATCHDOG_FACTOR, NO_LIMIT_MS);
  }

  private overdue(): MachineFault {
    return new MachineFault(`ran for more than ${this.limitMs} ms (lua-time-limit) and may be endless`);
  }
}

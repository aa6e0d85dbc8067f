import { figure } from "../../../core/index.ts";
import { BadLine, MAX_SPAN_DAYS, MAX_STEP_BACK_SECONDS } from "./limits.ts";

const DAY_MS = 86_400_000;

/** Where the reader is, in the file and in time. */
export class TraceClock {
  line = 1;
  /** Since the first request; never decreasing. */
  elapsedMs = 0;
  /** The first request's time, as the trace gives it. */
  startMs = Number.NaN;
  private readonly late = { rows: 0, firstLine: 0, worstMs: 0 };

  /** It runs `speed` times faster than the trace's own. */
  constructor(private readonly speed = 1) {}

  /** Sets the time of the requests that follow. */
  at(timeMs: number): void {
    if (Number.isNaN(this.startMs)) this.startMs = timeMs;
    const elapsedMs = (timeMs - this.startMs) / this.speed;
    if (elapsedMs > MAX_SPAN_DAYS * DAY_MS) {
      throw new BadLine(
        `more than ${MAX_SPAN_DAYS} days after the first request; if the time is not in seconds, give --time-unit`,
      );
    }
    if (elapsedMs >= this.elapsedMs) this.elapsedMs = elapsedMs;
    else this.stepBack(this.elapsedMs - elapsedMs);
  }

  notes(): string[] {
    const { rows, firstLine, worstMs } = this.late;
    if (rows === 0) return [];
    return [
      `Rows out of time order: ${figure(rows)}, the first on line ${firstLine}, by up to ` +
        `${figure(worstMs / 1000)} s. Each stays in its place and takes the latest time before it.`,
    ];
  }

  private stepBack(byMs: number): void {
    if (byMs > MAX_STEP_BACK_SECONDS * 1000) {
      throw new BadLine(
        `the time goes back by ${figure(byMs / 1000)} s; sort the rows by time, or give --time-unit`,
      );
    }
    this.late.rows++;
    this.late.firstLine ||= this.line;
    this.late.worstMs = Math.max(this.late.worstMs, byMs);
  }
}

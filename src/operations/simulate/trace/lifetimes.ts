import { badCell } from "./cells.ts";
import { UNKNOWN } from "./key-records.ts";
import { BadLine } from "./limits.ts";
import type { Row } from "./row.ts";
import { epochUnitOf, isEpochMs, isoTimeMs, TIME_UNITS, type Times, type TimeUnit } from "./times.ts";

/** As Redis's TTL answers. */
const [NO_TTL, NO_KEY] = [-1, -2];
/** 30 years. A larger number is a date. */
const LONGEST_MS = 1e12;
const DAY_MS = 86_400_000;
/** So many TTLs, with so few distances from their rows' times, are deadlines on the trace's own clock. */
const [MANY_TTLS, FEW_DISTANCES] = [50, 10];

/** Reads the column of TTLs, which may also hold deadlines. */
export class Lifetimes {
  hasDeadlines = false;
  private readonly unitMs: number;
  private readonly ttls = new Set<number>();
  private readonly distances = new Set<number>();

  constructor(
    unit: TimeUnit,
    private readonly times: Times,
  ) {
    this.unitMs = TIME_UNITS[unit].ms;
  }

  /** 0 for none, and `UNKNOWN` where the cell does not say. */
  msIn(row: Row, cell: number, timeMs: number): number {
    const value = row.number(cell);
    if (value === 0 || value === NO_KEY) return UNKNOWN;
    if (value === NO_TTL) return 0;
    const ms = value * this.unitMs;
    if (!(ms > 0 && ms < LONGEST_MS)) return this.untilDeadline(row.text(cell), value, timeMs);
    const mark = row.ambiguousMark(cell);
    if (mark && mark !== (this.times.decimalMark ?? (row.delimiter === ";" ? "" : ".")))
      throw badCell(
        "ttl",
        row.text(cell),
        "a number without thousands separators, or with more or fewer decimals than three",
      );
    if (this.distances.size <= FEW_DISTANCES) this.watchForDeadlines(ms, timeMs);
    return Math.max(1, Math.round(ms));
  }

  private untilDeadline(text: string, value: number, timeMs: number): number {
    const unit = epochUnitOf(value);
    const deadlineMs = unit ? value * TIME_UNITS[unit].ms : isoTimeMs(text);
    if (Number.isNaN(deadlineMs))
      throw badCell("ttl", text, "seconds such as 3600 or 0.5, or a deadline; empty, 0 or -1 for none");
    if (!isEpochMs(timeMs) || deadlineMs < timeMs - DAY_MS)
      throw badCell("ttl", text, "a lifetime. This looks like a date, but it does not fit the row's time");
    this.hasDeadlines = true;
    return Math.max(1, Math.round(deadlineMs - timeMs));
  }

  private watchForDeadlines(ms: number, timeMs: number): void {
    this.distances.add(Math.round((ms - timeMs) / 1000));
    this.ttls.add(Math.round(ms / 1000));
    if (this.ttls.size >= MANY_TTLS && this.distances.size <= FEW_DISTANCES)
      throw new BadLine(
        "ttl grows with the time, as a deadline does. Give each key's lifetime, or times and deadlines since 1970",
      );
  }
}

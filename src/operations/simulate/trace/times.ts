import { figure } from "../../../core/figures.ts";
import { durationText } from "../../../core/units.ts";
import { badCell } from "./cells.ts";
import type { Gap } from "./gaps.ts";
import type { Row } from "./row.ts";

export const TIME_UNITS = {
  s: { name: "seconds", ms: 1000 },
  ms: { name: "milliseconds", ms: 1 },
  us: { name: "microseconds", ms: 1e-3 },
  ns: { name: "nanoseconds", ms: 1e-6 },
} as const;

export type TimeUnit = keyof typeof TIME_UNITS;

const ISO_TIME =
  /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?) ?(?:Z|UTC|([+-]\d\d)(?::?(\d\d))?)?$/i;
/** From 2001 to 2103. */
const [FIRST_EPOCH_MS, LAST_EPOCH_MS] = [1e12, 4.2e12];
/** Whole numbers from any origin may count milliseconds if, as seconds, they make a trace this long or this thin. */
const [LONG_SECONDS, THIN_ROWS_A_SECOND] = [10_000, 2];
/** A trace of fewer rows was written by hand. */
const MIN_ROWS_TO_DOUBT = 100;

export const isEpochMs = (ms: number): boolean => ms >= FIRST_EPOCH_MS && ms < LAST_EPOCH_MS;

/** The unit in which the number is a time of this century. */
export const epochUnitOf = (value: number): TimeUnit | undefined =>
  (Object.keys(TIME_UNITS) as TimeUnit[]).find((unit) => isEpochMs(value * TIME_UNITS[unit].ms));

/** NaN unless it is ISO 8601. A time without an offset is taken as UTC, which has no daylight saving. */
export function isoTimeMs(text: string): number {
  const [, date, time = "", hours = "+00", minutes = "00"] = ISO_TIME.exec(text) ?? [];
  return date ? Date.parse(`${date}T${time.replace(",", ".")}${hours}:${minutes}`) : Number.NaN;
}

/** Reads the column of times. Unless the unit is given, the first number decides it. */
export class Times {
  /** The decimal mark of the first time that has one. */
  decimalMark: string | undefined;
  private unit: TimeUnit | undefined;
  private unitMs = 0;
  private mayBeAnyUnit = false;
  private rows = 0;

  constructor(private readonly given: TimeUnit | undefined) {}

  msIn(row: Row, cell: number): number {
    const value = row.isEmpty(cell) ? Number.NaN : row.number(cell);
    if (!Number.isFinite(value)) return this.isoMsIn(row.text(cell));
    if (this.unit === undefined) this.chooseUnit(value);
    if (!row.wasWhole) this.decimalMark ??= /[.,]/.exec(row.text(cell))?.[0];
    this.rows++;
    return value * this.unitMs;
  }

  notes(): string[] {
    if (this.isInDoubt)
      return ["The times are whole numbers, and are read as seconds. If they are not, give --time-unit."];
    const isNews = this.unit !== undefined && this.unit !== "s" && this.given === undefined;
    return isNews
      ? [
          `The times are read as ${TIME_UNITS[this.unit as TimeUnit].name} since 1970. The unit of a TTL is not affected.`,
        ]
      : [];
  }

  gaps(durationMs: number): Gap[] {
    const seconds = durationMs / 1000;
    const isUnlikely = seconds > LONG_SECONDS || this.rows < THIN_ROWS_A_SECOND * seconds;
    if (!this.isInDoubt || this.rows < MIN_ROWS_TO_DOUBT || !isUnlikely) return [];
    return [
      {
        missing: `The trace does not say the unit of its times. Its ${figure(this.rows)} rows take ${durationText(durationMs)} in seconds, as read here, but ${durationText(seconds)} in milliseconds.`,
        remedy: "Give --time-unit s, ms or us.",
        bearsOn: "all",
      },
    ];
  }

  private get isInDoubt(): boolean {
    return this.mayBeAnyUnit && this.decimalMark === undefined;
  }

  private chooseUnit(first: number): void {
    const known = this.given ?? epochUnitOf(first);
    this.mayBeAnyUnit = known === undefined;
    this.unit = known ?? "s";
    this.unitMs = TIME_UNITS[this.unit].ms;
  }

  private isoMsIn(text: string): number {
    const ms = isoTimeMs(text);
    if (Number.isNaN(ms)) throw badCell("time", text, "a number such as 1234.5, or 2025-01-31T12:00:00Z");
    return ms;
  }
}

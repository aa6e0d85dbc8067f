import { chunk, max, min, sampleStandardDeviation, sum } from "simple-statistics";
import { Z_95 } from "../../../core/statistics.ts";
import { ANY } from "../../snapshot/patterns.ts";
import type { KeyGroup } from "../key-groups.ts";
import { HORIZON_MS } from "./horizon.ts";
import { type Flow, type Ledger, STRETCHES } from "./ledger.ts";

/** Where one group's memory is going, if the traffic goes on as in the trace. The figures are for all keys, not the sample's. */
export interface Trend extends KeyGroup {
  readonly keys: number;
  readonly hasTtls: boolean;
  /** It is read, and is no collection that edits build up. */
  readonly mayBeCache: boolean;
  /** Its new keys mostly follow a miss. */
  readonly isRefilled: boolean;
  readonly newKeysASecond: number;
  readonly newBytesASecond: number;
  /** The shortest and the longest TTL that the trace gave. */
  readonly ttlsMs: readonly [number, number] | undefined;
  readonly nowBytes: number;
  /** At each step of the horizon. */
  readonly curve: readonly number[];
  /** Infinity if it never levels off. */
  readonly levelBytes: number;
  readonly levelsAfterMs: number;
  /** How much higher the level may be, since arrivals are a matter of chance. */
  readonly doubtBytes: number;
  /** New keys come ever more rarely, so the level is only an upper bound. */
  readonly isSlowing: boolean;
  /** The most that its keys without a TTL take; Infinity if they never level off. */
  readonly lastingBytes: number;
  /** At the level: the keys that have a TTL, and the keys and bytes that reach their deadline each millisecond. */
  readonly mortal: { readonly keys: number; readonly keysAMs: number; readonly bytesAMs: number };
}

/** What a trace covers. */
export interface Window {
  readonly durationMs: number;
  readonly isWarm: boolean;
  /** Of the keys. */
  readonly share: number;
}

/** A single step of less than this is no trend: one counter got longer, or one flag was set. */
const LEAST_STEP_BYTES = 1024;
/** A key may be caught between its creation and its EXPIRE, so the end of a series is several samples. */
const END_SAMPLES = 3;
/** Where edits add this many times what new keys do, the keys are not being replaced. */
const KEPT_ALIVE_FACTOR = 50;
const LEVEL_TOLERANCE = 0.02;
const [SLOWING_SHARE, SLOWING_DEVIATIONS] = [0.9, 3];
const STRETCHES_A_BATCH = 4;

/**
 * What a series gains over a whole trace, or 0 if it only goes up and down as a queue does. A rise in the later half counts
 * if it is well above the deepest fall, or if each quarter's lowest point lies above the last, as with a leak below a queue.
 */
export function riseOf(series: readonly number[]): number {
  const half = (series.length - 1) / 2;
  let [peak, deepestFall, steps] = [series[0] as number, 0, 0];
  for (const [index, bytes] of series.entries()) {
    if (bytes > peak && index > half) steps++;
    peak = Math.max(peak, bytes);
    deepestFall = Math.max(deepestFall, peak - bytes);
  }
  const later = series.slice(half);
  const rise = min(later.slice(-END_SAMPLES)) - (later[0] as number);
  if (rise > 2 * deepestFall && (steps > 1 || rise >= LEAST_STEP_BYTES))
    return 2 * ((later.at(-1) as number) - (later[0] as number));
  const floors = chunk(later.slice(1), half / 4).map(min);
  const leak = (floors[3] as number) - (floors[0] as number);
  const isSteady = floors.every((floor, index) => index === 0 || floor > (floors[index - 1] as number));
  return isSteady && 4 * leak >= deepestFall ? (8 / 3) * leak : 0;
}

/** What one batch of writes added and left behind. On a running server the next may come at any time. */
function batchRiseOf({ lastingSeries, halves: [earlier, later] }: Ledger): number {
  const rise = min([...lastingSeries.subarray(-END_SAMPLES)]) - (lastingSeries[0] as number);
  return rise >= LEAST_STEP_BYTES && 2 * rise > earlier.newBytes + later.newBytes ? rise : 0;
}

/** The keys that are left of today's, and what repeating the flows has added by then. At the end that is Little's law. */
function expiringCurve({ left }: Ledger, flows: readonly Flow[], windowMs: number): number[] {
  const at = (field: "bytes" | "byteMs", step: number): number =>
    sum(flows.map((flow) => flow[field][step] as number));
  let [leftBytes, comingBytes, endedByteMs] = [
    sum([...left]),
    sum(HORIZON_MS.map((_, step) => at("bytes", step))),
    0,
  ];
  return HORIZON_MS.map((timeMs, step) => {
    leftBytes -= left[step] as number;
    comingBytes -= at("bytes", step);
    endedByteMs += at("byteMs", step);
    return Math.max(leftBytes + (endedByteMs + comingBytes * timeMs) / windowMs, 0);
  });
}

export function trendOf(ledger: Ledger, { durationMs, isWarm, share }: Window): Trend {
  const { pattern, isCache, hasTtls, halves, lastingBytes, expiringBytes, longestTtlMs } = ledger;
  const [earlier, later] = halves;
  const isRefilled = 2 * (earlier.refills + later.refills) > earlier.newKeys + later.newKeys;
  // The first half of a cache that warms up says nothing of tomorrow. A running server's other writes all do.
  const flows = isWarm && !isRefilled ? halves : [later];
  const first = STRETCHES - (flows.length * STRETCHES) / 2;
  const windowMs = (flows.length * Math.max(durationMs, 1)) / 2;
  const total = (field: Exclude<keyof Flow, "bytes" | "byteMs">): number =>
    sum(flows.map((flow) => flow[field]));

  const lastingRise = riseOf([...ledger.lastingSeries]) || (flows === halves ? batchRiseOf(ledger) : 0);
  const editedRise = total("renewals") > 0 ? riseOf([...ledger.editedSeries]) : 0;
  const meanKeyBytes = (lastingBytes + expiringBytes) / Math.max(ledger.keys, 1);
  const isKeptAlive =
    editedRise > 0 &&
    KEPT_ALIVE_FACTOR * total("newKeys") * Math.min(meanKeyBytes, LEAST_STEP_BYTES) < editedRise &&
    KEPT_ALIVE_FACTOR * total("newKeys") < total("renewals");
  const endlessRise = lastingRise + (isKeptAlive ? editedRise : 0);

  // What the trace does not show being written again may be all the same, by a job that runs every hour.
  const expiring = expiringCurve(ledger, flows, windowMs).map((bytes) => Math.max(bytes, expiringBytes));
  const level = expiring.at(-1) as number;
  const batches = chunk([...ledger.byteMsSeries.subarray(first)], STRETCHES_A_BATCH).map(sum);
  const errorBytes = (Z_95 * sampleStandardDeviation(batches) * Math.sqrt(batches.length)) / windowMs;
  const isOff = (bytes: number): boolean =>
    Math.abs(bytes - level) > LEVEL_TOLERANCE * (level + lastingBytes);
  const lastOff = expiring.findLastIndex(isOff);
  const isLevel = Math.abs(level - expiringBytes) <= errorBytes || (lastOff < 0 && !isOff(expiringBytes));
  const mortalKeys = Math.max(total("keyMs") / windowMs, 0);
  const deathsAMs = Math.max(total("mortals"), 0) / windowMs / share;
  // By reads and not by time, so that a lull in the traffic does not count.
  const expected = (earlier.newKeys * later.reads) / Math.max(earlier.reads, 1);
  const endless = Number.POSITIVE_INFINITY;
  return {
    pattern,
    isCache,
    hasTtls,
    isRefilled,
    keys: Math.round(ledger.keys / share),
    mayBeCache:
      earlier.reads + later.reads > 0 &&
      (hasTtls || (pattern.includes(ANY) && (isRefilled || ledger.buildings === 0))),
    newKeysASecond: (1000 * total("newKeys")) / windowMs / share,
    newBytesASecond: (1000 * total("newBytes")) / windowMs / share,
    ttlsMs: longestTtlMs > 0 ? [ledger.shortestTtlMs, longestTtlMs] : undefined,
    nowBytes: (lastingBytes + expiringBytes) / share,
    curve: HORIZON_MS.map((timeMs, step) => {
      const held = isKeptAlive ? expiringBytes : (expiring[step] as number);
      return (lastingBytes + held + (endlessRise * timeMs) / Math.max(durationMs, 1)) / share;
    }),
    levelBytes: endlessRise > 0 ? endless : (lastingBytes + level) / share,
    levelsAfterMs:
      endlessRise > 0
        ? endless
        : isLevel
          ? 0
          : Math.min(HORIZON_MS[lastOff + 1] as number, longestTtlMs || endless),
    doubtBytes: Math.min(errorBytes, level - expiringBytes) / share,
    isSlowing:
      isRefilled &&
      later.newKeys < SLOWING_SHARE * expected &&
      expected - later.newKeys > SLOWING_DEVIATIONS * Math.sqrt(expected + later.newKeys),
    lastingBytes: lastingRise > 0 ? endless : max([...ledger.lastingSeries]) / share,
    mortal: {
      keys: mortalKeys / share,
      keysAMs: deathsAMs,
      bytesAMs: mortalKeys > 0 ? (deathsAMs * Math.max(sum(batches), 0)) / windowMs / mortalKeys : 0,
    },
  };
}

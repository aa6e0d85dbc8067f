import { median, sum } from "simple-statistics";
import { passing } from "../../../reference/tools.ts";
import type { Bins, Deadlines, ExpiringKey } from "../snapshot/deadlines.ts";

/** Keys that come due together. */
export interface Wave {
  readonly atMs: number;
  /** The last deadline. */
  readonly untilMs: number;
  readonly keys: number;
  /** Without their share of the tables. */
  readonly bytes: number;
  /** Those of them that are in the sample. */
  readonly members: readonly ExpiringKey[];
}

const MIN_KEYS_A_BIN = 1000;
/** On a small server fewer keys make a storm, if they are this share of all that expire. */
const [SMALL_SERVER_KEYS, SMALL_SERVER_SHARE] = [100, 0.1];
/** So many keys of a live server's sample have to meet, or chance could have done it. */
export const MIN_KEYS_SEEN = 10;
const RISE = 5;
const BINS_COMPARED = 60;
/** A rise that lasts longer is the new normal, unless it is this steep. */
const [MAX_MS, STEEP_KEYS_A_SECOND] = [60_000, 10_000];
/** The first bins have nothing before them, and are compared with each other. */
const FIRST_BINS = 7;
/** Steady writes with a TTL of seconds look like a storm that has just begun. A snapshot's time is up to a second early. */
const [UNDER_WAY_MS, STEADY_SECONDS] = [1500, 0.5];

interface Run {
  readonly first: number;
  readonly end: number;
  /** The keys that expire in a bin anyway. */
  readonly usual: number;
}

const keysOf = (bins: Bins, first: number, end: number): number[] =>
  Array.from({ length: end - first }, (_, index) => bins.keysIn(first + index));

/** Under steady traffic, each second ahead has no more deadlines than the one before. So a storm is a steep rise. */
function* runsIn(bins: Bins, minKeys: number): Generator<Run> {
  let plateau = { end: 0, level: 0 };
  for (let bin = 0, takenUpTo = 0; bin < bins.length; bin++) {
    if (bins.keysIn(bin) < minKeys || (bin < plateau.end && bins.keysIn(bin) < RISE * plateau.level))
      continue;
    const before = keysOf(bins, Math.max(bin - BINS_COMPARED, 0), Math.max(bin, FIRST_BINS));
    const usual = bin < plateau.end ? plateau.level : median(before);
    const threshold = Math.max(minKeys, RISE * usual);
    let end = bin;
    while (bins.keysIn(end) >= threshold) end++;
    if (end === bin) continue;
    const level =
      (end - bin - 2) * bins.widthMs > MAX_MS ? median(keysOf(bins, bin, end)) : Number.POSITIVE_INFINITY;
    if ((level * 1000) / bins.widthMs < STEEP_KEYS_A_SECOND) {
      plateau = { end, level };
      bin--;
      continue;
    }
    // A batch that took a while to write begins and ends within a bin.
    const isEdge = (edge: number): boolean => bins.keysIn(edge) > 2 * usual + 3 * Math.sqrt(usual);
    const first = bin > takenUpTo && isEdge(bin - 1) ? bin - 1 : bin;
    takenUpTo = isEdge(end) ? end + 1 : end;
    yield { first, end: takenUpTo, usual };
    bin = takenUpTo - 1;
  }
}

/** The shortest stretch that holds `count` of the keys, with all that share its first or last deadline. */
function densest(keys: readonly ExpiringKey[], count: number): readonly ExpiringKey[] {
  const timeAt = (index: number): number => keys[index]?.deadlineMs ?? 0;
  let best = 0;
  for (let first = 1; first + count <= keys.length; first++)
    if (timeAt(first + count - 1) - timeAt(first) < timeAt(best + count - 1) - timeAt(best)) best = first;
  return keys.filter(
    ({ deadlineMs }) => deadlineMs >= timeAt(best) && deadlineMs <= timeAt(best + count - 1),
  );
}

export const countBefore = (keys: readonly ExpiringKey[], timeMs: number): number =>
  passing(keys.length, (index) => (keys[index] as ExpiringKey).deadlineMs < timeMs);

function waveOf(bins: Bins, { first, end, usual }: Run, sample: readonly ExpiringKey[], scale: number): Wave {
  const keys = sum(keysOf(bins, first, end));
  const bytes = sum(Array.from({ length: end - first }, (_, index) => bins.bytesIn(first + index)));
  const within = sample.slice(countBefore(sample, bins.timeOf(first)), countBefore(sample, bins.timeOf(end)));
  // Even where hardly any key expires, a stray one may share the bin.
  const strangers = (usual * (end - first)) / scale;
  const core = Math.max(Math.floor(0.99 * within.length - strangers - 3 * Math.sqrt(strangers)), 1);
  const dense = densest(within, core);
  const isOneMoment = dense[0]?.deadlineMs === dense.at(-1)?.deadlineMs;
  const members = isOneMoment || usual > 0 ? dense : within;
  const bytesOf = (some: readonly ExpiringKey[]): number => sum(some.map((key) => key.bytes));
  // The keys of one moment can be told from the strangers. Those of a longer stretch cannot.
  const others = isOneMoment ? (within.length - members.length) * scale : usual * (end - first);
  const otherBytes = isOneMoment ? (bytesOf(within) - bytesOf(members)) * scale : (bytes * others) / keys;
  return {
    atMs: members[0]?.deadlineMs ?? bins.timeOf(first),
    untilMs: members.at(-1)?.deadlineMs ?? bins.timeOf(first),
    keys: keys - others,
    bytes: bytes - otherBytes,
    members,
  };
}

export function wavesOf(deadlines: Deadlines, sample: readonly ExpiringKey[]): Wave[] {
  const ofSmallServer = Math.max(SMALL_SERVER_KEYS, SMALL_SERVER_SHARE * sample.length * deadlines.scale);
  const minKeys = Math.max(Math.min(MIN_KEYS_A_BIN, ofSmallServer), MIN_KEYS_SEEN * deadlines.weight);
  const isStorm = ({ atMs, untilMs, keys }: Wave): boolean => {
    const seconds = (untilMs - atMs) / 1000;
    const isShortTtl = atMs - deadlines.nowMs < UNDER_WAY_MS && seconds >= STEADY_SECONDS;
    // A wide bin can hold enough keys although no second does.
    return !isShortTtl && keys >= (seconds * minKeys) / RISE;
  };
  return deadlines.series
    .flatMap((bins) => Array.from(runsIn(bins, minKeys), (run) => waveOf(bins, run, sample, deadlines.scale)))
    .filter(isStorm);
}

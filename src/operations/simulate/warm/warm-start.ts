import { availableParallelism, totalmem } from "node:os";
import { getHeapStatistics } from "node:v8";
import type { ProfileName } from "../../../../reference/index.ts";
import { UsageError } from "../../../core/exit.ts";
import { durationText } from "../../../core/units.ts";
import { Census, type Tables, totalOf } from "../../snapshot/census.ts";
import { Patterns } from "../../snapshot/patterns.ts";
import { NOT_RECORDED } from "../../snapshot/snapshot-file.ts";
import { isPipe } from "../../snapshot/source.ts";
import { surveySnapshot } from "../../snapshot/survey-snapshot.ts";
import { evenSample, type KeySample } from "../key-sample.ts";
import { type Backlog, backlogOf } from "./backlog.ts";
import { BULKY_BYTES } from "./ballast.ts";

/** A snapshot that has been read through once. */
export interface WarmStart {
  readonly path: string;
  readonly profile: ProfileName;
  readonly takenMs: number;
  readonly keys: number;
  readonly bytes: number;
  /** What its server used beyond its keys and an empty server, if that is too much to be an error of the model. */
  readonly otherBytes: number;
  readonly backlog: Backlog;
  /** Which record of use its keys have. */
  readonly records: "idle times" | "LFU counters" | undefined;
  readonly tables: ReadonlyMap<number, Tables>;
  readonly patterns: Patterns;
  readonly sample: KeySample;
  /** The names of its bulky collections, as binary strings. */
  readonly bulky: ReadonlySet<string>;
  readonly notes: readonly string[];
}

/** What this process takes for a key, for a collection, and for each byte that Redis gives a collection. */
const [KEY_BYTES, COLLECTION_BYTES, COLLECTION_FACTOR] = [100, 700, 8];
/** A key that would be more than this share of the sample's memory is kept out of it. */
const GIANT_SHARE = 0.005;
const [MAX_GIANTS, LEAST_GIANT_BYTES] = [1000, 16_384];
const [NOTABLE_OTHER_SHARE, NOTABLE_OTHER_BYTES] = [0.05, 4 * 2 ** 20];
/** A capture that begins later than this after the snapshot meets other keys. */
const FRESH_MS = 60_000;

/** Each core holds the keys and a copy of those that are read, and so does the reader. */
function affordableShare(heapBytes: number, otherBytes: number): number {
  const machineBytes = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  const excess = Math.max(
    heapBytes / (getHeapStatistics().heap_size_limit / 2),
    (heapBytes + otherBytes) / (machineBytes / 2 / (availableParallelism() + 1)),
  );
  // Halving keeps the tables as full as the server's.
  return 2 ** -Math.max(Math.ceil(Math.log2(excess)), 0);
}

/** Without a `share`, it takes the largest that fits this machine. */
export async function openWarmStart(
  path: string,
  share: number | undefined,
  seed: number,
): Promise<WarmStart> {
  if (isPipe(path))
    throw new UsageError(
      `${path} is a pipe, but the snapshot is read once for each setting. Save it to a file.`,
    );
  const patterns = new Patterns();
  const bulky = new Set<string>();
  let large: [name: string, bytes: number][] = [];
  let [heapBytes, textBytes] = [0, 0];
  let records: WarmStart["records"];
  const survey = surveySnapshot(
    path,
    (takenMs) => new Census(patterns, takenMs),
    (file, { type, bytes }) => {
      if (type === "string") textBytes += bytes + KEY_BYTES;
      else heapBytes += COLLECTION_BYTES + COLLECTION_FACTOR * bytes;
      if (type !== "string" && bytes >= BULKY_BYTES) bulky.add(file.key.text());
      if (file.idleSeconds !== NOT_RECORDED) records = "idle times";
      if (file.frequency !== NOT_RECORDED) records = "LFU counters";
      if (bytes >= LEAST_GIANT_BYTES && large.push([file.key.text(), bytes]) > 2 * MAX_GIANTS)
        large = large.sort(([, a], [, b]) => b - a).slice(0, MAX_GIANTS);
    },
  );
  const { keys, bytes } = totalOf(survey.groups.map(({ counts }) => counts));
  const chosen = share ?? affordableShare(heapBytes, textBytes);
  const giants = chosen === 1 ? [] : large.filter(([, size]) => size > GIANT_SHARE * chosen * bytes);
  const otherBytes = (survey.usedBytes ?? 0) - bytes - survey.profile.servingBytes;
  return {
    path,
    profile: survey.profile.name as ProfileName,
    takenMs: survey.takenMs,
    keys,
    bytes,
    otherBytes:
      otherBytes > Math.max(NOTABLE_OTHER_BYTES, NOTABLE_OTHER_SHARE * bytes) ? Math.round(otherBytes) : 0,
    backlog: backlogOf(survey),
    records,
    tables: survey.census.tables(),
    patterns,
    sample: {
      ...evenSample(chosen, seed),
      giants: new Set(giants.map(([name]) => name)),
      giantBytes: giants.reduce((sum, [, size]) => sum + size, 0),
    },
    bulky,
    notes: survey.notes,
  };
}

/** How a snapshot and a trace lie to each other in time. */
export interface Meeting {
  /** The time on the snapshot's clock at which the trace begins. */
  readonly originMs: number;
  /** Whether the traced server may have held keys that the snapshot lacks. */
  readonly isStale: boolean;
  readonly notes: readonly string[];
}

/** A trace that does not closely follow the snapshot is played as if it did, or the keys would all have expired. */
export function meetingOf({ takenMs }: WarmStart, traceStartMs: number | undefined): Meeting {
  const gapMs = (traceStartMs ?? takenMs) - takenMs;
  if (gapMs >= 0 && gapMs <= FRESH_MS) return { originMs: takenMs + gapMs, isStale: false, notes: [] };
  const note = `The trace begins ${durationText(Math.abs(gapMs))} ${gapMs < 0 ? "before" : "after"} the snapshot was taken, and is played as if it began just then.`;
  return { originMs: takenMs, isStale: Math.abs(gapMs) > FRESH_MS, notes: [note] };
}

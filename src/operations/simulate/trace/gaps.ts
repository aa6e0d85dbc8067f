import { figure, percent } from "../../../core/index.ts";
import { counted } from "../../../core/text.ts";

/** How much of the traffic a trace leaves in the dark. */
export interface Blindness {
  /** Keys that were used before the trace gave their size, and their reads. They may exist, or not. */
  readonly keys: number;
  readonly reads: number;
  /** Keys that are older than a capture, which shows their size but not their TTL. */
  readonly keysWithoutTtl: number;
  /** Commands on keys that the engine lacks, with their counts. */
  readonly commands: ReadonlyMap<string, number>;
}

/** Something that the simulation had to do without. */
export interface Gap {
  readonly missing: string;
  readonly remedy: string;
  /** Which choices it could change. */
  readonly bearsOn: "all" | "volatile policies" | "none";
}

/** The simulator is accurate to about a point of hit ratio, so a smaller share changes nothing that it can tell. */
export const NEGLIGIBLE_SHARE = 0.01;

const LEAST_KEYS_TO_COMPARE = 20;

const AS_CSV = "give the traffic as CSV (time,op,key,size,ttl)";

/** Whether a snapshot of `snapshotKeys` holds next to none of the keys that a trace looks for: `found` of them, beside `unknown` others. */
export const isForeign = (snapshotKeys: number, found: number, unknown: number): boolean =>
  unknown >= LEAST_KEYS_TO_COMPARE && found <= NEGLIGIBLE_SHARE * Math.min(snapshotKeys, unknown);

export const foreignSnapshot = (found: number, keys: number): Gap => ({
  missing: `The snapshot seems to be of another server: it holds ${figure(found)} of the trace's ${counted(keys, "key")}.`,
  remedy: "Take the snapshot and the trace from one server, one right after the other.",
  bearsOn: "all",
});

export interface Extent {
  readonly keys: number;
  readonly reads: number;
  readonly requests: number;
  /** It starts from a snapshot. */
  readonly isWarm: boolean;
}

export function gapsOf(blind: Blindness, { keys, reads, requests, isWarm }: Extent): Gap[] {
  const gaps: Gap[] = [];
  if (blind.keys > 0) {
    const readShare = blind.reads / Math.max(reads, 1);
    gaps.push({
      missing:
        `The trace does not show whether ${figure(blind.keys)} of its ${counted(keys, "key")} existed, or their size. ` +
        `Their reads are ${percent(readShare)} of all, and find only what the trace itself wrote.`,
      remedy: `Give a --snapshot from just before the trace, or ${AS_CSV} with a size on each get, leaving out keys that never exist.`,
      bearsOn: Math.max(readShare, blind.keys / keys) > NEGLIGIBLE_SHARE ? "all" : "none",
    });
  }
  if (blind.commands.size > 0) {
    const counts = [...blind.commands].sort(([, a], [, b]) => b - a);
    gaps.push({
      missing: `Not modelled: ${counts.map(([name, count]) => `${name} ${figure(count)}`).join(", ")}. ${isWarm ? "Their keys stay as in the snapshot, unused" : "Their keys may be of any size"}.`,
      remedy: `If your release has them and --profile lacks them, name yours. Otherwise ${AS_CSV}, with each key's MEMORY USAGE as its size.`,
      // A snapshot gives their keys' size, so only their use is missing.
      bearsOn:
        isWarm && counts.reduce((sum, [, count]) => sum + count, 0) <= NEGLIGIBLE_SHARE * requests
          ? "none"
          : "all",
    });
  }
  if (blind.keysWithoutTtl > 0) {
    gaps.push({
      missing: `The trace gives no TTL for ${figure(blind.keysWithoutTtl)} of its ${counted(keys, "key")}, so they count as permanent.`,
      remedy: `Leave out the volatile policies, or ${AS_CSV} with a ttl on each get.`,
      bearsOn: blind.keysWithoutTtl / keys > NEGLIGIBLE_SHARE ? "volatile policies" : "none",
    });
  }
  return gaps;
}

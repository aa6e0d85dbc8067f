import type { Ledger } from "../growth/ledger.ts";
import type { KeySample } from "../key-sample.ts";
import type { Script } from "../script.ts";
import type { Conditions, Setting } from "../setting.ts";
import type { Loss } from "./loss-watch.ts";

/** What all the passes over a trace have in common. */
export interface Stage {
  readonly conditions: Conditions;
  readonly script: Script;
  readonly sample: KeySample;
}

/** One playing of a trace. */
export interface Pass extends Stage {
  readonly setting: Setting;
  /** Where the trace does not show whether each refill draws a new TTL, whether it does. */
  readonly drawsTtlsInDoubt?: boolean;
  /** The trace's length, for a pass that keeps ledgers. */
  readonly ledgersOverMs?: number;
  /** For a cache that pays Redis's price for each key, but evicts by exact LRU and frees expired keys at once. */
  readonly isIdeal?: boolean;
  /** For the comparison with a real server: its limit, and how long before the trace it loaded its keys. */
  readonly beside?: { readonly limitBytes: number; readonly loadedBeforeMs: number };
}

/** As Redis's `keyspace_hits` and `keyspace_misses` count them, for the keys in the sample. */
export interface Lookups {
  readonly hits: number;
  readonly misses: number;
}

export interface Outcome extends Lookups {
  readonly requests: number;
  /** The sum of the squares of each key's misses, which gives a sample's error. */
  readonly squaredMisses: number;
  /** The standard deviation of the bytes of the keys that it holds at the end, over all samples, as a share of those bytes. */
  readonly bytesDeviation: number;
  /** Whether `drawsTtlsInDoubt` made a difference to any refill. */
  readonly hasGuessed: boolean;
  /** When memory first ran out, on the trace's clock; Infinity if it never did. */
  readonly filledAtMs: number;
  readonly evictedKeys: number;
  /** Those of the evicted keys that had not expired. */
  readonly evictedLiveKeys: number;
  readonly losses: readonly Loss[];
  readonly ledgers: readonly Ledger[];
  readonly expiredKeys: number;
  readonly refusedWrites: number;
  readonly peakMemory: number;
  readonly deadBytes: number;
  readonly worstExpiryBurst: number;
  /** From a key's deadline to its removal as expired. */
  readonly meanLateMs: number;
  /** The share of the time that the expiry cycle took. */
  readonly cycleShare: number;
}

/** The limit under which the sample's keys have their share of the room. */
export function sampledLimit({
  setting: { maxmemory },
  conditions: { baselineBytes },
  sample,
}: Omit<Pass, "script">): number {
  return (
    maxmemory &&
    baselineBytes + Math.max(Math.round((maxmemory - baselineBytes - sample.giantBytes) * sample.share), 1)
  );
}

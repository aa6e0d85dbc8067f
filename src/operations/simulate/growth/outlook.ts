import { max, sum } from "simple-statistics";
import { PROFILES } from "../../../../reference/index.ts";
import { groupId, type KeyGroup } from "../key-groups.ts";
import type { Stage } from "../replay/pass.ts";
import { HORIZON_MS } from "./horizon.ts";
import { type Ledger, newLedger } from "./ledger.ts";
import { type Trend, trendOf } from "./trend.ts";

/** The least `maxmemory` under which some keys fit for good, with headroom. */
export interface Need {
  /** Infinity where there is a `doubt`. */
  readonly bytes: number;
  readonly doubt?: {
    readonly kind: "endless" | "slowing" | "unsampled" | "brief";
    readonly groups: readonly KeyGroup[];
  };
}

/** What follows a trace, with no limit on memory. All sizes are `used_memory`. */
export interface Outlook {
  /** The largest first. */
  readonly trends: readonly Trend[];
  readonly nowBytes: number;
  /** At each step of the horizon. */
  readonly curve: readonly number[];
  /** Infinity if it never levels off. */
  readonly levelBytes: number;
  readonly levelsAfterMs: number;
  /** To hold every key, and to hold those that have no TTL. */
  readonly needs: { readonly all: Need; readonly lasting: Need };
  /** Whether the keys that follow misses are still taking more memory. */
  readonly isCacheFilling: boolean;
}

export const HEADROOM = 1.25;
/** What is left of the headroom when chance and dead keys have had their share. */
const LEAST_HEADROOM = 1.1;
/** A shorter trace has no halves to compare. */
export const SHORTEST_TELLING_MS = 2000;
const LEVEL_TOLERANCE = 0.05;
const DEFAULT_HZ = 10;
/** Above a tenth, a cycle goes on until fewer are dead. */
const MOST_DEAD_SHARE = 1 / 9;

/** A key that nobody asks for waits half a sweep of the cycle, and a sweep grows with the number of deadlines. */
function deadBytesOf(trends: readonly Trend[], { conditions }: Stage): number {
  const total = (field: keyof Trend["mortal"]): number => sum(trends.map(({ mortal }) => mortal[field]));
  if (total("keysAMs") === 0) return 0;
  const sweepMs = (1000 * total("keys")) / (PROFILES[conditions.profile].cycle.keysPerRound * DEFAULT_HZ);
  return total("bytesAMs") * Math.min(sweepMs / 2, (MOST_DEAD_SHARE * total("keys")) / total("keysAMs"));
}

/** `peakBytes` is the most that the server used during the trace. */
export function outlookOf(
  sampled: readonly Ledger[],
  peakBytes: number,
  durationMs: number,
  stage: Stage,
): Outlook {
  const { conditions, script, sample } = stage;
  const ledgers = new Map(sampled.map((ledger) => [groupId(ledger), ledger]));
  const unsampled: KeyGroup[] = [];
  for (const group of script.unsampled) {
    const ledger = ledgers.get(groupId(group)) ?? newLedger(group);
    ledgers.set(groupId(group), { ...ledger, hasTtls: ledger.hasTtls || group.hasTtls });
    if (group.isWritten && ledger.keys === 0) unsampled.push(group);
  }
  const window = { durationMs, isWarm: script.warm !== undefined, share: sample.share };
  const size = ({ nowBytes, curve }: Trend): number => Math.max(nowBytes, curve.at(-1) as number);
  const trends = Array.from(ledgers.values(), (ledger) => trendOf(ledger, window))
    .filter(
      ({ keys, isCache, pattern }) =>
        keys > 0 || script.unsampled.some((group) => groupId(group) === groupId({ isCache, pattern })),
    )
    .sort((a, b) => size(b) - size(a));

  const fixedBytes = conditions.baselineBytes + conditions.backlogBytes + sample.giantBytes;
  const totalOf = (of: (trend: Trend) => number, some = trends): number => sum(some.map(of));
  const nowBytes = fixedBytes + totalOf((trend) => trend.nowBytes);
  const curve = HORIZON_MS.map((_, step) => fixedBytes + totalOf((trend) => trend.curve[step] as number));
  const endless = trends.filter((trend) => !Number.isFinite(trend.levelBytes));
  const levelBytes = endless.length > 0 ? Number.POSITIVE_INFINITY : (curve.at(-1) as number);
  const notable = trends.filter(
    (trend) => Math.abs(trend.levelBytes - trend.nowBytes) >= (LEVEL_TOLERANCE / 2) * nowBytes,
  );

  // A running server may hold more than one that has just loaded the same keys, such as a table that is being moved.
  const runningBytes = conditions.baselineBytes + (script.warm?.bytes ?? 0);
  const topBytes = Math.max(peakBytes, runningBytes, max(curve));
  const slowing = trends.filter(({ isSlowing }) => isSlowing);
  const guessedBytes = totalOf((trend) => Math.max(trend.levelBytes - trend.nowBytes, 0), slowing);
  const needOf = (bytes: number, doubts: NonNullable<Need["doubt"]>[]): Need => {
    const doubt = [
      { kind: "brief", groups: durationMs < SHORTEST_TELLING_MS ? trends : [] } as const,
      ...doubts,
      { kind: "unsampled", groups: unsampled } as const,
    ].find(({ groups }) => groups.length > 0);
    return doubt ? { bytes: Number.POSITIVE_INFINITY, doubt } : { bytes: Math.ceil(bytes) };
  };
  const doubtBytes = Math.hypot(...trends.map((trend) => trend.doubtBytes));
  const refilled = trends.filter(({ isRefilled }) => isRefilled);
  return {
    trends,
    nowBytes,
    curve,
    levelBytes,
    levelsAfterMs: Math.max(0, ...notable.map((trend) => trend.levelsAfterMs)),
    needs: {
      all: needOf(
        Math.max(HEADROOM * topBytes, LEAST_HEADROOM * (topBytes + doubtBytes + deadBytesOf(trends, stage))),
        [
          { kind: "endless", groups: endless },
          { kind: "slowing", groups: 2 * guessedBytes > topBytes ? slowing : [] },
        ],
      ),
      lasting: needOf(HEADROOM * (fixedBytes + totalOf((trend) => trend.lastingBytes)), [
        { kind: "endless", groups: trends.filter((trend) => !Number.isFinite(trend.lastingBytes)) },
      ]),
    },
    isCacheFilling:
      refilled.some((trend) => !Number.isFinite(trend.levelBytes)) ||
      totalOf((trend) => trend.levelBytes - trend.doubtBytes, refilled) >
        (1 + LEVEL_TOLERANCE) * totalOf((trend) => trend.nowBytes, refilled),
  };
}

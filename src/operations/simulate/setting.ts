import type { PolicyName, ProfileName } from "../../../reference/index.ts";

/** One point of the sweep. */
export interface Setting {
  /** In bytes; 0 is no limit. */
  readonly maxmemory: number;
  readonly policy: PolicyName;
  readonly samples: number;
  /** Each TTL is moved by up to this share of itself, either way. */
  readonly jitter: number;
  /** Left to Redis's defaults unless they are swept. */
  readonly hz?: number;
  readonly effort?: number;
}

/** What all the runs of a sweep have in common. */
export interface Conditions {
  readonly profile: ProfileName;
  /** `used_memory` without any keys. */
  readonly baselineBytes: number;
  /** What a replication backlog takes on top as the writes fill it. */
  readonly backlogBytes: number;
  readonly seed: number;
  /** The wall clock at the first request: LRU ages step with its seconds, LFU decay with its minutes. */
  readonly startMs: number;
}

/** On a whole minute. */
export const START_MS = Date.UTC(2025, 0);
/** While a snapshot is loaded: nothing is evicted, and yet small integers are stored as under any limit. */
export const ROOMY_LIMIT = 2 ** 50;

const UNITS = Object.entries({ gb: 2 ** 30, mb: 2 ** 20, g: 1e9, m: 1e6, kb: 2 ** 10, k: 1e3 });

/** Exactly, as redis.conf takes it. */
export function memoryText(bytes: number): string {
  const exact = UNITS.find(([, size]) => bytes > 0 && bytes % size === 0);
  return exact ? `${bytes / exact[1]}${exact[0]}` : String(bytes);
}

/** One unit for every size in a result. */
export interface MemoryUnit {
  readonly name: string;
  readonly bytes: number;
  text(bytes: number): string;
}

/** The largest unit in which all of these limits are whole. Without any limit it is `mb`. */
export function unitOf(settings: readonly Setting[]): MemoryUnit {
  const isWhole = ([, size]: [string, number]): boolean =>
    settings.every(({ maxmemory }) => maxmemory % size === 0);
  const hasLimit = settings.some(({ maxmemory }) => maxmemory > 0);
  const [name, bytes] = hasLimit ? (UNITS.find(isWhole) ?? ["", 1]) : ["mb", 2 ** 20];
  return {
    name: name || "bytes",
    bytes,
    text(amount) {
      const count = amount / bytes;
      if (count === 0) return "0";
      return count < 0.01
        ? `<0.01${name}`
        : `${count.toFixed(count < 10 ? 2 : count < 100 ? 1 : 0).replace(/\.0+$|(\.\d)0$/, "$1")}${name}`;
    },
  };
}

export const limitOf = ({ maxmemory }: Setting): number => maxmemory || Number.POSITIVE_INFINITY;

export const redisSettings = ({
  maxmemory,
  policy,
  samples,
  hz,
  effort,
}: Setting): Record<string, string | number> => ({
  maxmemory: memoryText(maxmemory),
  "maxmemory-policy": policy,
  "maxmemory-samples": samples,
  ...(hz !== undefined && { hz }),
  ...(effort !== undefined && { "active-expire-effort": effort }),
});

/** The seed and the request's position decide the draw, so every setting and a real server get the same TTLs. */
export function jittered(ttlMs: number, jitter: number, seed: number, position: number): number {
  if (ttlMs === 0 || jitter === 0) return ttlMs;
  let bits = position ^ Math.imul(seed, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);
  bits = Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);
  const draw = (bits ^ (bits >>> 16)) / 2 ** 31;
  return Math.max(1, Math.round(ttlMs * (1 + jitter * draw)));
}

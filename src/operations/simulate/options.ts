import { type PolicyName, PROFILE_NAMES, PROFILES, type ProfileName } from "../../../reference/index.ts";
import { UsageError } from "../../core/exit.ts";
import { figure } from "../../core/index.ts";
import { type Conditions, limitOf, memoryText, type Setting, START_MS } from "./setting.ts";

export interface SweepOptions {
  readonly maxmemory?: readonly number[];
  readonly policy?: readonly PolicyName[];
  readonly samples?: readonly number[];
  readonly jitter?: readonly number[];
  readonly hz?: readonly number[];
  readonly effort?: readonly number[];
  readonly profile: ProfileName;
  readonly baseline?: number;
  readonly seed: number;
}

export const DEFAULT_PROFILE = "7.2";
export const DEFAULT_POLICIES: readonly PolicyName[] = ["allkeys-lru", "allkeys-lfu", "allkeys-random"];
/** Added where `--cache` leaves some keys unnamed. */
export const SPARING_POLICIES: readonly PolicyName[] = ["volatile-lru", "volatile-lfu", "noeviction"];
const MAX_SETTINGS = 1000;
/** Of what the keys take without a limit. The last leaves room for a table to double. */
const SHARES_TRIED = [1 / 8, 1 / 4, 1 / 2, 3 / 4, 1.1];
const NOTABLY_MORE = 1.5;
/** Below this, client buffers decide more than keys do. */
const LEAST_ROOM_BYTES = 64 * 1024;

/** `overheadBytes` is what the trace or the snapshot shows the server to use beyond a new one. A given `baseline` replaces that and the backlog. */
export function conditionsOf(
  { profile, baseline, seed }: Pick<SweepOptions, "profile" | "baseline" | "seed">,
  overheadBytes = 0,
  startMs = START_MS,
  backlogBytes = 0,
): Conditions {
  if (baseline !== undefined) return { profile, seed, startMs, baselineBytes: baseline, backlogBytes: 0 };
  return {
    profile,
    seed,
    startMs,
    baselineBytes: PROFILES[profile].servingBytes + overheadBytes,
    backlogBytes,
  };
}

/** Up to two significant digits, in whole units. */
export function roundedUp(bytes: number, unit = unitFor(bytes)): number {
  const step = 10 ** Math.max(Math.floor(Math.log10(bytes / unit)) - 1, 0) * unit;
  return Math.ceil(bytes / step) * step;
}

const unitFor = (bytes: number): number => (bytes < 10 * 2 ** 20 ? 2 ** 10 : 2 ** 20);

/** Round limits, from one that holds few of the keys to one that holds them all, and then one of `neededBytes`. */
export function sizesUpTo(peakBytes: number, fixedBytes: number, neededBytes = 0): number[] {
  const tried = SHARES_TRIED.map(
    (share) => fixedBytes + Math.max(share * (peakBytes - fixedBytes), LEAST_ROOM_BYTES),
  );
  const last = tried.pop() as number;
  const top = neededBytes > NOTABLY_MORE * last ? [last, neededBytes] : [Math.max(last, neededBytes)];
  const unit = unitFor(Math.max(...top));
  return [...new Set([...tried, ...top].map((bytes) => roundedUp(bytes, unit)))];
}

/** Every combination of the lists. `fixedBytes` is the memory that no eviction frees. */
export function settingsOf(
  options: SweepOptions,
  fixedBytes = conditionsOf(options).baselineBytes,
): Setting[] {
  const {
    policy: policies = DEFAULT_POLICIES,
    maxmemory = [0],
    samples = [5],
    jitter = [0],
    hz,
    effort,
  } = options;
  const foreign = policies.find((policy) => !PROFILES[options.profile].policies.includes(policy));
  if (foreign) {
    const having = PROFILE_NAMES.filter((name) => PROFILES[name].policies.includes(foreign));
    throw new UsageError(
      `the profile ${options.profile} has no policy ${foreign}. Use --profile ${having.join(" or ")}.`,
    );
  }
  const lists = Object.entries<readonly unknown[]>({
    maxmemory,
    policy: policies,
    samples,
    jitter,
    ...(hz && { hz }),
    ...(effort && { effort }),
  });
  const total = lists.reduce((product, [, values]) => product * values.length, 1);
  if (total > MAX_SETTINGS) {
    throw new UsageError(`the lists make ${figure(total)} settings; the limit is ${figure(MAX_SETTINGS)}.`);
  }
  const settings = lists.reduce<object[]>(
    (partial, [name, values]) =>
      partial.flatMap((setting) => values.map((value) => ({ ...setting, [name]: value }))),
    [{}],
  ) as Setting[];
  const hopeless = settings.find((setting) => limitOf(setting) <= fixedBytes);
  if (hopeless) {
    throw new UsageError(
      `maxmemory ${memoryText(hopeless.maxmemory)} leaves no room for keys: it includes the ` +
        `${figure(fixedBytes)} bytes of the empty server (see --baseline).`,
    );
  }
  return settings;
}

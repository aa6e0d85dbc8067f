import type { Clock } from "./base/time/clock.ts";
import { RealClock } from "./base/time/real-clock.ts";
import { VirtualClock } from "./base/time/virtual-clock.ts";
import type { Replacements } from "./cache/cache.ts";
import type { Profile } from "./profiles/profile.ts";
import { PROFILE_NAMES, PROFILES, type ProfileName } from "./profiles/releases.ts";
import type { Disk } from "./server/persistence/disk.ts";

export interface EngineOptions {
  /** The release to model. Default "7.2". */
  readonly profile?: ProfileName | Profile;
  /** Decides the hash order and every random choice. Default 1. */
  readonly seed?: number;
  /** Default "virtual". "real" is the time of the process, and so follows a test's fake timers. */
  readonly clock?: "virtual" | "real" | Clock;
  /** Where the virtual clock starts, in milliseconds since the epoch. Default: the present. */
  readonly startMs?: number;
  /** As for CONFIG SET. */
  readonly settings?: Readonly<Record<string, string | number>>;
  /** Holds the snapshot and the log. An engine loads what an earlier one left there. */
  readonly disk?: Disk;
  /** Starts as a replica whose primary is out of reach, until `follow` gives it one. */
  readonly asReplica?: boolean;
  /** Longer strings take memory as usual, but are not kept and read as empty. Default: all are kept. */
  readonly longestKeptString?: number;
  /** Inner parts to use in place of the usual ones. They may change between releases. */
  readonly replacements?: Replacements;
}

export const ENGINE_OPTIONS = Object.keys({
  profile: true,
  seed: true,
  clock: true,
  startMs: true,
  settings: true,
  disk: true,
  asReplica: true,
  longestKeptString: true,
  replacements: true,
} satisfies Record<keyof EngineOptions, true>);

/** A misspelt option would otherwise let a test pass without the condition that it is about. */
export function refuseUnknownOptions(of: string, options: unknown, known: readonly string[]): void {
  if (typeof options !== "object" || options === null)
    throw new TypeError(`${of} takes an object of options. Known: ${known.join(", ")}`);
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const hint = known.includes("settings")
    ? ". Redis's own settings, such as maxmemory, go in `settings`"
    : "";
  throw new RangeError(`Unknown option "${unknown}" of ${of}. Known: ${known.join(", ")}${hint}`);
}

export function chooseProfile(profile: ProfileName | Profile): Profile {
  if (typeof profile === "object") return profile;
  if (PROFILE_NAMES.includes(profile)) return PROFILES[profile];
  throw new RangeError(`Unknown profile "${profile}". Known: ${PROFILE_NAMES.join(", ")}`);
}

export function chooseClock({ clock = "virtual", startMs }: EngineOptions): Clock {
  if (startMs !== undefined && !(clock === "virtual" && startMs >= 0 && startMs <= Number.MAX_SAFE_INTEGER)) {
    throw new RangeError("startMs has to be a time since the epoch, and needs the virtual clock");
  }
  if (clock === "virtual") return new VirtualClock(startMs);
  if (clock === "real") return new RealClock();
  if (typeof clock === "object" && clock !== null) return clock;
  throw new RangeError(`Unknown clock "${clock}". Known: virtual, real`);
}

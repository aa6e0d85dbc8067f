/** Everything in which the modelled versions of Redis differ. No other file asks for a version. */

export const PROFILE_NAMES = ["6.2", "7.0", "7.2", "7.4"] as const;
export type ProfileName = (typeof PROFILE_NAMES)[number];

/** The periodic cycle at `active-expire-effort` 1, and what each further step of effort adds. */
export interface CycleProfile {
  readonly keysPerRound: number;
  readonly keysPerRoundPerEffort: number;
  readonly toleratedStalePercent: number;
  readonly slowBudgetPercent: number;
  readonly slowBudgetPercentPerEffort: number;
  readonly fastBudgetUs: number;
  readonly fastBudgetUsPerEffort: number;
  readonly bucketsPerWantedKey: number;
  readonly roundsPerClockCheck: number;
  /** A deadline table that is emptier than this waits until it has shrunk. */
  readonly minFillPercent: number;
  readonly cursorOrder: "ascending" | "reversed-bits";
  readonly leavesDatabaseOnWrap: boolean;
}

export interface EvictionProfile {
  readonly poolSize: number;
  readonly maxSamples: number;
  readonly victimsPerClockCheck: number;
}

export interface TableProfile {
  readonly shrinkBelowFill: number;
  readonly shrinksOnDelete: boolean;
}

/** What work costs on the virtual clock, where the time budgets would otherwise never run out. */
export interface CostProfile {
  readonly visitKeyUs: number;
  readonly expireKeyUs: number;
  readonly evictKeyUs: number;
  readonly rehashBucketUs: number;
}

export interface Profile {
  readonly name: ProfileName;
  /** The release that INFO and HELLO report. */
  readonly version: string;
  /** Lower case; a subcommand is written `client|setinfo`. */
  readonly absentCommands: readonly string[];
  readonly absentSettings: readonly string[];
  readonly absentInfoFields: readonly string[];
  readonly emptyServerBytes: number;
  readonly cycle: CycleProfile;
  readonly eviction: EvictionProfile;
  readonly tables: TableProfile;
  readonly costs: CostProfile;
  /** Subcommands have arities, error texts and statistics of their own. */
  readonly firstClassSubcommands: boolean;
  /** CONFIG GET and SET take several settings, and SET's errors name the setting in a new way. */
  readonly variadicConfig: boolean;
  /** Error texts put the command's name in straight quotes. */
  readonly quotesCommandNames: boolean;
  /** NX, XX, GT and LT on the EXPIRE commands. */
  readonly expireConditions: boolean;
  readonly setAllowsNxWithGet: boolean;
  readonly maxRequestArguments: number;
}

const redis74: Profile = {
  name: "7.4",
  version: "7.4.7",
  absentCommands: [],
  absentSettings: [],
  absentInfoFields: [],
  emptyServerBytes: 950_000,
  cycle: {
    keysPerRound: 20,
    keysPerRoundPerEffort: 5,
    toleratedStalePercent: 10,
    slowBudgetPercent: 25,
    slowBudgetPercentPerEffort: 2,
    fastBudgetUs: 1000,
    fastBudgetUsPerEffort: 250,
    bucketsPerWantedKey: 20,
    roundsPerClockCheck: 16,
    minFillPercent: 1,
    cursorOrder: "reversed-bits",
    leavesDatabaseOnWrap: true,
  },
  eviction: { poolSize: 16, maxSamples: 64, victimsPerClockCheck: 16 },
  tables: { shrinkBelowFill: 1 / 8, shrinksOnDelete: true },
  costs: { visitKeyUs: 0.05, expireKeyUs: 1, evictKeyUs: 1.5, rehashBucketUs: 0.1 },
  firstClassSubcommands: true,
  variadicConfig: true,
  quotesCommandNames: true,
  expireConditions: true,
  setAllowsNxWithGet: true,
  maxRequestArguments: 2 ** 31 - 1,
};

const redis72: Profile = {
  ...redis74,
  name: "7.2",
  version: "7.2.11",
  absentInfoFields: ["expired_subkeys"],
  emptyServerBytes: 900_000,
  cycle: { ...redis74.cycle, leavesDatabaseOnWrap: false },
  eviction: { ...redis74.eviction, maxSamples: 2 ** 31 - 1 },
  tables: { shrinkBelowFill: 1 / 10, shrinksOnDelete: false },
};

const redis70: Profile = {
  ...redis72,
  name: "7.0",
  version: "7.0.12",
  absentCommands: [...redis72.absentCommands, "client|setinfo", "client|no-touch"],
  cycle: { ...redis72.cycle, cursorOrder: "ascending" },
};

const redis62: Profile = {
  ...redis70,
  name: "6.2",
  version: "6.2.6",
  absentCommands: [
    ...redis70.absentCommands,
    ...["expiretime", "pexpiretime", "function", "client|no-evict", "command|docs", "command|list"],
  ],
  absentSettings: ["latency-tracking", "enable-debug-command"],
  absentInfoFields: [
    ...redis70.absentInfoFields,
    ...["evicted_clients", "total_eviction_exceeded_time", "current_eviction_exceeded_time"],
  ],
  emptyServerBytes: 850_000,
  firstClassSubcommands: false,
  variadicConfig: false,
  quotesCommandNames: false,
  expireConditions: false,
  setAllowsNxWithGet: false,
  maxRequestArguments: 1024 * 1024,
};

export const PROFILES: Readonly<Record<ProfileName, Profile>> = {
  "6.2": redis62,
  "7.0": redis70,
  "7.2": redis72,
  "7.4": redis74,
};

/** The newest profile that is no newer than `version` (such as "7.2.11"), or else the oldest. */
export function nearestProfile(version: string): ProfileName {
  const reached = (name: string): boolean => version.localeCompare(name, "en", { numeric: true }) >= 0;
  return PROFILE_NAMES.findLast(reached) ?? PROFILE_NAMES[0];
}

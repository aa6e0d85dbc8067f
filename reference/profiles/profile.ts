import type { DoubleFormat } from "../base/numbers.ts";
import type { PolicyName } from "./policies.ts";
import type { ScriptWording } from "./script-wording.ts";

/** Everything in which the modelled servers differ. The rest of the engine asks a profile, and compares no versions. */

/** The periodic cycle at `active-expire-effort` 1, and what each further step of effort adds. */
export interface CycleProfile {
  readonly keysPerRound: number;
  readonly keysPerRoundPerEffort: number;
  readonly toleratedStalePercent: number;
  readonly slowBudgetPercent: number;
  readonly slowBudgetPercentPerEffort: number;
  readonly fastBudgetUs: number;
  readonly fastBudgetUsPerEffort: number;
  /** A round ends after this many steps of the cursor for each key that it wants. */
  readonly stepsPerWantedKey: number;
  readonly roundsPerClockCheck: number;
  readonly leavesDatabaseOnWrap: boolean;
}

export interface EvictionProfile {
  readonly poolSize: number;
  /** LATENCY's name for the deletion of one victim. */
  readonly deletionEvent: string;
  readonly maxSamples: number;
  readonly victimsPerClockCheck: number;
  /** The record of use starts when a key is added, not when its value is made: RENAME and MOVE reset it. */
  readonly keyStartsRecordOfUse: boolean;
  /** Looking at an LFU counter, as OBJECT FREQ and sampling do, makes its decay permanent. */
  readonly storesDecay: boolean;
}

export interface StringProfile {
  /** Which of GETDEL and a RESTORE with a deadline that is over reaches the log as UNLINK, under lazy freeing. */
  readonly deletesLazily: "in GETDEL" | "in RESTORE";
  /** From this length on, a value that a client sends loses its spare room if that is over a tenth of it. */
  readonly trimsFromLength: number;
  /** MEMORY USAGE gives a short string's allocation, not just the bytes that it needs. */
  readonly usageIsRounded: boolean;
  /** The same for a string of under 32 bytes in a block of its own. */
  readonly tinyUsageIsRounded: boolean;
  /** The conditions on the old value that SET takes. */
  readonly comparisons: readonly string[];
  /**
   * What SET does with a deadline that is over. "expires" holds for EXPIRE and GETEX too, which otherwise
   * delete the key without counting it.
   */
  readonly pastDeadline: "is stored" | "counts as expired" | "expires";
  readonly msetexAnnouncesDeadlineFirst: boolean;
  /** The most spare room that a growing sparse HyperLogLog takes, where it does not grow as other strings do. */
  readonly sparseGrowthBytes?: number;
  /** It then also uses what the allocator adds to that room. */
  readonly sparseGrowthUsesSlack?: boolean;
}

export interface GeoProfile {
  readonly unitsIgnoreCase: boolean;
  /** The error for a search that is to store its members and also to describe them. */
  storeWithDetails(storer: string): string;
  /** Whether cells are large enough is judged along the centre's meridian and parallel, and not by the area's bounds. */
  readonly sizesCellsByDistance: boolean;
  unknownMember(member: string): string;
  /** Otherwise coordinates have 17 decimals. */
  readonly printsShortest: boolean;
  readonly hasPolygons: boolean;
}

/** Deadlines on the fields of a hash. */
export interface FieldProfile {
  /** Where options may stand, and with that the errors. */
  readonly grammar: "fixed order" | "any order" | "options first";
  readonly latestDeadlineMs: number;
  /** No command sees an expired field, and only overwriting it deletes it. Otherwise reads delete it, and writes may revive it. */
  readonly hidesExpired: boolean;
  /** Otherwise the first deadline turns a small hash into a table. */
  readonly packsDeadlines: boolean;
  /** HTTL does, unlike TTL. */
  readonly roundsUp: boolean;
  /** What a deadline that is over announces: in HSETEX, after `hset`, and in the other commands. */
  readonly pastDeadlineEvents: { readonly set: readonly string[]; readonly other: string };
  /** A field that is past its deadline by now is missing for the log's commands, and for a primary's HPERSIST. */
  readonly replaysByTheClock: boolean;
  /** The log and replicas get every field that HEXPIRE names, and no HDEL for an expired field that is overwritten. */
  readonly passesOnAsNamed: boolean;
  /** How a sum reaches them with its field's deadline. With `PXAT` an integer does too. */
  readonly passesOnSums: "HPEXPIREAT" | "KEEPTTL" | "PXAT";
  /** Otherwise COPY leaves expired fields out, and may so make a hash with no field. */
  readonly copiesExpired: boolean;
  /** In all databases together. */
  readonly sweptPerSecond: number;
  /** A long sweep multiplies that by the number of such stretches that it has freed without a break, up to a limit. */
  readonly stretchFields: number;
  readonly mostSpeedUp: number;
}

export const sweepSpeedUp = ({ stretchFields, mostSpeedUp }: FieldProfile, sweptInARow: number): number =>
  Math.max(1, Math.min(Math.floor(sweptInARow / stretchFields), mostSpeedUp));

export interface TableProfile {
  /** Chains of entries, chains whose last key needs no entry, or buckets of seven keys. */
  readonly kind: "chained" | "lean chains" | "wide buckets";
  /** The periodic cycle's way through the buckets. */
  readonly sweepOrder: "ascending" | "reversed-bits";
  /** A sample that ends inside a bucket draws from all of its entries, not only the newest. */
  readonly samplesWholeBuckets: boolean;
  readonly shrinkBelowFill: number;
  readonly shrinksOnDelete: boolean;
  /** A table stays as it is while its smaller array would not fit under maxmemory. */
  readonly shrinkNeedsRoom: boolean;
}

/** What work costs on the virtual clock, where the time budgets would otherwise never run out. */
export interface CostProfile {
  readonly visitKeyUs: number;
  readonly expireKeyUs: number;
  /** The same in a large keyspace, and telling one listener of it. `pnpm bench forecast` checks both. */
  readonly expireKeyAtScaleUs: number;
  readonly expiryEventUs: number;
  readonly evictKeyUs: number;
  /** For each allocation of a large value. */
  readonly freeAllocationUs: number;
  readonly rehashBucketUs: number;
  /** Only where time moves on inside a script. */
  readonly scriptCallUs: number;
}

export interface CollectionProfile {
  /** What OBJECT ENCODING calls a small hash or sorted set. */
  readonly packName: "ziplist" | "listpack";
  /** Small lists and sets are packed too, and a large set's table has shorter entries. */
  readonly packsListsAndSets: boolean;
  /** Whole scores, that is; -0 loses its sign. */
  readonly packsScoresAsIntegers: boolean;
  /** HINCRBY and HINCRBYFLOAT unpack a hash for a long field, as HSET does. */
  readonly incrementsCheckLength: boolean;
  readonly tableHeaderBytes: number;
  /** A skiplist's node, without its levels and any embedded member. */
  readonly nodeHeadBytes: number;
  /** The types that search twice for a new member, and so move a growing table on twice as fast. */
  readonly looksUpBeforeInsert: readonly string[];
}

/** Which arguments the data commands take, and when they check them. */
export interface OptionProfile {
  /** SET answers its GET before it tests NX or XX. */
  readonly setAllowsNxWithGet: boolean;
  /** Otherwise EXPIRE notices an overflow only if it changes the sign. */
  readonly checksExpireOverflow: boolean;
  /** Otherwise DECRBY's negation wraps. */
  readonly checksDecrementOverflow: boolean;
  /** BYTE and BIT on BITCOUNT and BITPOS. */
  readonly bitRanges: boolean;
  /** BITCOUNT and BITPOS refuse a bad range even for a missing key. */
  readonly parsesBitRangeFirst: boolean;
  /** Otherwise HINCRBYFLOAT by infinity fails only after it has created an empty hash. */
  readonly checksInfiniteIncrementFirst: boolean;
  /** A pop with a count looks its key up even if the count is 0, and refuses a negative one. */
  readonly strictListPopCounts: boolean;
  readonly strictSortedPopCounts: boolean;
  readonly scanNoValues: boolean;
  /** In a skiplist, a negative offset of LIMIT counts from the far end of the range. Otherwise it gives nothing. */
  readonly offsetsFromEnd: boolean;
  /** Otherwise an empty cursor is 0, and a negative one wraps round. */
  readonly strictCursors: boolean;
  /** LSET keeps only the low 32 bits of its index. */
  readonly lsetTruncatesIndex: boolean;
  /** BITCOUNT reads its range as BITPOS does, and so takes a start without an end. */
  readonly bitcountLikeBitpos: boolean;
  /** No other condition may follow IFEQ, not even a second IFEQ. */
  readonly comparisonStandsAlone: boolean;
  /** GETEX refuses a bad time before it looks at the key. */
  readonly getexChecksTimeFirst: boolean;
}

export interface ReplyProfile {
  readonly doubles: DoubleFormat;
  /** For a key without a value in MSET and MSETNX, if not the usual error for their arity. */
  readonly unpairedMset?: string;
  /** Otherwise a timeout beyond 64 bits wraps round, and is refused as negative. */
  readonly namesTimeoutOverflow: boolean;
  /** How the error for LPOS with RANK 0 ends. */
  readonly zeroRankEnding: string;
  /** As the error for any other command names them. */
  readonly subscriberCommands: string;
  /** The error for a command on keys from a client that has sent MONITOR. */
  readonly monitorUsesKeys: string;
  /** The error for an unknown command speaks of its arguments even if there are none. */
  readonly listsAbsentArguments: boolean;
  /** MSETEX's errors. */
  readonly badKeyCount: string;
  readonly tooFewPairs: string;
}

/** What shows only in counters, notifications and WATCH. */
export interface LookupProfile {
  /** COPY and the STORE commands count their sources as hits and misses. */
  readonly readsSourcesOfStores: boolean;
  /** What SCAN with TYPE does to each key that it meets. "filters first" passes over an expired key of another type. */
  readonly scanOfType: "announces misses" | "counts misses" | "expires" | "filters first";
  /** SETBIT or BITFIELD that changes nothing is not a write. */
  readonly skipsUnchangedBit: boolean;
  /** A write on a writable replica deletes an expired key first. Otherwise it edits the old value. */
  readonly replicaExpiresForWrites: boolean;
  /** The key counts as a hit in SET with IFEQ, or as a hit or miss in HGETEX. */
  readonly comparisonsRead: boolean;
  readonly hgetexReads: boolean;
  /** An LTRIM that removes nothing breaks a WATCH, and invalidates a cached key. */
  readonly idleTrimModifies: boolean;
  /** RANDOMKEY's patience while writes are paused. Where it is large, the real server has no limit and can hang. */
  readonly drawsWhilePaused: number;
}

export interface TransactionProfile {
  /** Watching a key that has expired already is like watching a missing one. */
  readonly forgivesExpiredWatch: boolean;
  /** Out of memory, MULTI refuses to queue even the commands that would be allowed alone. */
  readonly queueNeedsMemory: boolean;
  readonly refusedCommands: readonly string[];
  readonly namesRefusedCommand: boolean;
  /** In a transaction or a script, every command reads the same time. Otherwise only the test for expiry does. */
  readonly freezesTime: boolean;
}

export interface StreamProfile {
  /** A stream counts its entries and a group its lag. With that came `ms-*`, and claims that drop deleted entries. */
  readonly countsEntries: boolean;
  /** A consumer is seen, and created, by any attempt to read or claim, and is active only when one succeeds. */
  readonly tracksActivity: boolean;
  /** What happens to a group's blocked reader when the stream is deleted, expires or is evicted. */
  readonly onLoss: "sleeps on" | "is unblocked" | "runs again";
  /** A group whose last entry has been trimmed away knows that all the rest lies ahead. */
  readonly lagSeesTrimming: boolean;
  /** It also corrects its count of entries read, when it reads on. */
  readonly countSeesTrimming: boolean;
  /** A deletion makes the lag unknown even after trimming has passed it. */
  readonly countsTrimmedGaps: boolean;
  readonly capsEntriesRead: boolean;
  /** What XREAD's `+` stands for. The entry with the last id may have been deleted. */
  readonly plusReads: "nothing" | "last id" | "last entry";
  /** KEEPREF, DELREF and ACKED, and XINFO's fields of the same releases. */
  readonly hasStrategies: boolean;
  /** The error for more keys than ids. */
  unbalanced(command: string): string;
}

/** The format of DUMP and of snapshots. */
export interface RdbProfile {
  readonly version: number;
  /** Which of the layouts of a stream it writes, from 1 to 5. */
  readonly streamLayout: number;
  /** Otherwise RESTORE's lifetime starts anew on a replica, and each time the log is replayed. */
  readonly propagatesDeadline: boolean;
}

export interface ScriptProfile {
  readonly wording: ScriptWording;
  readonly badLogLevel: string;
  /** A first line of `#!lua`. */
  readonly readsFlags: boolean;
  /** A failed call raises a table with the error's code, not a text. With that came the rest of 7.0's Lua interface. */
  readonly raisesTables: boolean;
  readonly reseedsEachRun: boolean;
  readonly absentGlobals: readonly string[];
  /** Those that block. Later releases run them without waiting. */
  readonly refusedCommands: readonly string[];
  readonly refusesBlockOption: boolean;
  /** A write that is both forbidden and short of memory gets the error for memory. */
  readonly checksMemoryFirst: boolean;
  /** A read in a script has the caller track all of KEYS, and not the key that was read. */
  readonly tracksDeclaredKeys: boolean;
  /** How many of the scripts that came by EVAL stay in the cache. */
  readonly keptFromEval: number;
}

export interface Profile {
  /** Its key in `PROFILES`. */
  readonly name: string;
  readonly product: "redis" | "valkey";
  /** The release that INFO and HELLO report. */
  readonly version: string;
  /** Lower case; a subcommand is written `client|setinfo`. */
  readonly absentCommands: readonly string[];
  /** MONITOR leaves these out, beside the administrative ones. */
  readonly unmonitoredCommands: readonly string[];
  /** For commands that gained their optional arguments later. */
  readonly arities: Readonly<Record<string, number>>;
  /** For commands that 7.4 treats the other way when memory is full. */
  readonly refusedWhenFull: Readonly<Record<string, boolean>>;
  readonly absentSettings: readonly string[];
  readonly absentInfoFields: readonly string[];
  /** Of CLIENT INFO and CLIENT LIST. */
  readonly absentClientFields: readonly string[];
  /** INFO's fields that have another name than in Redis, and those that come before its first. */
  readonly infoNames: Readonly<Record<string, string>>;
  readonly addedInfo: Readonly<Record<string, string>>;
  /** The settings whose defaults are not those of Redis 6.2, as for CONFIG SET. */
  readonly defaults: Readonly<Record<string, string>>;
  readonly policies: readonly PolicyName[];
  /** The classes that `notify-keyspace-events` takes, in the order of its error. */
  readonly eventLetters: string;
  /** `used_memory` before the first client. */
  readonly emptyServerBytes: number;
  /**
   * The same for conda-forge's Linux build while it serves one client. From 7.0 that includes a latency histogram
   * for each of the half-dozen commands that any cache sees.
   */
  readonly servingBytes: number;
  /** What each further connection takes while it is in use. The newer servers share their input buffers. */
  readonly clientBytes: number;
  /** How a key, its deadline and its value are laid out. */
  readonly memoryModel: "separate objects" | "names in entries" | "redis objects" | "valkey objects";
  readonly cycle: CycleProfile;
  readonly eviction: EvictionProfile;
  readonly strings: StringProfile;
  readonly fields: FieldProfile;
  readonly geo: GeoProfile;
  readonly tables: TableProfile;
  readonly costs: CostProfile;
  readonly collections: CollectionProfile;
  readonly options: OptionProfile;
  readonly replies: ReplyProfile;
  readonly lookups: LookupProfile;
  readonly transactions: TransactionProfile;
  readonly scripts: ScriptProfile;
  readonly streams: StreamProfile;
  readonly rdb: RdbProfile;
  /** Subcommands have arities, error texts and statistics of their own. */
  readonly firstClassSubcommands: boolean;
  /** CONFIG GET and SET take several settings, and SET's errors name the setting in a new way. */
  readonly variadicConfig: boolean;
  /** Error texts put the command's name in straight quotes. */
  readonly quotesCommandNames: boolean;
  /** A flush that has to be over before its reply is still left to the background thread, if the client can wait. */
  readonly flushesInBackground: boolean;
  /** A writable replica's cycle misses the keys that came with their deadline, through RENAME, MOVE, COPY or RESTORE. */
  readonly replicaMissesCarriedDeadlines: boolean;
  readonly maxRequestArguments: number;
}

type Changes = {
  readonly [Part in keyof Profile]?: Profile[Part] extends string | number | boolean | readonly unknown[]
    ? Profile[Part]
    : Partial<Profile[Part]>;
};

/** A release as what has changed since an earlier one. */
export function changed(earlier: Profile, changes: Changes): Profile {
  const parts = Object.entries(changes).map(([name, change]) => {
    const isGroup = typeof change === "object" && !Array.isArray(change);
    return [name, isGroup ? { ...(earlier[name as keyof Profile] as object), ...change } : change];
  });
  return { ...earlier, ...Object.fromEntries(parts) };
}

/** A list of what is absent, once these have arrived. */
export const without = (absent: readonly string[], arrived: string): string[] =>
  absent.filter((name) => !arrived.split(/\s+/).includes(name));

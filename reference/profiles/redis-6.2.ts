import { changed, type Profile } from "./profile.ts";
import { REDIS_6_WORDING } from "./script-wording.ts";

const words = (text: string): string[] => text.split(/\s+/);

/** The oldest release, and so the only one that says everything. */
export const redis62: Profile = {
  name: "6.2",
  product: "redis",
  version: "6.2.6",
  absentCommands:
    words(`lcs lmpop blmpop zmpop bzmpop sintercard zintercard sort_ro expiretime pexpiretime function
    ssubscribe sunsubscribe spublish pubsub|shardchannels pubsub|shardnumsub
    client|no-evict command|list latency|histogram client|setinfo client|no-touch
    hexpire hpexpire hexpireat hpexpireat hpersist httl hpttl hexpiretime hpexpiretime
    hgetex hsetex hgetdel msetex increx delex digest delifeq
    eval_ro evalsha_ro fcall fcall_ro script|show xdelex xackdel`),
  unmonitoredCommands: ["client", "quit"],
  arities: { xsetid: 3, zrank: 3, zrevrank: 3, expire: 3, pexpire: 3, expireat: 3, pexpireat: 3 },
  refusedWhenFull: { "xgroup|setid": true, "xgroup|destroy": true, "xgroup|delconsumer": true },
  absentSettings: words(`hash-max-listpack-entries hash-max-listpack-value list-max-listpack-size
    zset-max-listpack-entries zset-max-listpack-value busy-reply-threshold latency-tracking enable-debug-command
    set-max-listpack-entries set-max-listpack-value`),
  absentInfoFields: words(`evicted_clients total_eviction_exceeded_time current_eviction_exceeded_time
    pubsubshard_channels
    number_of_functions number_of_libraries rdb_last_load_keys_expired rdb_last_load_keys_loaded expired_subkeys subexpiry
    expired_keys_active expired_subkeys_active evicted_scripts`),
  infoNames: {},
  addedInfo: {},
  defaults: {},
  policies: [
    "volatile-lru",
    "volatile-lfu",
    "volatile-random",
    "volatile-ttl",
    "allkeys-lru",
    "allkeys-lfu",
    "allkeys-random",
    "noeviction",
  ],
  eventLetters: "Ag$lshzxeKEtmd",
  emptyServerBytes: 850_000,
  memoryModel: "separate objects",
  cycle: {
    keysPerRound: 20,
    keysPerRoundPerEffort: 5,
    toleratedStalePercent: 10,
    slowBudgetPercent: 25,
    slowBudgetPercentPerEffort: 2,
    fastBudgetUs: 1000,
    fastBudgetUsPerEffort: 250,
    stepsPerWantedKey: 20,
    roundsPerClockCheck: 16,
    leavesDatabaseOnWrap: false,
  },
  eviction: {
    poolSize: 16,
    deletionEvent: "eviction-del",
    maxSamples: 2 ** 31 - 1,
    victimsPerClockCheck: 16,
    keyStartsRecordOfUse: false,
    storesDecay: false,
  },
  strings: {
    deletesLazily: "in GETDEL",
    trimsFromLength: 0,
    usageIsRounded: false,
    tinyUsageIsRounded: true,
    comparisons: [],
    pastDeadline: "is stored",
    msetexAnnouncesDeadlineFirst: false,
  },
  fields: {
    grammar: "fixed order",
    latestDeadlineMs: 2 ** 46 - 1,
    hidesExpired: false,
    packsDeadlines: true,
    roundsUp: true,
    pastDeadlineEvents: { set: ["hdel"], other: "hdel" },
    replaysByTheClock: true,
    passesOnAsNamed: false,
    passesOnSums: "HPEXPIREAT",
    copiesExpired: true,
    sweptPerSecond: 160_000,
    stretchFields: 1_000_000,
    mostSpeedUp: 32,
  },
  geo: {
    unitsIgnoreCase: false,
    storeWithDetails: () =>
      "ERR STORE option in GEORADIUS is not compatible with WITHDIST, WITHHASH and WITHCOORDS options",
    sizesCellsByDistance: true,
    unknownMember: () => "ERR could not decode requested zset member",
    printsShortest: false,
    hasPolygons: false,
  },
  tables: {
    kind: "chained",
    sweepOrder: "ascending",
    samplesWholeBuckets: false,
    shrinkBelowFill: 1 / 10,
    shrinksOnDelete: false,
    shrinkNeedsRoom: false,
  },
  costs: {
    visitKeyUs: 0.05,
    expireKeyUs: 1,
    evictKeyUs: 1.5,
    freeAllocationUs: 0.04,
    rehashBucketUs: 0.1,
    scriptCallUs: 0.5,
  },
  collections: {
    packName: "ziplist",
    packsListsAndSets: false,
    packsScoresAsIntegers: false,
    incrementsCheckLength: false,
    tableHeaderBytes: 96,
    nodeHeadBytes: 24,
    looksUpBeforeInsert: ["hash", "zset"],
  },
  options: {
    setAllowsNxWithGet: false,
    checksExpireOverflow: false,
    checksDecrementOverflow: false,
    bitRanges: false,
    parsesBitRangeFirst: false,
    checksInfiniteIncrementFirst: false,
    strictListPopCounts: false,
    strictSortedPopCounts: false,
    scanNoValues: false,
    offsetsFromEnd: false,
    strictCursors: false,
    lsetTruncatesIndex: false,
    bitcountLikeBitpos: false,
    comparisonStandsAlone: false,
    getexChecksTimeFirst: false,
  },
  replies: {
    doubles: "17 digits",
    unpairedMset: "ERR wrong number of arguments for MSET",
    namesTimeoutOverflow: false,
    zeroRankEnding: ", ...",
    monitorUsesKeys: "ERR Replica can't interract with the keyspace",
    listsAbsentArguments: true,
    subscriberCommands: "(P)SUBSCRIBE / (P)UNSUBSCRIBE / PING / QUIT / RESET",
    badKeyCount: "ERR invalid numkeys value",
    tooFewPairs: "ERR wrong number of key-value pairs",
  },
  lookups: {
    readsSourcesOfStores: false,
    scanOfType: "announces misses",
    skipsUnchangedBit: false,
    replicaExpiresForWrites: false,
    comparisonsRead: false,
    hgetexReads: false,
    idleTrimModifies: true,
    drawsWhilePaused: 100_000,
  },
  transactions: {
    forgivesExpiredWatch: false,
    queueNeedsMemory: true,
    refusedCommands: [],
    namesRefusedCommand: false,
    freezesTime: false,
  },
  scripts: {
    wording: REDIS_6_WORDING,
    badLogLevel: "Invalid debug level.",
    readsFlags: false,
    raisesTables: false,
    reseedsEachRun: true,
    absentGlobals: ["os"],
    refusedCommands: words("blpop brpop blmove brpoplpush bzpopmin bzpopmax wait"),
    refusesBlockOption: true,
    tracksDeclaredKeys: true,
    checksMemoryFirst: false,
    keptFromEval: Infinity,
  },
  streams: {
    countsEntries: false,
    tracksActivity: false,
    onLoss: "sleeps on",
    lagSeesTrimming: false,
    countSeesTrimming: false,
    countsTrimmedGaps: false,
    capsEntriesRead: false,
    plusReads: "nothing",
    hasStrategies: false,
    unbalanced: () =>
      "ERR Unbalanced XREAD list of streams: for each stream key an ID or '$' must be specified.",
  },
  rdb: { version: 9, streamLayout: 1, propagatesDeadline: false },
  firstClassSubcommands: false,
  variadicConfig: false,
  quotesCommandNames: false,
  flushesInBackground: false,
  replicaMissesCarriedDeadlines: false,
  maxRequestArguments: 1024 * 1024,
};

export const redis627 = changed(redis62, {
  version: "6.2.7",
  options: { checksExpireOverflow: true, strictListPopCounts: true },
});

export const redis6212 = changed(redis627, {
  version: "6.2.12",
  options: { checksInfiniteIncrementFirst: true },
});

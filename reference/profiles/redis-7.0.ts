import { changed, without } from "./profile.ts";
import { redis6212 } from "./redis-6.2.ts";
import { REDIS_7_WORDING } from "./script-wording.ts";

export const redis70 = changed(redis6212, {
  name: "7.0",
  version: "7.0.12",
  absentCommands: without(
    redis6212.absentCommands,
    `lcs lmpop blmpop zmpop bzmpop sintercard zintercard sort_ro expiretime pexpiretime function
    ssubscribe sunsubscribe spublish pubsub|shardchannels pubsub|shardnumsub
    client|no-evict command|list latency|histogram eval_ro evalsha_ro fcall fcall_ro`,
  ),
  unmonitoredCommands: [],
  arities: { xsetid: -3, expire: -3, pexpire: -3, expireat: -3, pexpireat: -3 },
  refusedWhenFull: { "xgroup|setid": false, "xgroup|destroy": false, "xgroup|delconsumer": false },
  absentSettings: without(
    redis6212.absentSettings,
    `hash-max-listpack-entries hash-max-listpack-value list-max-listpack-size
    zset-max-listpack-entries zset-max-listpack-value busy-reply-threshold latency-tracking enable-debug-command`,
  ),
  absentClientFields: without(redis6212.absentClientFields, "ssub multi-mem rbs rbp resp"),
  absentInfoFields: without(
    redis6212.absentInfoFields,
    `evicted_clients total_eviction_exceeded_time current_eviction_exceeded_time
    pubsubshard_channels
    number_of_functions number_of_libraries rdb_last_load_keys_expired rdb_last_load_keys_loaded`,
  ),
  defaults: { "latency-tracking": "yes" },
  eventLetters: "Ag$lshzxeKEtmdn",
  emptyServerBytes: 900_000,
  servingBytes: 1_036_000,
  clientBytes: 22_000,
  strings: { usageIsRounded: true },
  geo: {
    unitsIgnoreCase: true,
    storeWithDetails: (storer) =>
      `ERR ${storer} is not compatible with WITHDIST, WITHHASH and WITHCOORD options`,
    sizesCellsByDistance: false,
  },
  tables: { samplesWholeBuckets: true },
  collections: {
    packName: "listpack",
    packsScoresAsIntegers: true,
    incrementsCheckLength: true,
    tableHeaderBytes: 56,
  },
  options: {
    setAllowsNxWithGet: true,
    checksDecrementOverflow: true,
    bitRanges: true,
    strictSortedPopCounts: true,
  },
  replies: {
    unpairedMset: undefined,
    zeroRankEnding: " ... or use negative to start from the end of the list",
    monitorUsesKeys: "ERR Replica can't interact with the keyspace",
    subscriberCommands: "(P|S)SUBSCRIBE / (P|S)UNSUBSCRIBE / PING / QUIT / RESET",
  },
  lookups: { readsSourcesOfStores: true, skipsUnchangedBit: true, replicaExpiresForWrites: true },
  transactions: { forgivesExpiredWatch: true, refusedCommands: ["save"] },
  scripts: {
    wording: REDIS_7_WORDING,
    readsFlags: true,
    raisesTables: true,
    reseedsEachRun: false,
    absentGlobals: ["os", "print"],
  },
  streams: { countsEntries: true, onLoss: "is unblocked" },
  rdb: { version: 10, streamLayout: 2, propagatesDeadline: true },
  firstClassSubcommands: true,
  variadicConfig: true,
  quotesCommandNames: true,
  maxRequestArguments: 2 ** 31 - 1,
});

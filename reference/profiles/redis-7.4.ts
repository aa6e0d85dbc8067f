import { changed, without } from "./profile.ts";
import { redis72 } from "./redis-7.2.ts";

export const redis74 = changed(redis72, {
  name: "7.4",
  version: "7.4.7",
  absentCommands: without(
    redis72.absentCommands,
    "hexpire hpexpire hexpireat hpexpireat hpersist httl hpttl hexpiretime hpexpiretime",
  ),
  absentClientFields: without(redis72.absentClientFields, "watch"),
  absentInfoFields: without(redis72.absentInfoFields, "expired_subkeys subexpiry evicted_scripts"),
  emptyServerBytes: 950_000,
  servingBytes: 1_122_000,
  flushesInBackground: true,
  cycle: { leavesDatabaseOnWrap: true },
  eviction: { maxSamples: 64 },
  tables: { shrinkBelowFill: 1 / 8, shrinksOnDelete: true, shrinkNeedsRoom: true },
  options: { parsesBitRangeFirst: true, scanNoValues: true, strictCursors: true },
  scripts: {
    badLogLevel: "Invalid log level.",
    absentGlobals: ["print"],
    refusesBlockOption: false,
    keptFromEval: 500,
  },
  streams: { plusReads: "last entry", countsTrimmedGaps: true },
  rdb: { version: 12 },
  transactions: { queueNeedsMemory: false },
});

import { changed, without } from "./profile.ts";
import { redis74 } from "./redis-7.4.ts";
import { VALKEY_WORDING } from "./script-wording.ts";

/** Valkey parted from Redis before 7.4, but has most of what that release changed. */
export const valkey91 = changed(redis74, {
  name: "valkey:9.1",
  product: "valkey",
  version: "9.1.0",
  flushesInBackground: false,
  absentCommands: without(redis74.absentCommands, "hgetex hsetex hgetdel msetex delifeq script|show"),
  refusedWhenFull: { hexpire: false, hpexpire: false, hexpireat: false, hpexpireat: false },
  absentSettings: [...redis74.absentSettings, "dynamic-hz"],
  addedInfo: { redis_version: "7.2.4", server_name: "valkey" },
  infoNames: {
    redis_version: "valkey_version",
    redis_mode: "server_mode",
    expired_subkeys: "expired_fields",
    subexpiry: "keys_with_volatile_items",
  },
  defaults: {
    "dynamic-hz": "no",
    "lazyfree-lazy-eviction": "yes",
    "lazyfree-lazy-expire": "yes",
    "lazyfree-lazy-server-del": "yes",
    "lazyfree-lazy-user-del": "yes",
    "lazyfree-lazy-user-flush": "yes",
    "repl-backlog-size": "10mb",
  },
  memoryModel: "valkey objects",
  tables: { kind: "wide buckets", shrinkBelowFill: 0.13, shrinkNeedsRoom: false },
  collections: { nodeHeadBytes: 17, tableHeaderBytes: 96 },
  cycle: { stepsPerWantedKey: 10 },
  eviction: { storesDecay: true },
  strings: { comparisons: ["ifeq"], pastDeadline: "expires", sparseGrowthUsesSlack: true },
  fields: {
    grammar: "options first",
    latestDeadlineMs: 2 ** 63,
    hidesExpired: true,
    packsDeadlines: false,
    roundsUp: false,
    pastDeadlineEvents: { set: ["hexpire", "hexpired"], other: "hexpired" },
    replaysByTheClock: false,
    passesOnAsNamed: true,
    passesOnSums: "PXAT",
    copiesExpired: false,
    // Its sweep has a budget of time, not of fields, so the real rate depends on the machine.
    sweptPerSecond: 500_000,
    mostSpeedUp: 1,
  },
  geo: { hasPolygons: true, unknownMember: (member) => `ERR member ${member} does not exist` },
  options: {
    comparisonStandsAlone: true,
    getexChecksTimeFirst: true,
    bitcountLikeBitpos: true,
    offsetsFromEnd: true,
  },
  scripts: { wording: VALKEY_WORDING, checksMemoryFirst: true },
  transactions: { refusedCommands: ["save", "multi", "watch"], namesRefusedCommand: true },
  replies: { badKeyCount: "ERR invalid numkeys value or out of range", tooFewPairs: "ERR syntax error" },
  streams: { plusReads: "last id", lagSeesTrimming: false },
  rdb: { version: 80 },
  lookups: { hgetexReads: true, idleTrimModifies: false, scanOfType: "filters first" },
});

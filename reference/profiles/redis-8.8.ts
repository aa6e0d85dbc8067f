import { changed, without } from "./profile.ts";
import { redis74 } from "./redis-7.4.ts";

export const redis88 = changed(redis74, {
  name: "8.8",
  version: "8.8.0",
  absentCommands: without(
    redis74.absentCommands,
    "hgetex hsetex hgetdel msetex increx delex digest xdelex xackdel",
  ),
  refusedWhenFull: {
    hexpire: false,
    hpexpire: false,
    hexpireat: false,
    hpexpireat: false,
    subscribe: true,
    psubscribe: true,
    ssubscribe: true,
  },
  absentInfoFields: without(redis74.absentInfoFields, "expired_keys_active expired_subkeys_active"),
  policies: [
    "volatile-lru",
    "volatile-lfu",
    "volatile-random",
    "volatile-ttl",
    "volatile-lrm",
    "allkeys-lru",
    "allkeys-lfu",
    "allkeys-random",
    "allkeys-lrm",
    "noeviction",
  ],
  eventLetters: "Ag$lshzxeKEtmdnocaSTIV",
  emptyServerBytes: 750_000,
  servingBytes: 900_000,
  clientBytes: 2000,
  replicaMissesCarriedDeadlines: true,
  memoryModel: "redis objects",
  tables: { kind: "lean chains" },
  collections: { nodeHeadBytes: 16, looksUpBeforeInsert: [] },
  strings: {
    tinyUsageIsRounded: false,
    comparisons: ["ifeq", "ifne", "ifdeq", "ifdne"],
    pastDeadline: "counts as expired",
    msetexAnnouncesDeadlineFirst: true,
    sparseGrowthUsesSlack: true,
  },
  fields: { grammar: "any order", passesOnSums: "KEEPTTL" },
  geo: { printsShortest: true },
  streams: {
    hasStrategies: true,
    capsEntriesRead: true,
    unbalanced: (command) =>
      command === "xread"
        ? "ERR Unbalanced 'xread' list of streams: for each stream key an ID, '+', or '$' must be specified."
        : redis74.streams.unbalanced(command),
  },
  replies: { listsAbsentArguments: false },
  eviction: { deletionEvent: "evict-del" },
  rdb: { version: 14, streamLayout: 5 },
  lookups: { comparisonsRead: true, scanOfType: "expires" },
});

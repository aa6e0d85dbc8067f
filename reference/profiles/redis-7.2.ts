import { changed, without } from "./profile.ts";
import { redis70 } from "./redis-7.0.ts";

export const redis72 = changed(redis70, {
  name: "7.2",
  version: "7.2.11",
  absentCommands: without(redis70.absentCommands, "client|setinfo client|no-touch"),
  arities: { zrank: -3, zrevrank: -3 },
  absentClientFields: without(redis70.absentClientFields, "lib-name lib-ver"),
  absentSettings: without(redis70.absentSettings, "set-max-listpack-entries set-max-listpack-value"),
  servingBytes: 1_040_000,
  eviction: { keyStartsRecordOfUse: true },
  strings: { deletesLazily: "in RESTORE", trimsFromLength: 32_768, sparseGrowthBytes: 300 },
  tables: { sweepOrder: "reversed-bits" },
  collections: { packsListsAndSets: true, looksUpBeforeInsert: ["zset"] },
  options: { lsetTruncatesIndex: true },
  replies: { doubles: "shortest", namesTimeoutOverflow: true },
  costs: { scriptCallUs: 0 },
  transactions: { freezesTime: true },
  scripts: { refusedCommands: [], tracksDeclaredKeys: false },
  streams: {
    tracksActivity: true,
    lagSeesTrimming: true,
    countSeesTrimming: true,
    onLoss: "runs again",
    unbalanced: (command) =>
      `ERR Unbalanced '${command}' list of streams: for each stream key an ID or '${command === "xread" ? "$" : ">"}' must be specified.`,
  },
  rdb: { version: 11, streamLayout: 3 },
  lookups: { scanOfType: "counts misses", drawsWhilePaused: 100 },
});

import * as copies from "../../src/dev/testing/broken-copies.ts";
import { withSettings } from "../../src/dev/testing/broken-cycles.ts";
import * as durability from "../../src/dev/testing/broken-durability.ts";
import { restoreForgetsUse, restoreLogsLifetime } from "../../src/dev/testing/broken-features.ts";
import * as witnesses from "../../src/dev/testing/broken-witnesses.ts";
import { testBreakers } from "../../src/dev/testing/rule-breakers.ts";
import { COPY_RULES } from "./copies.ts";

testBreakers(COPY_RULES, {
  filesHoldExpiredKeys: {
    engine: durability.filtersWhenWriting,
    scenario: "persistence/snapshot-of-expired-key",
  },
  loadDropsExpired: {
    engine: durability.keepsExpiredKeysOnLoad,
    scenario: "persistence/primary-loads-snapshot",
  },
  snapshotSparesKeys: {
    engine: witnesses.readsCountDuringSnapshot,
    scenario: "persistence/uses-during-a-snapshot",
  },
  changeCounter: { engine: witnesses.expiryCountsAsChange, scenario: "deletions/counters" },
  loadCounters: { engine: witnesses.droppedKeysCountAsLoaded, scenario: "persistence/load-counters" },
  loggedCommands: {
    engine: durability.propagatesRelativeLifetimes,
    scenario: "persistence/logged-lifetimes",
  },
  useSurvivesSnapshot: { engine: restoreForgetsUse, scenario: "persistence/records-of-use" },
  replicaHoldsExpiredKeys: {
    engine: durability.replicaDropsOnLoad,
    scenario: "persistence/replica-loads-snapshot",
  },
  deadlinesSurviveRestart: {
    engine: restoreLogsLifetime,
    scenario: "persistence/scripts-streams-and-restore",
  },
  dumpCarriesValue: { engine: copies.restoreIgnoresAbsttl, scenario: "copies/ends-of-keys" },
  migrateCarriesKeys: { engine: copies.migratedKeysArePermanent, scenario: "copies/ends-of-keys" },
  lastFieldEndsHash: { engine: copies.copyLeavesEmptyHash, scenario: "copies/hash-fields", profile: "7.4" },
  replayLosesNothing: { engine: witnesses.expiresDuringReplay, scenario: "persistence/log-replay" },
  replicaHidesExpired: {
    engine: durability.replicaServesExpiredKeys,
    scenario: "replication/expired-key-on-replica",
  },
  replicaFollowsPrimary: { engine: durability.keepsDeletionsToItself, scenario: "deletions/replica" },
  replicaExpiresOwnKeys: { engine: durability.promotionLeavesCycleOff, scenario: "replication/promotion" },
  replicaIgnoresMaxmemory: {
    engine: withSettings({ "replica-ignore-maxmemory": "no" }),
    scenario: "replication/replica-over-the-limit",
  },
});

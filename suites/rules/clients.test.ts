import { expect, test } from "vitest";
import { withSettings } from "../../src/dev/testing/broken-cycles.ts";
import * as features from "../../src/dev/testing/broken-features.ts";
import * as witnesses from "../../src/dev/testing/broken-witnesses.ts";
import { testBreakers } from "../../src/dev/testing/rule-breakers.ts";
import { CLIENT_RULES } from "./clients.ts";

testBreakers(CLIENT_RULES, {
  deletionEvents: { engine: witnesses.withoutEvent("happened"), scenario: "deletions/events" },
  watch: { engine: witnesses.watchIgnored, scenario: "deletions/watch" },
  trackingAtDeletion: { engine: witnesses.invalidatesAtDeadline, scenario: "clients/tracking-expiry" },
  tracking: { engine: features.trackingMissesDeletions, scenario: "clients/tracking-expiry" },
  blockedReaders: { engine: features.groupReaderSleepsOn, scenario: "ttl-commands/blocked-stream-readers" },
  pauseFreezesData: { engine: features.pauseLetsDataChange, scenario: "clients/pause-holds-expiry" },
  randomkeyGivesUp: {
    engine: features.randomKeySearchesOn,
    scenario: "ttl-commands/reported-randomkey-returns-while-writes-paused",
  },
  noTouch: { engine: features.noTouchIgnored, scenario: "clients/no-touch" },
  infoFields: { engine: witnesses.ofRelease("6.2"), scenario: "defaults/info-fields" },
  defaultSettings: { engine: withSettings({ "maxmemory-samples": 3 }), scenario: "defaults/values" },
  settingRanges: { engine: witnesses.ofRelease("7.4"), scenario: "defaults/ranges" },
});

const events = (name) => [`__keyspace@3__:key ${name}`, `__keyevent@3__:${name} key`];

test.each([
  [
    "EXPIRE into the past",
    "del",
    events("expired"),
    "A deadline that is over is announced as expired, not deleted",
  ],
  ["eviction", "evicted", events("del"), "A key that is evicted is announced as deleted, not evicted"],
  ["the periodic cycle", "expired", [], "A key goes without a notification that says so"],
  ["DEL", "del", events("del").slice(1), undefined],
])("the title for %s says what the subject announces", (topic, due, subject, title) => {
  const found = CLIENT_RULES.deletionEvents.symptom({ path: [], oracle: events(due), subject }, topic);
  expect(found?.says("")).toBe(title);
});

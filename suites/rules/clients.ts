import type { Rule } from "../../src/core/index.ts";
import { code, command, manual } from "./sources.ts";

export const CLIENT_RULES = {
  deletionEvents: {
    id: "deletion-events",
    level: "contract",
    says: "A key that goes is announced as expired, evicted or deleted, according to the cause.",
    fault: "",
    source: manual("develop/pubsub/keyspace-notifications"),
  },
  watch: {
    id: "watch",
    level: "contract",
    says: "A watched key that is changed, expires or is evicted breaks the transaction.",
    fault: "",
    source: command("watch"),
  },
  trackingAtDeletion: {
    id: "tracking-at-deletion",
    level: "detail",
    says: "A client's cached key is invalidated when it is deleted, not when its deadline passes.",
    fault: "",
    source: code("tracking.c"),
  },
  tracking: {
    id: "tracking",
    level: "contract",
    says: "A client that caches a key is told when it expires, is evicted or gets another deadline.",
    fault: "",
    source: manual("develop/reference/client-side-caching"),
  },
  blockedReaders: {
    id: "blocked-readers",
    level: "contract",
    says: "A group's blocked reader is woken when its stream goes, and a plain reader waits on.",
    fault: "",
    source: command("xreadgroup"),
  },
  pauseFreezesData: {
    id: "pause-freezes-data",
    level: "contract",
    says: "While writes are paused, nothing is deleted for expiry or evicted.",
    fault: "",
    source: command("client-pause"),
    needs: ["holding"],
  },
  randomkeyGivesUp: {
    id: "randomkey-gives-up",
    level: "detail",
    says: "Where it may not delete them, RANDOMKEY names an expired key in the end.",
    fault: "",
    source: code("db.c"),
  },
  infoFields: {
    id: "info-fields",
    level: "detail",
    says: "INFO has the fields that bear on expiry and eviction.",
    fault: "",
    source: command("info"),
  },
  defaultSettings: {
    id: "default-settings",
    level: "detail",
    says: "The settings for expiry and eviction have Redis's defaults.",
    fault: "",
    source: code("redis.conf"),
  },
  settingRanges: {
    id: "setting-ranges",
    level: "detail",
    says: "The settings take the names and values that Redis takes.",
    fault: "",
    source: code("config.c"),
  },
} satisfies Record<string, Rule>;

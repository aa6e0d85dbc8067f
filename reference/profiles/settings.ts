import { INT64_MAX } from "../base/int64.ts";
import {
  clamped,
  fixed,
  InvalidValue,
  integer,
  memory,
  oneOf,
  type Setting,
  text,
  yesNo,
} from "../base/setting-kinds.ts";
import { EVENT_LETTERS, formatEventClasses, parseEventClasses } from "./event-classes.ts";
import type { Profile } from "./profile.ts";
import { EXPIRY_STRATEGIES } from "./strategies.ts";

const MB = 1024 * 1024;
const STRATEGY_NAMES = Object.keys(EXPIRY_STRATEGIES) as (keyof typeof EXPIRY_STRATEGIES)[];

export const DATABASE_COUNT = 16;

const eventClasses = ({ eventLetters, variadicConfig }: Profile): Setting<number> => ({
  initial: 0,
  parse(letters) {
    if ([...letters].some((letter) => !eventLetters.includes(letter)))
      throw new InvalidValue(variadicConfig ? `Invalid event class character. Use '${eventLetters}'.` : "");
    if ([...letters].some((letter) => !`A${EVENT_LETTERS}`.includes(letter)))
      throw new InvalidValue("the engine has no channels for subkeys");
    return parseEventClasses(letters);
  },
  format: (classes) => formatEventClasses(classes, eventLetters),
});

/** Switching snapshots off, as test suites do, is the only change that the engine can honour. */
const noSavePoints: Setting<string> = {
  ...text(""),
  parse(points) {
    if (points !== "") throw new InvalidValue("the engine takes no periodic snapshots");
    return points;
  },
};

/** Every setting that the engine acts on. Any other is refused, rather than accepted and ignored. A profile may change a default. */
export function defineSettings(profile: Profile) {
  return {
    hz: clamped(10, 1, 500),
    "dynamic-hz": yesNo(true),
    "active-expire-effort": integer(1, 1, 10),
    activerehashing: yesNo(true),
    "keyfall-expiry-strategy": oneOf("redis", STRATEGY_NAMES),

    maxmemory: memory(0),
    "maxmemory-policy": oneOf("noeviction", profile.policies),
    "maxmemory-samples": integer(5, 1, profile.eviction.maxSamples),
    "maxmemory-eviction-tenacity": integer(10, 0, 100),
    "lfu-log-factor": integer(10),
    "lfu-decay-time": integer(1),

    "lazyfree-lazy-eviction": yesNo(false),
    "lazyfree-lazy-expire": yesNo(false),
    "lazyfree-lazy-server-del": yesNo(false),
    "lazyfree-lazy-user-del": yesNo(false),
    "lazyfree-lazy-user-flush": yesNo(false),

    "hash-max-listpack-entries": integer(512, 0, INT64_MAX),
    "hash-max-listpack-value": memory(64, 0, INT64_MAX),
    "list-max-listpack-size": integer(-2, -(2 ** 31)),
    "set-max-intset-entries": integer(512, 0, INT64_MAX),
    "set-max-listpack-entries": integer(128, 0, INT64_MAX),
    "set-max-listpack-value": integer(64, 0, INT64_MAX),
    "zset-max-listpack-entries": integer(128, 0, INT64_MAX),
    "zset-max-listpack-value": memory(64, 0, INT64_MAX),

    "hll-sparse-max-bytes": memory(3000, 0, INT64_MAX),
    "stream-node-max-entries": integer(100, 0, INT64_MAX),
    "stream-node-max-bytes": memory(4096, 0, INT64_MAX),

    "busy-reply-threshold": integer(5000, 0, INT64_MAX),
    "tracking-table-max-keys": integer(1_000_000, 0, INT64_MAX),

    rdbcompression: yesNo(true),
    save: noSavePoints,
    appendonly: yesNo(false),
    // The disk is in memory, where no value of these two loses anything.
    appendfsync: oneOf("everysec", ["everysec", "always", "no"]),
    "aof-use-rdb-preamble": yesNo(true),
    "auto-aof-rewrite-percentage": integer(100),
    "auto-aof-rewrite-min-size": memory(64 * MB),

    "repl-backlog-size": memory(MB, 1, INT64_MAX),
    "replica-read-only": yesNo(true),
    "replica-ignore-maxmemory": yesNo(true),

    "notify-keyspace-events": eventClasses(profile),
    "latency-monitor-threshold": integer(0, 0, INT64_MAX),
    "latency-tracking": yesNo(false),

    databases: fixed(String(DATABASE_COUNT)),
    "enable-debug-command": fixed("yes"),
    requirepass: text(""),
    "proto-max-bulk-len": memory(512 * MB, MB, INT64_MAX),
    "client-query-buffer-limit": memory(1024 * MB, MB, INT64_MAX),
  };
}

/** Other names that Redis accepts for a setting. */
export const ALIASES: Readonly<Record<string, SettingName>> = {
  "hash-max-ziplist-entries": "hash-max-listpack-entries",
  "hash-max-ziplist-value": "hash-max-listpack-value",
  "list-max-ziplist-size": "list-max-listpack-size",
  "zset-max-ziplist-entries": "zset-max-listpack-entries",
  "zset-max-ziplist-value": "zset-max-listpack-value",
  "lua-time-limit": "busy-reply-threshold",
  "slave-read-only": "replica-read-only",
  "slave-ignore-maxmemory": "replica-ignore-maxmemory",
};

type Definitions = ReturnType<typeof defineSettings>;
export type SettingName = keyof Definitions;
export type Settings = { readonly [Name in SettingName]: Definitions[Name]["initial"] };

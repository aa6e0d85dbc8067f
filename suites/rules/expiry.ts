import type { Rule } from "../../src/core/index.ts";
import { code, command, contract, detail, from, internals, manual } from "./writing.ts";

const CYCLE = code("expire.c");
const NOTIFICATIONS = manual("develop/pubsub/keyspace-notifications");
const DRAINS = "mass-expiry/\\d+k-keys";

export const EXPIRY_RULES: readonly Rule[] = [
  contract(
    "live-keys-stay",
    "A key with a later deadline, or none, outlasts the expiry of others.",
    command("expire"),
    from("mass-expiry/spares-other-keys", /^keys left/),
  ),
  detail(
    "unread-keys-go",
    "Expired keys leave memory and DBSIZE without being read.",
    command("expire"),
    from("lazy-expiry/untouched-key|mass-expiry/spares-other-keys"),
  ),
  contract(
    "deletion-events",
    "A key that goes is announced as expired, evicted or deleted, according to the cause.",
    NOTIFICATIONS,
    from("deletions/events.*"),
    from("eviction-policy/before-each-command", /^notifications/),
  ),
  contract(
    "watch",
    "A watched key that is changed, expires or is evicted breaks the transaction.",
    command("watch"),
    from(
      "deletions/watch.*|ttl-commands/watched-key-(changes|already-expired)|ttl-commands/reported-watched-key-expires-before-exec",
    ),
  ),
  detail(
    "tracking-at-deletion",
    "A client's cached key is invalidated when it is deleted, not when its deadline passes.",
    code("tracking.c"),
    from("clients/tracking-expiry", /still held|another client's read/),
  ),
  contract(
    "tracking",
    "A client that caches a key is told when it expires, is evicted or gets another deadline.",
    manual("develop/reference/client-side-caching"),
    from("(clients|deletions)/tracking.*"),
  ),
  contract(
    "blocked-readers",
    "A group's blocked reader is woken when its stream goes, and a plain reader waits on.",
    command("xreadgroup"),
    from("ttl-commands/(blocked-stream-readers|reported-expiring-stream-wakes-group-reader)"),
  ),
  contract(
    "pause-freezes-data",
    "While writes are paused, nothing is deleted for expiry or evicted.",
    command("client-pause"),
    from("clients/pause-holds-.*"),
  ),
  detail(
    "randomkey-gives-up",
    "Where it may not delete them, RANDOMKEY names an expired key in the end.",
    code("db.c"),
    from("ttl-commands/reported-randomkey-returns-while-writes-paused"),
    from("replication/expired-key-on-replica", /^RANDOMKEY/),
  ),
  detail(
    "average-ttl",
    "INFO's avg_ttl is a moving average of the lifetimes that the cycle samples.",
    CYCLE,
    from("active-cycle/average-ttl|ttl-commands/reported-average-ttl-is-never-negative"),
  ),
  detail(
    "stale-estimate",
    "INFO's expired_stale_perc is a moving average of the expired share of the cycle's samples.",
    CYCLE,
    from("active-cycle/stale-estimate"),
  ),
  detail(
    "latency-events",
    "LATENCY names the pauses that expiry and eviction cause.",
    manual("operate/oss_and_stack/management/optimization/latency-monitor"),
    from("memory/latency-of-a-large-key"),
    from("eviction-policy/time-limit", /^LATENCY/),
  ),
  detail(
    "lazy-freeing",
    "Each lazyfree setting sends large values to a background thread, for its own cause of deletion.",
    code("redis.conf"),
    from("(memory|deletions)/lazy-freeing|memory/pause-of-a-large-key"),
  ),
  detail(
    "info-fields",
    "INFO has the fields that bear on expiry and eviction.",
    command("info"),
    from("defaults/info-fields"),
  ),
  detail(
    "default-settings",
    "The settings for expiry and eviction have Redis's defaults.",
    code("redis.conf"),
    from("defaults/values"),
    from("active-cycle/raised-hz", /^default hz/),
  ),
  detail(
    "setting-ranges",
    "The settings take the names and values that Redis takes.",
    code("config.c"),
    from("defaults/(ranges|policy-names|cycle-settings)"),
  ),
  internals(
    "cycle-period",
    "The cycle runs hz times a second, and more often with many clients.",
    code("redis.conf"),
    from("active-cycle/(period|raised-hz|dynamic-hz)"),
    from(DRAINS, /^ms until the first/),
  ),
  internals(
    "cycle-order",
    "The cycle takes the databases in turn, and walks the keys of each with a cursor.",
    CYCLE,
    from("active-cycle/(database|key)-order"),
  ),
  internals(
    "cycle-rounds",
    "A round looks at 20 keys, and another follows if over 10% of them had expired.",
    CYCLE,
    from("active-cycle/rounds"),
  ),
  internals(
    "cycle-effort",
    "Each step of active-expire-effort makes rounds larger, repeats likelier and fast cycles longer.",
    CYCLE,
    from("active-cycle/(effort|fast-cycle-with-effort)"),
  ),
  internals(
    "cycle-budget",
    "A cycle stops after a quarter of a tick, which LATENCY shows.",
    CYCLE,
    from("active-cycle/slow-budget"),
  ),
  internals(
    "fast-cycle",
    "After a cycle that ran out of time, and only then, cycles of 1 ms run between ticks.",
    CYCLE,
    from("active-cycle/(fast-cycle|stale-trigger)"),
  ),
  internals(
    "cycle-skips-permanent-keys",
    "The cycle looks only at keys with a deadline, so others do not slow it down.",
    CYCLE,
    from("active-cycle/(among-permanent-keys|against-readers|full-walk)|lazy-expiry/cost-of-the-check"),
  ),
  internals(
    "storm-drains",
    "Many keys with one deadline go within seconds, at a quarter of the server's time.",
    CYCLE,
    from(`${DRAINS}|expiry-storm/.*`),
  ),
  internals(
    "bytes-of-a-key",
    "A key and its deadline weigh what they do in Redis with jemalloc.",
    command("memory-usage"),
    from("memory/(string-keys|cost-of-a-ttl)"),
    from("eviction-policy/limit-of-2mb", /^blocks/),
  ),
  internals(
    "memory-comes-back",
    "used_memory falls when keys are deleted or expire.",
    command("info"),
    from("memory/freed-.*|lazy-expiry/untouched-memory"),
  ),
];

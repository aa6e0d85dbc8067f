import type { Rule } from "../../src/core/index.ts";
import { code, command, contract, detail, from, manual } from "./writing.ts";

const PERSISTENCE = manual("operate/oss_and_stack/management/persistence");
const REPLICATION = manual("operate/oss_and_stack/management/replication");

/** Snapshots, the log and replicas. */
export const COPY_RULES: readonly Rule[] = [
  detail(
    "files-hold-expired-keys",
    "Snapshots and rewritten logs contain the expired keys that are still held.",
    code("rdb.c"),
    from("persistence/(snapshot-of-expired-key|log-rewrite)"),
    from("persistence/reload-in-place", /keys held/),
  ),
  detail(
    "load-counters",
    "INFO counts the keys that a snapshot brought, and those dropped as expired.",
    command("info"),
    from("persistence/load-counters"),
  ),
  detail(
    "logged-commands",
    "The log and replicas get a lifetime as a deadline, and a deletion as DEL or, if lazy, as UNLINK.",
    code("expire.c"),
    from("persistence/(logged-lifetimes|log-of-expiry|log-of-fields)|deletions/log"),
    from("replication/what-the-primary-sends", /^sent|^keys held/),
  ),
  detail(
    "use-survives-snapshot",
    "RESTORE and snapshots carry the idle time or counter that the policy goes by.",
    command("restore"),
    from("persistence/records-of-use|ttl-commands/reported-small-integers-keep-own-counter-after-load"),
  ),
  detail(
    "replica-holds-expired-keys",
    "A replica holds an expired key until its primary deletes it.",
    REPLICATION,
    from(
      "persistence/replica-loads-snapshot|replication/(expired-(key|field)-on-replica|broken-link|promotion|writable-replica)",
      /^(replicated )?(keys|fields) held(?! a second after| once)|taken in/,
    ),
  ),
  contract(
    "deadlines-survive-restart",
    "A restart brings each value back with its deadline, and no key that has expired.",
    PERSISTENCE,
    from(
      "persistence/(primary-loads-snapshot|reload-in-place|field-deadlines|scripts-streams-and-restore)|ttl-commands/reported-float-increment-propagates-field-deadline",
    ),
  ),
  contract(
    "replay-loses-nothing",
    "While the log is loaded, no key expires and none is evicted.",
    PERSISTENCE,
    from("persistence/(log-replay|log-preamble|loading-over-the-limit)"),
  ),
  contract(
    "replica-hides-expired",
    "A replica answers for an expired key as for a missing one.",
    REPLICATION,
    from("persistence/replica-loads-snapshot|replication/expired-(key|field)-on-replica"),
  ),
  contract(
    "replica-follows-primary",
    "Every deadline and deletion reaches a replica, which ends up as its primary however late they come.",
    REPLICATION,
    from("replication/(what-the-primary-sends|broken-link|late-deadline|script-effects)|deletions/replica"),
  ),
  contract(
    "replica-expires-own-keys",
    "A writable replica expires the keys written to it, and a promoted one all keys.",
    REPLICATION,
    from("replication/(promotion|writable-replica)"),
  ),
  contract(
    "replica-ignores-maxmemory",
    "A replica evicts nothing, unless replica-ignore-maxmemory is off.",
    REPLICATION,
    from("replication/replica-over-the-limit"),
  ),
];

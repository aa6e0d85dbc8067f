import type { Rule } from "../../src/core/index.ts";
import { code, command, contract, detail, from, internals, manual } from "./writing.ts";

const EVICTION = manual("develop/reference/eviction");
const EVICT = code("evict.c");
const VICTIMS = "eviction-policy/victims-of-.*";

export const EVICTION_RULES: readonly Rule[] = [
  detail(
    "evicted-counter",
    "INFO counts each evicted key once, as evicted and not as expired.",
    command("info"),
    from("eviction-policy/.*", /evicted_keys|expired_keys/),
    from("deletions/counters-on-eviction|throughput/pipelined-writes-evict"),
  ),
  detail(
    "time-over-the-limit",
    "INFO counts the time for which memory is over the limit.",
    command("info"),
    from("eviction-policy/time-over-the-limit"),
  ),
  internals(
    "number-of-victims",
    "Eviction frees what is needed and stops there.",
    EVICT,
    from(VICTIMS, /^keys .*evicted$/),
    from("eviction-policy/until-under-the-limit", /above|left free/),
    from("eviction-policy/expiry-makes-room"),
  ),
  internals(
    "blind-to-deadlines",
    "Of the keys that a policy may take, only volatile-ttl looks at deadlines, or at whether they have passed.",
    EVICT,
    from(VICTIMS, /^share/),
    from("eviction-policy/time-left", /^volatile-(lru|lfu|random)/),
    from("eviction-policy/expired-victims"),
  ),
  contract(
    "refused-when-full",
    "With memory full and nothing to evict, what grows is refused, and reads and deletions go on.",
    EVICTION,
    from(VICTIMS, /refusal/),
    from("eviction-policy/(limit-of-128kb|nothing-left-to-evict)", /SET|a read|EXPIRE/),
    from("eviction-policy/(commands-when-full|limit-of-2mb)|ttl-commands/reported-noeviction-refuses-writes"),
  ),
  contract(
    "policy-candidates",
    "Volatile policies take only keys with a deadline, allkeys policies any, and noeviction none.",
    EVICTION,
    from(
      `${VICTIMS}|eviction-policy/(limit-of-128kb|nothing-left-to-evict|candidate-made-permanent)|ttl-commands/reported-volatile-policy-evicts`,
    ),
  ),
  contract(
    "limit-before-each-command",
    "The limit is enforced before each command, and nothing is evicted below it.",
    EVICTION,
    from("eviction-policy/(before-each-command|until-under-the-limit)"),
    from("eviction-policy/in-the-background", /^a write/),
  ),
  contract(
    "transactions-when-full",
    "A transaction that would grow a full server is refused whole, and nothing is evicted inside one.",
    code("server.c"),
    from("eviction-policy/transactions-when-full|ttl-commands/reported-oom-refuses-queued-delete"),
  ),
  contract(
    "scripts-when-full",
    "A script's flags or its first write decide whether it may grow a full server, and nothing is evicted inside one.",
    manual("develop/programmability/eval-intro"),
    from("eviction-policy/(scripts-when-full|script-flags-when-full|nothing-evicted-inside-a-script)"),
  ),
  contract(
    "buffers-evict-nothing",
    "What waits for the log or a replica does not count against maxmemory.",
    EVICTION,
    from("eviction-policy/log-buffer-does-not-count|replication/lagging-replica"),
  ),
  internals(
    "replies-count",
    "Replies that wait for a client count against maxmemory.",
    manual("develop/reference/clients"),
    from("eviction-policy/replies-count"),
  ),
  internals(
    "table-growth",
    "The table of keys puts off doubling while that would pass maxmemory.",
    code("server.c"),
    from("eviction-policy/table-growth"),
  ),
  internals(
    "eviction-time-limit",
    "Eviction holds a command up only as long as the tenacity allows, and goes on in the background.",
    EVICT,
    from("eviction-policy/(time-limit|in-the-background)"),
  ),
  internals(
    "soonest-first",
    "volatile-ttl takes the soonest to expire among its samples.",
    EVICT,
    from("eviction-policy/time-left"),
  ),
  internals(
    "victims-across-databases",
    "LRU compares the keys of all databases, and random eviction takes them in turn.",
    EVICT,
    from("eviction-policy/across-databases"),
  ),
  internals(
    "lru-precision",
    "Sampled LRU spares recent keys, the better the more it samples, and its clock counts seconds.",
    EVICTION,
    from("lru-precision/(survival.*|light-pressure|same-second|order-of-writing|cost-of-samples)"),
  ),
  detail(
    "what-counts-as-use",
    "Reads and writes count as a use of a key. Asking whether it exists, its type or its TTL does not.",
    command("object-idletime"),
    from(
      "lru-precision/what-counts-.*|clients/no-touch|ttl-commands/reported-exists-does-not-touch|persistence/uses-during-a-snapshot",
    ),
  ),
  detail(
    "lfu-counter",
    "An LFU counter starts at 5, ends at 255, and belongs to one value.",
    command("object-freq"),
    from("lfu/(counter-rules|below-the-start|moved-and-shared|one-policy-at-a-time)"),
  ),
  internals(
    "lfu-growth",
    "The counter rises ever more slowly, as lfu-log-factor says.",
    EVICTION,
    from("lfu/(growth|saturation)"),
  ),
  internals(
    "lfu-decay",
    "The counter loses one for each lfu-decay-time without use, and eviction goes by what is left.",
    EVICTION,
    from("lfu/decay"),
  ),
  internals(
    "lfu-resists-scans",
    "LFU keeps frequent keys through a scan that displaces them under LRU.",
    EVICTION,
    from("lfu/scan"),
  ),
];

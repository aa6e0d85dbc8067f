import { QUEUED_DELETION } from "../../rules/eviction.ts";
import { rule } from "../../rules/index.ts";
import { limitedUnder, overfill, relieve } from "../../support/full-server.ts";
import { evictAllThatMayGo } from "../../support/memory-pressure.ts";
import { hints, reported, shows } from "./script.ts";

export default [
  reported({
    name: "noeviction-refuses-writes",
    source: "https://github.com/sds/mock_redis/issues/29",
    about: "Over the limit and with nothing to evict, a server still reads and deletes but does not grow.",
    needs: ["fitting"],
    settings: limitedUnder("noeviction"),
    steps: [
      ...["SET a v", "SET b v EX 600", overfill, evictAllThatMayGo],
      shows(rule.refusedWhenFull, "SET c v"),
      hints(rule.refusedWhenFull, "GET b"),
      hints(rule.refusedWhenFull, "DEL a"),
      relieve,
      hints(rule.refusedWhenFull, "SET c v"),
    ],
  }),
  reported({
    name: "oom-refuses-queued-delete",
    source: "https://github.com/redis/redis/issues/9926",
    about: "Over the limit, whether a transaction may hold a DEL that would be allowed alone.",
    needs: ["fitting"],
    settings: limitedUnder("noeviction"),
    steps: [
      ...["SET a v", "SET b v", overfill, evictAllThatMayGo],
      hints(rule.refusedWhenFull, "DEL a"),
      "MULTI",
      hints(rule.transactionsWhenFull, "DEL b", { topic: QUEUED_DELETION }),
      hints(rule.transactionsWhenFull, "EXEC", { topic: QUEUED_DELETION }),
      relieve,
      hints(rule.transactionsWhenFull, "EXISTS b", { topic: QUEUED_DELETION }),
    ],
  }),
  reported({
    name: "volatile-policy-evicts",
    source: "https://github.com/Snapchat/KeyDB/issues/188",
    about: "At a limit of one byte, a volatile policy takes the keys with a deadline and allkeys the rest.",
    needs: ["config"],
    steps: [
      ...["SET p v", "SET a v EX 600", "SET b v EX 1200", "SET c v EX 1800"],
      ...["CONFIG SET maxmemory-policy volatile-lru", "CONFIG SET maxmemory 1", 200],
      shows(rule.policyCandidates, "EXISTS a b c", { topic: "volatile-lru" }),
      hints(rule.policyCandidates, "GET p", { topic: "volatile-lru" }),
      shows(rule.refusedWhenFull, "SET n v", { control: "9. GET p" }),
      ...["CONFIG SET maxmemory-policy allkeys-lfu", "PING", 200],
      hints(rule.policyCandidates, "DBSIZE", { topic: "allkeys-lfu" }),
    ],
  }),
];

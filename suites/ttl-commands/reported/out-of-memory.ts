import { reported } from "./script.ts";

export default [
  reported({
    name: "noeviction-refuses-writes",
    source: "https://github.com/sds/mock_redis/issues/29",
    about: "Over the limit and with nothing to evict, a server still reads and deletes but does not grow.",
    needs: ["config"],
    steps: [
      ...["SET a v", "SET b v EX 600", "CONFIG SET maxmemory-policy noeviction", "CONFIG SET maxmemory 1"],
      ...["SET c v", "GET b", "DEL a", "CONFIG SET maxmemory 0", "SET c v"],
    ],
  }),
  reported({
    name: "oom-refuses-queued-delete",
    source: "https://github.com/redis/redis/issues/9926",
    about: "Over the limit, whether a transaction may hold a DEL that would be allowed alone.",
    needs: ["config"],
    steps: [
      ...["SET a v", "SET b v", "CONFIG SET maxmemory-policy noeviction", "CONFIG SET maxmemory 1", "DEL a"],
      ...["MULTI", "DEL b", "EXEC", "CONFIG SET maxmemory 0", "EXISTS b"],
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
      ...[
        "EXISTS a b c",
        "GET p",
        "SET n v",
        "CONFIG SET maxmemory-policy allkeys-lfu",
        "PING",
        200,
        "DBSIZE",
      ],
    ],
  }),
];

import { reported } from "./script.ts";

export default [
  reported({
    name: "type-of-expired-key",
    source: "https://github.com/apache/kvrocks/issues/1278",
    about: "An expired key has no type.",
    steps: ["SET k v PX 40", 70, "TYPE k", "TTL k", "GET k", "TYPE k"],
  }),
  reported({
    name: "keys-hides-expired",
    source: "https://github.com/stipsan/ioredis-mock/issues/361",
    about: "KEYS leaves out an expired key, whether or not it has been read.",
    steps: ["SET live v", "SETEX k 1 v", 1100, "KEYS *", "GET k", "KEYS *"],
  }),
  reported({
    name: "write-over-expired-collection",
    source: "https://github.com/microsoft/garnet/issues/342",
    about: "A write to an expired collection starts a new one, without the old elements or deadline.",
    steps: [
      ...["SADD s old", "RPUSH l old", "HSET h old 1", "PEXPIRE s 40", "PEXPIRE l 40", "PEXPIRE h 40", 70],
      ...["SADD s new", "RPUSH l new", "HSET h new 2", "EXISTS s l h"],
      ...["SMEMBERS s", "LRANGE l 0 -1", "HLEN h", "TTL s", "TTL l", "TTL h"],
    ],
  }),
  reported({
    name: "expire-cannot-revive",
    source: "https://github.com/redis/redis/issues/1026",
    about: "A new lifetime comes too late for a key that has expired, even if it is still held.",
    steps: ["SET k v PX 10", 30, "EXPIRE k 600", "GET k", "TTL k"],
  }),
  reported({
    name: "lower-case-expiry-option",
    source: "https://github.com/stipsan/ioredis-mock/issues/416",
    about: "SET's ex and px work in lower case.",
    steps: ["SET a v ex 1", "SET b v px 100", 1100, "GET a", "GET b"],
  }),
];

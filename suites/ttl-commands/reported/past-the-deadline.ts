import { rule } from "../../rules/index.ts";
import { hints, reported, shows } from "./script.ts";

export default [
  reported({
    name: "type-of-expired-key",
    source: "https://github.com/apache/kvrocks/issues/1278",
    about: "An expired key has no type.",
    steps: [
      ...["SET k v PX 40", 70],
      shows(rule.expiredReadsAsMissing, "TYPE k"),
      shows(rule.expiredReadsAsMissing, "TTL k"),
      shows(rule.expiredReadsAsMissing, "GET k"),
      hints(rule.expiredReadsAsMissing, "TYPE k"),
    ],
  }),
  reported({
    name: "keys-hides-expired",
    source: "https://github.com/stipsan/ioredis-mock/issues/361",
    about: "KEYS leaves out an expired key, whether or not it has been read.",
    steps: [
      ...["SET live v", "SETEX k 1 v", 1100],
      shows(rule.listingsHideExpired, "KEYS *"),
      shows(rule.expiredReadsAsMissing, "GET k"),
      hints(rule.listingsHideExpired, "KEYS *"),
    ],
  }),
  reported({
    name: "write-over-expired-collection",
    source: "https://github.com/microsoft/garnet/issues/342",
    about: "A write to an expired collection starts a new one, without the old elements or deadline.",
    steps: [
      ...["SADD s old", "RPUSH l old", "HSET h old 1", "PEXPIRE s 40", "PEXPIRE l 40", "PEXPIRE h 40", 70],
      hints(rule.expiredReadsAsMissing, "SADD s new"),
      shows(rule.expiredReadsAsMissing, "RPUSH l new"),
      hints(rule.expiredReadsAsMissing, "HSET h new 2"),
      hints(rule.expiredReadsAsMissing, "EXISTS s l h"),
      shows(rule.expiredReadsAsMissing, "SMEMBERS s", { topic: "SADD" }),
      shows(rule.expiredReadsAsMissing, "LRANGE l 0 -1", { topic: "RPUSH" }),
      shows(rule.expiredReadsAsMissing, "HLEN h", { topic: "HSET" }),
      shows(rule.expiredReadsAsMissing, "TTL s", { topic: "SADD" }),
      shows(rule.expiredReadsAsMissing, "TTL l", { topic: "RPUSH" }),
      shows(rule.expiredReadsAsMissing, "TTL h", { topic: "HSET" }),
    ],
  }),
  reported({
    name: "expire-cannot-revive",
    source: "https://github.com/redis/redis/issues/1026",
    about: "A new lifetime comes too late for a key that has expired, even if it is still held.",
    steps: [
      ...["SET k v PX 10", 30],
      shows(rule.expiredReadsAsMissing, "EXPIRE k 600"),
      shows(rule.expiredReadsAsMissing, "GET k", { topic: "EXPIRE" }),
      shows(rule.expiredReadsAsMissing, "TTL k", { topic: "EXPIRE" }),
    ],
  }),
  reported({
    name: "lower-case-expiry-option",
    source: "https://github.com/stipsan/ioredis-mock/issues/416",
    about: "SET's ex and px work in lower case.",
    steps: [
      ...["SET a v ex 1", "SET b v px 100", 1100],
      shows(rule.setWithLifetime, "GET a", {
        topic: "SET ex in lower case",
        control: "GET key, on expired string",
      }),
      shows(rule.setWithLifetime, "GET b", {
        topic: "SET px in lower case",
        control: "GET key, on expired string",
      }),
    ],
  }),
];

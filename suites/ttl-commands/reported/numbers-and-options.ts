import { reported } from "./script.ts";

export default [
  reported({
    name: "deadline-beyond-32-bit-seconds",
    source: "https://github.com/OpenAtomFoundation/pikiwidb/issues/1099",
    about: "A key can live past the year 2038.",
    steps: ["SET k v EX 1700000040", "GET k", "TTL k"],
  }),
  reported({
    name: "expire-seconds-overflow",
    source: "https://github.com/redis/redis/issues/9825",
    about: "Seconds that overflow 64 bits as milliseconds must not wrap round to a short lifetime.",
    steps: ["SET k v", "EXPIRE k 18446744073709612", "TTL k", "SETEX k 18446744073709612 w", "GET k"],
  }),
  reported({
    name: "conditions-on-every-expire-command",
    source: "https://github.com/dragonflydb/dragonfly/issues/4829",
    about: "PEXPIRE, EXPIREAT and PEXPIREAT take the same conditions as EXPIRE.",
    steps: [
      ...["SET k v", "PEXPIRE k 600000 XX", "PEXPIRE k 600000 NX", "EXPIREAT k 4000000000 NX"],
      ...["EXPIREAT k 4000000000 GT", "PEXPIREAT k 3900000000000 LT", "EXPIRETIME k"],
    ],
  }),
  reported({
    name: "conflicting-conditions",
    source: "https://github.com/dicedb/dicedb/issues/506",
    about: "Each pair of conditions that cannot both hold has its own error.",
    steps: ["SET k v", "EXPIRE k 600 GT LT", "EXPIRE k 600 NX GT", "TTL k"],
  }),
  reported({
    name: "past-deadline-respects-conditions",
    source: "https://github.com/dragonflydb/dragonfly/pull/7915",
    about: "A deadline in the past does not excuse SET from its other options.",
    steps: [
      ...["SET k old", "SET k new PXAT 1000 NX", "GET k", "SET k new PXAT 1000 JUNK", "GET k"],
      ...["SET m new PXAT 1000 XX", "SET k new PXAT 1000 GET", "EXISTS k"],
    ],
  }),
];

import { rule } from "../../rules/index.ts";
import { hints, reported, shows } from "./script.ts";

export default [
  reported({
    name: "expire-seconds-overflow",
    source: "https://github.com/redis/redis/issues/9825",
    about: "Seconds that overflow 64 bits as milliseconds must not wrap round to a short lifetime.",
    steps: [
      "SET k v",
      shows(rule.validLifetimes, "EXPIRE k 18446744073709612"),
      hints(rule.validLifetimes, "TTL k", { topic: "EXPIRE" }),
      shows(rule.validLifetimes, "SETEX k 18446744073709612 w"),
      hints(rule.validLifetimes, "GET k", { topic: "SETEX" }),
    ],
  }),
  reported({
    name: "conditions-on-every-expire-command",
    source: "https://github.com/dragonflydb/dragonfly/issues/4829",
    about: "PEXPIRE, EXPIREAT and PEXPIREAT take the same conditions as EXPIRE.",
    steps: [
      "SET k v",
      shows(rule.expireConditions, "PEXPIRE k 600000 XX"),
      hints(rule.expireConditions, "PEXPIRE k 600000 NX"),
      shows(rule.expireConditions, "EXPIREAT k 4000000000 NX"),
      hints(rule.expireConditions, "EXPIREAT k 4000000000 GT"),
      hints(rule.expireConditions, "PEXPIREAT k 3900000000000 LT"),
      hints(rule.expireConditions, "EXPIRETIME k", { topic: "PEXPIREAT LT" }),
    ],
  }),
  reported({
    name: "conflicting-conditions",
    source: "https://github.com/dicedb/dicedb/issues/506",
    about: "Each pair of conditions that cannot both hold has its own error.",
    steps: [
      "SET k v",
      shows(rule.optionParsing, "EXPIRE k 600 GT LT"),
      shows(rule.optionParsing, "EXPIRE k 600 NX GT"),
      hints(rule.optionParsing, "TTL k", { topic: "EXPIRE NX GT" }),
    ],
  }),
  reported({
    name: "past-deadline-respects-conditions",
    source: "https://github.com/dragonflydb/dragonfly/pull/7915",
    about: "A deadline in the past does not excuse SET from its other options.",
    steps: [
      "SET k old",
      hints(rule.pastDeadlineDeletes, "SET k new PXAT 1000 NX"),
      hints(rule.pastDeadlineDeletes, "GET k", { topic: "SET PXAT NX" }),
      shows(rule.optionParsing, "SET k new PXAT 1000 JUNK", { topic: "SET PXAT" }),
      hints(rule.optionParsing, "GET k", { topic: "SET PXAT", control: "3. GET k" }),
      hints(rule.pastDeadlineDeletes, "SET m new PXAT 1000 XX"),
      hints(rule.pastDeadlineDeletes, "SET k new PXAT 1000 GET", { control: "5. GET k" }),
      shows(rule.pastDeadlineDeletes, "EXISTS k", { topic: "SET PXAT GET" }),
    ],
  }),
];

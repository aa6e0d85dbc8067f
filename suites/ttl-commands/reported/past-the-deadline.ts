import { rule } from "../../rules/index.ts";
import { hints, reported, shows } from "./script.ts";

export default [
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
];

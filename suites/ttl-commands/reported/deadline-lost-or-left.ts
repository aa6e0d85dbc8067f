import { reported } from "./script.ts";

export default [
  reported({
    name: "rename-moves-deadline",
    source: "https://github.com/redis/redis/issues/128",
    about: "A renamed value brings its own deadline, or its lack of one, to the new name.",
    steps: ["SET a v EX 600", "RENAME a b", "TTL b", "TTL a", "SET c w", "RENAME c b", "TTL b", "GET b"],
  }),
  reported({
    name: "rotate-single-item-list",
    source: "https://github.com/alicebob/miniredis/issues/402",
    about: "A list of one item that is rotated onto itself never counts as empty, so its deadline stays.",
    steps: [
      ...["RPUSH q x", "EXPIRE q 600", "BLMOVE q q RIGHT LEFT 1", "TTL q"],
      ...["LMOVE q q LEFT RIGHT", "TTL q", "LRANGE q 0 -1"],
    ],
  }),
  reported({
    name: "set-keepttl",
    source: "https://github.com/alicebob/miniredis/issues/177",
    about: "SET clears a deadline unless it is told KEEPTTL.",
    steps: [
      ...["SET k v1 EX 600", "SET k v2 KEEPTTL", "GET k", "TTL k"],
      ...["SET k v3", "TTL k", "SET n v KEEPTTL", "TTL n"],
    ],
  }),
  reported({
    name: "store-clears-target-deadline",
    source: "https://github.com/dragonflydb/dragonfly/issues/6418",
    about: "The result of a STORE command does not inherit the deadline of what it replaces.",
    steps: [
      ...["SADD s1 x y", "SADD s2 y z", "ZADD z 1 x"],
      ...["SET d old EX 600", "SUNIONSTORE d s1 s2", "TTL d"],
      ...["EXPIRE d 600", "SINTERSTORE d s1 s2", "TTL d"],
      ...["EXPIRE d 600", "ZUNIONSTORE d 1 z", "TTL d"],
    ],
  }),
];

import { rule } from "../../rules/index.ts";
import { hints, reported, shows } from "./script.ts";

const OVER_A_STRING = "5. SUNIONSTORE d s1 s2";

export default [
  reported({
    name: "rename-moves-deadline",
    source: "https://github.com/redis/redis/issues/128",
    about: "A renamed value brings its own deadline, or its lack of one, to the new name.",
    steps: [
      ...["SET a v EX 600", "RENAME a b"],
      shows(rule.deadlineFollowsValue, "TTL b", { topic: "RENAME" }),
      hints(rule.deadlineFollowsValue, "TTL a", { topic: "RENAME" }),
      ...["SET c w", "RENAME c b"],
      hints(rule.deadlineFollowsValue, "TTL b", { topic: "RENAME" }),
      hints(rule.ordinaryReplies, "GET b", { topic: "RENAME" }),
    ],
  }),
  reported({
    name: "rotate-single-item-list",
    source: "https://github.com/alicebob/miniredis/issues/402",
    about: "A list of one item that is rotated onto itself never counts as empty, so its deadline stays.",
    steps: [
      ...["RPUSH q x", "EXPIRE q 600"],
      hints(rule.ordinaryReplies, "BLMOVE q q RIGHT LEFT 1"),
      shows(rule.editKeepsDeadline, "TTL q", { topic: "BLMOVE" }),
      hints(rule.ordinaryReplies, "LMOVE q q LEFT RIGHT"),
      shows(rule.editKeepsDeadline, "TTL q", { topic: "LMOVE", control: "4. TTL q" }),
      hints(rule.ordinaryReplies, "LRANGE q 0 -1", { topic: "LMOVE" }),
    ],
  }),
  reported({
    name: "set-keepttl",
    source: "https://github.com/alicebob/miniredis/issues/177",
    about: "SET clears a deadline unless it is told KEEPTTL.",
    steps: [
      ...["SET k v1 EX 600", "SET k v2 KEEPTTL"],
      hints(rule.ordinaryReplies, "GET k", { topic: "SET KEEPTTL" }),
      shows(rule.setKeepttl, "TTL k", { topic: "SET KEEPTTL" }),
      "SET k v3",
      shows(rule.overwriteClearsDeadline, "TTL k", { topic: "SET" }),
      "SET n v KEEPTTL",
      hints(rule.setKeepttl, "TTL n", { topic: "SET KEEPTTL" }),
    ],
  }),
  reported({
    name: "store-clears-target-deadline",
    source: "https://github.com/dragonflydb/dragonfly/issues/6418",
    about: "The result of a STORE command does not inherit the deadline of what it replaces.",
    steps: [
      ...["SADD s1 x y", "SADD s2 y z", "ZADD z 1 x", "SET d old EX 600"],
      hints(rule.wrongTypeRefused, "SUNIONSTORE d s1 s2"),
      shows(rule.overwriteClearsDeadline, "TTL d", { topic: "SUNIONSTORE", control: OVER_A_STRING }),
      "EXPIRE d 600",
      hints(rule.ordinaryReplies, "SINTERSTORE d s1 s2", { control: OVER_A_STRING }),
      shows(rule.overwriteClearsDeadline, "TTL d", { topic: "SINTERSTORE", control: OVER_A_STRING }),
      "EXPIRE d 600",
      hints(rule.wrongTypeRefused, "ZUNIONSTORE d 1 z"),
      shows(rule.overwriteClearsDeadline, "TTL d", {
        topic: "ZUNIONSTORE",
        control: "11. ZUNIONSTORE d 1 z",
      }),
    ],
  }),
];

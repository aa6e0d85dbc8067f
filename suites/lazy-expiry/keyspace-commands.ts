import { type Command, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { type Access, CATCHING, observeReplyAndDeletion } from "./accesses.ts";

const COMMANDS: readonly Command[] = [["DBSIZE"], ["KEYS", "*"], ["SCAN", 0], ["RANDOMKEY"]];

export default scenario({
  id: "lazy-expiry/keyspace-commands",
  about: "Which commands that name no key show an expired one that is still held, and which delete it.",
  rules: [rule.dbsizeCountsExpired, rule.listingsHideExpired, rule.lookupDeletes],
  ...CATCHING,
  async run(redis) {
    await redis.sendAll(["one", "two"].map((key) => ["SET", key, "value"]));
    await redis.observe(weakly(rule.dbsizeCountsExpired, "live keys"), "DBSIZE of two live keys", "DBSIZE");
    for (const command of COMMANDS) {
      const [name] = command;
      const access: Access = {
        name,
        create: (key) => ["SET", key, "value"],
        command: () => command,
      };
      await observeReplyAndDeletion(
        redis,
        access,
        name === "DBSIZE"
          ? { rule: rule.dbsizeCountsExpired, topic: "expired keys" }
          : { rule: rule.listingsHideExpired, topic: name },
        weakly(rule.lookupDeletes, name),
      );
    }
  },
});

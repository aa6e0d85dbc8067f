import { type Command, scenario } from "../../src/core/index.ts";
import { type Access, observeReplyAndDeletion } from "./accesses.ts";

const COMMANDS: readonly Command[] = [["DBSIZE"], ["KEYS", "*"], ["SCAN", 0], ["RANDOMKEY"]];

export default scenario({
  id: "lazy-expiry/keyspace-commands",
  about: "Which commands that name no key show an expired one that is still held, and which delete it.",
  async run(redis) {
    for (const command of COMMANDS) {
      const access: Access = {
        name: command[0],
        create: (key) => ["SET", key, "value"],
        command: () => command,
      };
      await observeReplyAndDeletion(redis, access);
    }
  },
});

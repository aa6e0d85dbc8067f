import { scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { backgroundWritesDone, LOG_ON, loggedFor } from "../support/disk.ts";
import { KINDS, type Kind, underCount, underFile } from "./files.ts";

type Observed = `logged for the ${Kind} key` | "keys held afterwards";

export default scenario<Observed>({
  id: "persistence/log-rewrite",
  about: "Whether a rewritten append-only log contains a key that has expired but is still held.",
  rules: [rule.filesHoldExpiredKeys, rule.lookupDeletes],
  needs: ["debug", "files", "info"],
  settings: LOG_ON,
  async run(redis) {
    await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
    await redis.send("SET", "live", 0, "EX", 1000);
    await redis.send("INCR", "live");
    await redis.send("SET", "expired", "value", "PX", 20);
    await redis.send("SET", "removed", "value", "PX", 20);
    await redis.wait(50);
    await redis.send("GET", "removed");

    await redis.send("BGREWRITEAOF");
    await backgroundWritesDone(redis);
    for (const key of KINDS) {
      redis.record(underFile("BGREWRITEAOF", key), `logged for the ${key} key`, await loggedFor(redis, key));
    }
    await redis.observe(underCount("logged for the removed key"), "keys held afterwards", "DBSIZE");
  },
});

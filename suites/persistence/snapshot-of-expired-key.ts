import { scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { backgroundWritesDone } from "../support/disk.ts";
import { KINDS, type Kind, underCount, underFile } from "./files.ts";

export const SAVE_COMMANDS = ["SAVE", "BGSAVE"] as const;

export type Save = (typeof SAVE_COMMANDS)[number];
type Observed = `${Save}: ${`holds the ${Kind} key` | "keys held afterwards"}`;

export default scenario<Observed>({
  id: "persistence/snapshot-of-expired-key",
  about:
    "Whether a snapshot file contains a key that has expired but is still held. The file itself is read.",
  rules: [rule.filesHoldExpiredKeys, rule.lookupDeletes],
  needs: ["debug", "files", "info"],
  async run(redis) {
    await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
    for (const save of SAVE_COMMANDS) {
      redis.beginCase();
      await redis.send("SET", `${save}-live-key`, "value", "EX", 1000);
      await redis.send("SET", `${save}-expired-key`, "value", "PX", 20);
      await redis.send("SET", `${save}-removed-key`, "value", "PX", 20);
      await redis.wait(50);
      await redis.send("GET", `${save}-removed-key`);
      await redis.send(save);
      await backgroundWritesDone(redis);
      for (const kind of KINDS) {
        redis.record(
          underFile(save, kind),
          `${save}: holds the ${kind} key`,
          await redis.snapshotHolds(`${save}-${kind}-key`),
        );
      }
      await redis.observe(
        underCount(`${save}: holds the removed key`),
        `${save}: keys held afterwards`,
        "DBSIZE",
      );
    }
  },
});

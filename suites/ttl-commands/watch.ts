import { type Command, scenario } from "../../src/core/index.ts";
import { BRIEF_MS, outliveBriefKeys, PAST_BRIEF_MS, typed } from "./inspect.ts";

const EMPTY_TRANSACTION = ["MULTI", "PING", "EXEC"].map(typed);

const INTERFERENCE = [
  "GET key",
  "EXPIRE key 18000",
  "EXPIRE key 0",
  "PERSIST key",
  "GETEX key PERSIST",
  "GETEX key EX 18000",
  "PEXPIREAT key 4000000000000",
  "SETEX key 18000 new",
  "RENAME key key",
  "SET key new NX",
  "DEL key",
  "RENAME key moved",
  "FLUSHDB",
];

export const watchedKeyChanges = scenario({
  id: "ttl-commands/watched-key-changes",
  about: "Which commands of another client break a WATCH, on a permanent key and on one with a deadline.",
  async run(redis) {
    const other = await redis.connect();
    for (const setUp of ["SET key old", "SET key old EX 36000"]) {
      for (const line of INTERFERENCE) {
        // A server whose EXEC leaves the watch in place would fail the next case instead of this one.
        await redis.attempt("UNWATCH");
        redis.beginCase();
        await redis.send(...typed(setUp));
        await redis.attempt("WATCH", "key");
        await other.attempt(...typed(line));
        redis.record(`${line}, after ${setUp}`, await redis.attemptAll(EMPTY_TRANSACTION));
      }
    }
  },
});

export const watchedKeyAlreadyExpired = scenario({
  id: "ttl-commands/watched-key-already-expired",
  about: "Whether removing a key breaks a WATCH that began after the key had expired.",
  needs: ["debug"],
  async run(redis) {
    const lines = ["PING", "GET key", "DEL key", "SET key new", "FLUSHDB"];
    const other = await redis.connect();
    const setUp = (index: number): Command => ["SET", `key:${index}`, "old", "PX", BRIEF_MS];
    await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
    await redis.sendAll(lines.map((_, index) => setUp(index)));
    await outliveBriefKeys(redis);
    for (const [index, line] of lines.entries()) {
      redis.beginCase([setUp(index)], PAST_BRIEF_MS);
      await redis.attempt("WATCH", `key:${index}`);
      await other.attempt(...typed(line.replace("key", `key:${index}`)));
      redis.record(line, await redis.attemptAll(EMPTY_TRANSACTION));
    }
  },
});

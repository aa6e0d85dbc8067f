import { type Command, scenario, typed, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { topicOf } from "./bearings.ts";
import { BRIEF_MS, outliveBriefKeys, PAST_BRIEF_MS } from "./inspect.ts";

const EMPTY_TRANSACTION = ["MULTI", "PING", "EXEC"].map(typed);

/** With whether each changes the key whatever its state. A WATCH that does nothing passes the others. */
const INTERFERENCE = {
  "GET key": false,
  "EXPIRE key 18000": true,
  "EXPIRE key 0": true,
  "PERSIST key": false,
  "GETEX key PERSIST": false,
  "GETEX key EX 18000": true,
  "PEXPIREAT key 4000000000000": true,
  "SETEX key 18000 new": true,
  "RENAME key key": false,
  "SET key new NX": false,
  "DEL key": true,
  "RENAME key moved": true,
  FLUSHDB: true,
};

export const watchedKeyChanges = scenario({
  id: "ttl-commands/watched-key-changes",
  about: "Which commands of another client break a WATCH, on a permanent key and on one with a deadline.",
  rules: [rule.watch],
  async run(redis) {
    const other = await redis.connect();
    for (const setUp of ["SET key old", "SET key old EX 36000"]) {
      for (const [line, changes] of Object.entries(INTERFERENCE)) {
        // A server whose EXEC leaves the watch in place would fail the next case instead of this one.
        await redis.attempt("UNWATCH");
        redis.beginCase();
        await redis.send(...typed(setUp));
        await redis.attempt("WATCH", "key");
        await other.attempt(...typed(line));
        const bearing = { rule: rule.watch, isWeak: !changes, topic: topicOf(line) };
        redis.record(bearing, `${line}, after ${setUp}`, await redis.attemptAll(EMPTY_TRANSACTION));
      }
    }
  },
});

export const watchedKeyAlreadyExpired = scenario({
  id: "ttl-commands/watched-key-already-expired",
  about: "Whether removing a key breaks a WATCH that began after the key had expired.",
  rules: [rule.watch],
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
      const bearing = weakly(rule.watch, "a key that had expired before WATCH");
      redis.record(bearing, line, await redis.attemptAll(EMPTY_TRANSACTION));
    }
  },
});

import { isErrorReply, repeat, type Session, scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { LOG_ON } from "../support/disk.ts";
import { limitedUnder } from "../support/full-server.ts";
import { KeyGroup } from "../support/key-group.ts";
import { leaveRoom, usedBytes } from "../support/memory-pressure.ts";
import { TWO_TICKS_MS } from "../support/weighing.ts";

const MEGABYTE = 2 ** 20;
const VICTIMS = new KeyGroup("key", 200);
const KILOBYTE_VALUE = "x".repeat(1000);
const EVICTING = { "maxmemory-policy": "allkeys-random" } as const;

/** By the keys that are gone, because a counter in INFO may be stuck at 0. */
const victimsLost = async (redis: Session): Promise<number> =>
  VICTIMS.size - (await VICTIMS.countHeld(redis));

export const replies = scenario({
  id: "eviction-policy/replies-count",
  about: "Replies that a client has yet to read count against maxmemory, so a large read can evict keys.",
  rules: [rule.repliesCount],
  needs: ["config", "info"],
  settings: EVICTING,
  async run(redis) {
    await VICTIMS.write(redis, KILOBYTE_VALUE);
    await redis.send("EVAL", "return 1", 0);
    await leaveRoom(redis, MEGABYTE);
    const read = "local all = {} for i = 1, 3000 do all[i] = redis.call('GET', KEYS[1]) end return all";
    await redis.sendAll([["EVAL", read, 1, "key:0"], ["PING"]]);
    redis.record(
      rule.repliesCount,
      "3 MB of replies in 1 MB of room evict keys",
      (await victimsLost(redis)) > 0,
    );
  },
});

export const logBuffer = scenario({
  id: "eviction-policy/log-buffer-does-not-count",
  about:
    "Writes that wait to go into the append-only log evict nothing, or each eviction's DEL would call for another.",
  rules: [rule.buffersEvictNothing],
  needs: ["restart", "fitting"],
  settings: { ...limitedUnder("allkeys-lru"), ...LOG_ON },
  async run(redis) {
    await VICTIMS.write(redis, KILOBYTE_VALUE);
    const write = "local text = string.rep('x', 50000) for i = 1, 20 do redis.call('SET', KEYS[1], text) end";
    // A server that cannot run the script at all shows nothing.
    await redis.send("EVAL", write, 1, "rewritten");
    // One that counts the log may run out of victims, and refuse some.
    await redis.attemptAll(repeat(16, () => ["EVAL", write, 1, "rewritten"]));
    redis.record(
      { rule: rule.buffersEvictNothing, topic: "the append-only log" },
      "keys evicted for 16 MB of log under a limit of 8 MB",
      await victimsLost(redis),
    );
  },
});

/** Redis doubles its table at 65,536 keys and Valkey at 57,344. The new one takes 1 MB, the keys between half of that. */
const [FEW_KEYS, MORE_KEYS, TABLE_ROOM_BYTES] = [56_000, 10_000, 900_000];

export const tableGrowth = scenario({
  id: "eviction-policy/table-growth",
  about: "The table of keys is due to double, and there is room for the new keys but not for the new table.",
  rules: [rule.tableGrowth],
  needs: ["config", "info"],
  settings: { "maxmemory-policy": "noeviction" },
  async run(redis) {
    const emptyBytes = await usedBytes(redis);
    await new KeyGroup("a", FEW_KEYS).write(redis, "1");
    await redis.waitUntil((await redis.time()) + 2 * TWO_TICKS_MS);
    const bytesPerKey = ((await usedBytes(redis)) - emptyBytes) / FEW_KEYS;
    if (bytesPerKey * MORE_KEYS > TABLE_ROOM_BYTES)
      redis.skip("its keys are too heavy for the room that this leaves");
    await leaveRoom(redis, TABLE_ROOM_BYTES);
    const written = await redis.attemptAll(
      repeat(MORE_KEYS, (index) => ["MSET", `b:${index}`, 1]),
      200,
    );
    redis.record(rule.tableGrowth, "first refusal", written.find(isErrorReply) ?? null);
  },
});

import { type Command, repeat, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { backgroundWritesDone, LOG_ON } from "../support/disk.ts";
import { KeyGroup, writeInTurn } from "../support/key-group.ts";
import { leaveRoom } from "../support/memory-pressure.ts";
import { DOWN_MS, LIFETIME_MS } from "./downtime.ts";

export const logPreamble = scenario({
  id: "persistence/log-preamble",
  about:
    "A rewritten log starts with a snapshot. A key in it may be past its deadline, which later commands extend or remove.",
  rules: [rule.replayLosesNothing, rule.deadlinesSurviveRestart],
  needs: ["restart", "info"],
  settings: { ...LOG_ON, "aof-use-rdb-preamble": "yes" },
  async run(redis) {
    const keys = ["extended", "persisted", "untouched"];
    const deadlineMs = (await redis.time()) + LIFETIME_MS;
    await redis.sendAll(keys.map((key) => ["SET", key, "value", "PXAT", deadlineMs]));
    await redis.send("SET", "permanent", "value");
    await redis.send("BGREWRITEAOF");
    await redis.sendAll([
      ["EXPIRE", "extended", 1000],
      ["PERSIST", "persisted"],
    ]);
    await backgroundWritesDone(redis);
    await redis.ensureBefore(deadlineMs, "rewriting the log");
    await redis.restart({ downMs: DOWN_MS });
    for (const key of ["permanent", "untouched"])
      await redis.observe(
        weakly(rule.deadlinesSurviveRestart, "a rewritten log"),
        `GET of the ${key} key`,
        "GET",
        key,
      );
    const replayed = {
      rule: rule.replayLosesNothing,
      topic: "a deadline that a later command lifts",
      control: "GET of the permanent key",
    };
    for (const key of ["extended", "persisted"])
      await redis.observe(replayed, `GET of the ${key} key`, "GET", key);
  },
});

const MEGABYTE = 2 ** 20;
const KEPT = new KeyGroup("kept", 100);
/** A server that loads answers its clients every 1,024 commands. */
const COMMANDS_AT_THE_PEAK = 40_000;

export const loadingOverTheLimit = scenario({
  id: "persistence/loading-over-the-limit",
  about:
    "The log's data is over maxmemory for a while and fits at its end. Another client keeps asking while it is loaded.",
  rules: [rule.replayLosesNothing],
  needs: ["debug", "files", "config", "info", "evicting"],
  settings: { ...LOG_ON, "maxmemory-policy": "volatile-random" },
  pace: "alone",
  async run(redis) {
    await writeInTurn(redis, "value", [KEPT, () => ["EX", 1000]]);
    await redis.send("SETRANGE", "passing", 8 * MEGABYTE, "x");
    await redis.sendAll(repeat(COMMANDS_AT_THE_PEAK, () => ["INCR", "counter"]));
    await redis.send("DEL", "passing");
    const other = await redis.connect();
    await leaveRoom(redis, 4 * MEGABYTE);
    let isLoaded = false;
    const asking = async (): Promise<void> => {
      while (!isLoaded) await other.attempt("PING");
    };
    const loading = redis.send("DEBUG", "LOADAOF").finally(() => {
      isLoaded = true;
    });
    await Promise.all([loading, asking()]);
    redis.beginCase([["DEBUG", "LOADAOF"]]);
    redis.record(
      { rule: rule.replayLosesNothing, topic: "data that passes maxmemory for a while" },
      "keys with a TTL left",
      await KEPT.countHeld(redis),
    );
  },
});

export const loadCounters = scenario({
  id: "persistence/load-counters",
  about: "INFO says how many keys of the last snapshot were loaded, and how many were dropped as expired.",
  rules: [rule.loadCounters],
  needs: ["debug", "files", "info"],
  async run(redis) {
    await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
    await redis.sendAll(
      repeat(5, (index) => ["SET", `key:${index}`, "value", "PX", index < 2 ? 10 : 1_000_000]),
    );
    await redis.waitUntil((await redis.time()) + 10);
    await redis.send("DEBUG", "RELOAD");
    const info = await redis.info("persistence");
    for (const field of ["rdb_last_load_keys_expired", "rdb_last_load_keys_loaded"])
      redis.record({ rule: rule.loadCounters, topic: field }, field, info.number(field));
  },
});

const FREQUENCY: Command = ["OBJECT", "FREQ", "key"];

export const usesDuringASnapshot = scenario({
  id: "persistence/uses-during-a-snapshot",
  about:
    "While a child process writes a snapshot, reads leave a key's record of use alone, so that its page is not copied.",
  rules: [rule.snapshotSparesKeys, rule.whatCountsAsUse, rule.lfuCounter],
  needs: ["files", "info"],
  settings: { "maxmemory-policy": "allkeys-lfu", "lfu-log-factor": 0, "lfu-decay-time": 0 },
  async run(redis) {
    await redis.send("SET", "key", "value");
    // The server learns that the child has ended at a tick, and none runs inside one pipeline.
    const [before, , , counter = null] = await redis.sendAll([
      FREQUENCY,
      ["BGSAVE"],
      ["GET", "key"],
      FREQUENCY,
    ]);
    const during = "counter after a read during BGSAVE";
    redis.record(
      { ...weakly(rule.snapshotSparesKeys), control: "counter before the reads" },
      during,
      counter,
    );
    await backgroundWritesDone(redis);
    await redis.send("GET", "key");
    const under = weakly(rule.whatCountsAsUse, "GET");
    const later = await redis.observe(
      { ...under, control: during },
      "counter after a later read",
      ...FREQUENCY,
    );
    redis.record(weakly(rule.lfuCounter), "counter before the reads", before ?? null);
    // A counter that never rises stands still during a snapshot too.
    redis.record(
      { ...under, effects: { "none during BGSAVE": rule.snapshotSparesKeys } },
      "which reads count",
      {
        "none during BGSAVE": counter === before,
        "a later one": later !== counter,
      },
    );
  },
});

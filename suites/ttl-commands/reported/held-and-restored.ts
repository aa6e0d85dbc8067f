import { repeat, scenario, weakly } from "../../../src/core/index.ts";
import { rule } from "../../rules/index.ts";
import { backgroundWritesDone, LOG_ON } from "../../support/disk.ts";
import { FIELD_DEADLINES } from "../../support/samples.ts";
import { BRIEF_MS, outliveBriefKeys } from "../inspect.ts";
import { hints, play, reported, reportedId, shows } from "./script.ts";

const PAUSE_MS = 3000;
const EXPIRED_KEYS = 1000;

const randomKeyWhilePaused = scenario({
  id: reportedId("randomkey-returns-while-writes-paused"),
  source: "https://github.com/valkey-io/valkey/pull/1850",
  about:
    "With writes paused, RANDOMKEY gives up after 100 expired keys and names one. " +
    "One key is live, because a server with the bug would otherwise search for ever.",
  rules: [rule.pauseFreezesData, rule.randomkeyGivesUp],
  needs: ["debug"],
  probes: [["CLIENT", "UNPAUSE"]],
  async run(redis) {
    await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
    await redis.send("SET", "live", "v", "EX", 36_000);
    await redis.sendAll(repeat(EXPIRED_KEYS, (index) => ["SET", `expired:${index}`, "v", "PX", BRIEF_MS]));
    await outliveBriefKeys(redis);
    const startMs = await redis.time();
    await redis.send("CLIENT", "PAUSE", PAUSE_MS, "WRITE");
    // A server that gives up finds the live key one time in ten.
    const drawn = await redis.sendAll(repeat(12, () => ["RANDOMKEY"]));
    await redis.observe({ rule: rule.pauseFreezesData, topic: "RANDOMKEY" }, "keys held", "DBSIZE");
    await redis.send("CLIENT", "UNPAUSE");
    await redis.ensureBefore(startMs + PAUSE_MS, "drawing keys");
    redis.record(
      rule.randomkeyGivesUp,
      "it names an expired key",
      drawn.some((key) => key !== "live"),
    );
  },
});

const averageTtl = scenario({
  id: reportedId("average-ttl-is-never-negative"),
  source: "https://github.com/dragonflydb/dragonfly/issues/3898",
  about: "INFO's avg_ttl is 0 while no key has a deadline.",
  rules: [rule.averageTtl],
  needs: ["info", "databases"],
  async run(redis) {
    await redis.send("SET", "k", "v");
    await redis.wait(250);
    const line = (await redis.info("keyspace")).text("db0");
    redis.record(weakly(rule.averageTtl), "avg_ttl", /avg_ttl=([^,]*)/.exec(line)?.[1] ?? null);
  },
});

const SMALL_INTEGERS = { topic: "small integers" };

export default [
  reported({
    name: "restore-past-deadline-stores-nothing",
    source: "https://github.com/redis/redis/pull/7472",
    about: "RESTORE with a deadline that is over stores nothing, and with REPLACE removes the old value.",
    needs: ["debug"],
    steps: [
      ...["DEBUG SET-ACTIVE-EXPIRE 0", "SET k old"],
      ...["RESTORE k 1000 $payload ABSTTL REPLACE", "RESTORE n 1000 $payload ABSTTL"],
      shows(rule.pastDeadlineDeletes, "DBSIZE", { topic: "RESTORE ABSTTL" }),
    ],
  }),
  reported({
    name: "hash-edits-keep-both-deadlines",
    source: "https://github.com/fppt/jedis-mock/pull/843",
    about: "HINCRBY, HINCRBYFLOAT and HSETNX keep the deadlines of the key and of its fields.",
    probes: FIELD_DEADLINES,
    steps: [
      ...["HSET h a 1 b 1", "EXPIRE h 900", "HEXPIRE h 480 FIELDS 2 a b"],
      ...["HINCRBY h a 2", "HINCRBYFLOAT h b 0.5", "HSETNX h a 9", "HSETNX h c 9"],
      shows(rule.fieldDeadlines, "HTTL h FIELDS 3 a b c", { topic: "edits of a hash" }),
      shows(rule.editKeepsDeadline, "TTL h", { topic: "edits of a hash" }),
    ],
  }),
  scenario({
    id: reportedId("float-increment-propagates-field-deadline"),
    source: "https://github.com/redis/redis/issues/14218",
    about: "A field keeps its deadline when HINCRBYFLOAT is replayed from the log.",
    rules: [rule.deadlinesSurviveRestart],
    needs: ["debug", "info"],
    probes: FIELD_DEADLINES,
    settings: LOG_ON,
    async run(redis) {
      await backgroundWritesDone(redis);
      await play(redis, [
        ...["HSET h a 1", "HEXPIRE h 480 FIELDS 1 a", "HINCRBYFLOAT h a 0.5", "DEBUG LOADAOF"],
        hints(rule.deadlinesSurviveRestart, "HGET h a", { topic: "HINCRBYFLOAT" }),
        hints(rule.deadlinesSurviveRestart, "HTTL h FIELDS 1 a", { topic: "HINCRBYFLOAT" }),
      ]);
    },
  }),
  randomKeyWhilePaused,
  reported({
    name: "scan-match-leaves-other-expired-keys",
    source: "https://github.com/redis/redis/pull/14537",
    about: "SCAN deletes only the expired keys that match its pattern.",
    needs: ["debug"],
    steps: [
      "DEBUG SET-ACTIVE-EXPIRE 0",
      "SET in:1 v PX 20",
      "SET out:1 v PX 20",
      50,
      shows(rule.listingsHideExpired, "SCAN 0 MATCH in:* COUNT 1000"),
      shows(rule.lookupDeletes, "DBSIZE", { topic: "SCAN MATCH" }),
    ],
  }),
  reported({
    name: "small-integers-keep-own-counter-after-load",
    source: "https://github.com/redis/redis/pull/5011",
    about:
      "Under an LFU policy, keys that hold the same small integer each come back from a snapshot with their own counter.",
    needs: ["debug", "config"],
    steps: [
      ...[
        "CONFIG SET maxmemory-policy allkeys-lfu",
        "CONFIG SET maxmemory 500mb",
        "CONFIG SET lfu-log-factor 0",
      ],
      ...["CONFIG SET lfu-decay-time 0", "SET hot 42", "SET cold 42", "MGET hot hot hot"],
      hints(rule.lfuCounter, "OBJECT FREQ hot", SMALL_INTEGERS),
      "DEBUG RELOAD",
      shows(rule.useSurvivesSnapshot, "OBJECT FREQ hot", {
        ...SMALL_INTEGERS,
        control: "8. OBJECT FREQ hot",
      }),
      hints(rule.useSurvivesSnapshot, "OBJECT FREQ cold", {
        ...SMALL_INTEGERS,
        control: "8. OBJECT FREQ hot",
      }),
    ],
  }),
  averageTtl,
];

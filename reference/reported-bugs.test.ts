import { describe, expect, test } from "vitest";
import { Engine, PROFILE_NAMES, PROFILES, type ProfileName } from "./index.ts";

/* Bugs that were reported against servers, each with its address. The values are those of the real releases. */

const DAY_S = 86_400;
const SINCE_7_0 = PROFILE_NAMES.filter((name) => name !== "6.2");
const WITH_FIELD_DEADLINES = PROFILE_NAMES.filter(
  (name) => !PROFILES[name].absentCommands.includes("hexpire"),
);

const logging = (profile: ProfileName): Engine => new Engine({ profile, settings: { appendonly: "yes" } });

function times(count: number, act: (index: number) => void): void {
  for (let index = 0; index < count; index++) act(index);
}

describe.each(PROFILE_NAMES)("on %s", (profile) => {
  // https://github.com/microsoft/garnet/issues/1287
  test("replaying the log does not start a lifetime again", () => {
    const engine = logging(profile);
    engine.call("SET", "brief", "v", "EX", 1);
    engine.call("SET", "long", "v", "EX", 500);
    engine.advance(2000);
    engine.call("DEBUG", "LOADAOF");
    expect([engine.call("GET", "brief"), engine.call("TTL", "long")]).toEqual([null, 498]);
  });

  // https://github.com/yinqiwen/ardb/issues/110
  test.each([100, 365])(
    "a lifetime of %i days outgrows 32 bits of milliseconds, and is kept whole",
    (days) => {
      const engine = new Engine({ profile });
      engine.call("SET", "key", "v");
      expect([engine.call("EXPIRE", "key", days * DAY_S), engine.call("TTL", "key")]).toEqual([
        1,
        days * DAY_S,
      ]);
    },
  );

  // https://github.com/Snapchat/KeyDB/issues/748
  test("the cycle goes on removing unread keys after many lifetimes were shortened", () => {
    const engine = new Engine({ profile });
    times(500, (index) => {
      for (const lifetimeMs of [400, 100]) engine.call("SET", `shortened:${index}`, "v", "PX", lifetimeMs);
    });
    engine.advance(900);
    times(500, (index) => engine.call("SET", `later:${index}`, "v", "PX", 100));
    engine.advance(1500);
    expect(engine.call("DBSIZE")).toBe(0);
  });

  // https://github.com/OpenAtomFoundation/pikiwidb/issues/2847
  test("the log keeps the milliseconds of a deadline", () => {
    const engine = logging(profile);
    const deadlineMs = 7_258_118_400_321;
    engine.call("SET", "absolute", "v", "PXAT", deadlineMs);
    engine.call("PSETEX", "sooner", 500_250, "v");
    engine.call("PSETEX", "later", 500_750, "v");
    engine.advance(100);
    engine.call("DEBUG", "LOADAOF");
    const lifetimes = ["absolute", "sooner", "later"].map((key) => engine.call("PTTL", key));
    expect(lifetimes).toEqual([deadlineMs - Math.floor(engine.now()), 500_150, 500_650]);
  });

  // https://github.com/redis/redis/issues/7483
  test("INCRBYFLOAT keeps the key's deadline in the log too", () => {
    const engine = logging(profile);
    engine.call("SET", "key", 4, "EX", 500);
    engine.call("INCRBYFLOAT", "key", "0.25");
    engine.call("DEBUG", "LOADAOF");
    expect([engine.call("GET", "key"), engine.call("TTL", "key")]).toEqual(["4.25", 500]);
  });
});

// https://github.com/dicedb/dicedb/issues/507
test.each(SINCE_7_0)(
  "no deadline is later than none, so GT leaves a permanent key alone on %s",
  (profile) => {
    const engine = new Engine({ profile });
    engine.call("SET", "key", "v");
    expect([engine.call("EXPIRE", "key", 500, "GT"), engine.call("TTL", "key")]).toEqual([0, -1]);
  },
);

// https://github.com/dragonflydb/dragonfly/issues/5496
// Redis 8.8 is left out, because it needs further commands to evict the last few dozen.
test.each(PROFILE_NAMES.filter((name) => name !== "8.8"))(
  "keys that hold small integers are evicted on %s",
  (profile) => {
    const engine = new Engine({ profile, settings: { "maxmemory-policy": "allkeys-lru" } });
    times(300, (index) => engine.call("SET", "n".repeat(200) + index, index));
    engine.call("CONFIG", "SET", "maxmemory", 1);
    engine.advance(1000);
    expect(engine.call("DBSIZE")).toBe(0);
  },
);

// https://github.com/redis/redis/pull/15092
test.each(WITH_FIELD_DEADLINES)("the sweep takes many small hashes in one tick on %s", (profile) => {
  const engine = new Engine({ profile });
  times(150, (index) => {
    engine.call("HSET", `hash:${index}`, "field", 1);
    engine.call("HPEXPIRE", `hash:${index}`, 50, "FIELDS", 1, "field");
  });
  engine.advance(100);
  expect(engine.call("DBSIZE")).toBe(0);
});

// https://github.com/valkey-io/valkey/issues/4732
test.each([
  ["7.4", null],
  ["8.8", null],
  // This release still has the bug.
  ["valkey:9.1", "1"],
] as const)(
  "on %s, an expired field that HPERSIST passed over is %j once the log is replayed",
  (profile, value) => {
    const engine = logging(profile);
    engine.call("DEBUG", "SET-ACTIVE-EXPIRE", 0);
    engine.call("HSET", "hash", "dead", 1, "live", 2);
    engine.call("HPEXPIRE", "hash", 50, "FIELDS", 1, "dead");
    engine.call("HEXPIRE", "hash", 500, "FIELDS", 1, "live");
    engine.advance(120);
    expect(engine.call("HPERSIST", "hash", "FIELDS", 2, "dead", "live")).toEqual([-2, 1]);
    engine.call("DEBUG", "LOADAOF");
    expect(engine.call("HMGET", "hash", "dead", "live")).toEqual([value, "2"]);
  },
);

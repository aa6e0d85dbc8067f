import { describe, expect, it } from "vitest";
import { Disk, Engine, type EngineOptions, VirtualClock } from "../../index.ts";

const LOG_ON = { settings: { appendonly: "yes" } };
const TICK_MS = 100;

/** Each call of `boot` stops the last engine and starts another on the same disk. */
function machine() {
  const disk = new Disk();
  const clock = new VirtualClock();
  let engine: Engine | undefined;
  const boot = (options: EngineOptions = {}, downMs = 0) => {
    engine?.close();
    clock.advance(downMs);
    engine = new Engine({ ...options, disk, clock });
    return engine;
  };
  return { disk, boot };
}

describe("a snapshot", () => {
  it("brings back binary keys in their databases, with deadlines that ran on while the server was down", () => {
    const { boot } = machine();
    const key = Buffer.from([0, 255, 13, 10]);
    const before = boot();
    before.call("SELECT", 9);
    before.call("SET", key, key, "EX", 100);
    before.call("SET", "brief", "value", "EX", 10);
    before.call("SAVE");

    const after = boot({}, 30_000);
    after.call("SELECT", 9);
    expect([after.call("DBSIZE"), after.callBuffer("GET", key), after.call("TTL", key)]).toEqual([
      1,
      key,
      70,
    ]);
  });

  it("holds the data of the moment at which BGSAVE began, and only once it has ended", () => {
    const { boot, disk } = machine();
    const engine = boot();
    engine.call("RPUSH", "list", "early");
    engine.call("BGSAVE");
    engine.call("RPUSH", "list", "late");
    expect(disk.snapshot).toBeUndefined();
    engine.advance(TICK_MS);
    expect(engine.call("INFO", "persistence")).toContain("rdb_changes_since_last_save:1\r\n");
    expect(boot().call("LRANGE", "list", 0, -1)).toEqual(["early"]);
  });

  it.each([
    ["allkeys-lru", 5],
    ["noeviction", 0],
  ])("under %s leaves a key an idle time of %i s", (policy, idle) => {
    const engine = new Engine({ settings: { "maxmemory-policy": policy } });
    engine.call("SET", "key", "value");
    engine.advance(5050);
    engine.call("DEBUG", "RELOAD");
    expect(engine.call("OBJECT", "IDLETIME", "key")).toBe(idle);
  });

  it("moves LASTSAVE", () => {
    const engine = new Engine();
    const startedSeconds = Number(engine.call("LASTSAVE"));
    engine.advance(3000);
    engine.call("SAVE");
    expect(engine.call("LASTSAVE")).toBe(startedSeconds + 3);
  });

  it("is ignored when the log is on", () => {
    const { boot } = machine();
    const engine = boot();
    engine.call("SET", "key", "value");
    engine.call("SAVE");
    expect(boot(LOG_ON).call("DBSIZE")).toBe(0);
  });

  it("with field deadlines is refused by a version that has none", () => {
    const { boot } = machine();
    const engine = boot({ profile: "7.4" });
    engine.call("HSET", "hash", "field", "value");
    engine.call("HEXPIRE", "hash", 100, "FIELDS", 1, "field");
    engine.call("SAVE");
    expect(() => boot({ profile: "7.2" })).toThrow("Cannot load the data into 7.2");
  });
});

describe("the log", () => {
  it("keeps the writes made during a rewrite, whether or not the rewrite ends", () => {
    for (const runMs of [0, TICK_MS]) {
      const { boot } = machine();
      const engine = boot(LOG_ON);
      engine.call("INCR", "counter");
      engine.call("BGREWRITEAOF");
      engine.call("INCR", "counter");
      engine.advance(runMs);
      engine.call("INCR", "counter");
      expect(boot(LOG_ON).call("GET", "counter")).toBe("3");
    }
  });

  it("starts from the data at hand when it is turned on, even during an earlier rewrite", () => {
    const { boot } = machine();
    const engine = boot();
    engine.call("BGREWRITEAOF");
    engine.call("SET", "key", "value");
    engine.call("CONFIG", "SET", "appendonly", "yes");
    engine.advance(2 * TICK_MS);
    expect(boot(LOG_ON).call("GET", "key")).toBe("value");
  });

  it("rewrites itself once it has grown past the limits", () => {
    const { boot, disk } = machine();
    const engine = boot({ settings: { appendonly: "yes", "auto-aof-rewrite-min-size": 1000 } });
    for (let count = 0; count < 100; count++) engine.call("INCR", "counter");
    engine.advance(2 * TICK_MS);
    expect(disk.log).toEqual([{ databaseId: 0, command: ["SET", "counter", "100"] }]);
  });

  it("is replayed in full, whatever maxmemory says", () => {
    const { boot } = machine();
    boot(LOG_ON).call("MSET", "a", "value", "b", "value");
    expect(boot({ settings: { appendonly: "yes", maxmemory: 1 } }).call("DBSIZE")).toBe(2);
  });

  it("leaves nobody listening for changes once it is turned off", () => {
    const engine = new Engine(LOG_ON);
    engine.call("CONFIG", "SET", "appendonly", "no");
    expect(engine.server.propagation.isActive).toBe(false);
  });
});

describe("background jobs", () => {
  it("run one at a time", () => {
    const { boot, disk } = machine();
    const engine = boot();
    engine.call("BGSAVE");
    expect(() => engine.call("BGSAVE")).toThrow("already in progress");
    expect(() => engine.call("SAVE")).toThrow("already in progress");
    expect(engine.call("BGREWRITEAOF")).toMatch(/scheduled$/);

    engine.advance(TICK_MS);
    expect(() => engine.call("BGREWRITEAOF")).toThrow("already in progress");
    expect(() => engine.call("BGSAVE")).toThrow("Another child process");
    engine.call("SET", "key", "value");
    expect(engine.call("BGSAVE", "SCHEDULE")).toBe("Background saving scheduled");
    engine.advance(2 * TICK_MS);
    expect(disk.snapshot.keys).toHaveLength(1);
  });
});

import { expect, onTestFinished, test } from "vitest";
import { Engine, VirtualClock } from "../index.ts";

async function pair(options = {}) {
  const clock = new VirtualClock();
  const [source, target] = [new Engine({ clock, ...options }), new Engine({ clock, ...options })];
  const listener = await target.listen();
  onTestFinished(() => listener.close());
  const migrate = (key: string, ...rest: string[]) =>
    source.call("MIGRATE", "127.0.0.1", listener.port, key, 2, 1000, ...rest);
  target.call("SELECT", 2);
  return { clock, source, target, listener, migrate };
}

test("MIGRATE moves a key with its deadlines, and COPY leaves it", async () => {
  const { source, target, migrate } = await pair({ profile: "7.4" });
  source.call("HSET", "h", "a", 1, "b", 2);
  source.call("HPEXPIRE", "h", 700, "FIELDS", 1, "a");
  source.call("PEXPIRE", "h", 900);
  source.advance(200);
  expect([migrate("h", "COPY"), source.call("EXISTS", "h")]).toEqual(["OK", 1]);
  expect([migrate("h", "REPLACE"), source.call("EXISTS", "h"), migrate("h")]).toEqual(["OK", 0, "NOKEY"]);
  expect([target.call("PTTL", "h"), target.call("HPTTL", "h", "FIELDS", 2, "a", "b")]).toEqual([
    700,
    [500, -1],
  ]);
});

test("MIGRATE keeps the keys that the target refuses, and a replica loses only the others", async () => {
  const { clock, source, target, migrate } = await pair();
  const replica = new Engine({ clock });
  replica.follow(source);
  source.call("MSET", "a", 1, "busy", 2, "b", 3);
  target.call("SET", "busy", "old");
  expect(() => migrate("", "KEYS", "a", "busy", "absent", "b")).toThrow("replied with error: BUSYKEY");
  expect(target.call("MGET", "a", "busy", "b")).toEqual(["1", "old", "3"]);
  expect([source.call("KEYS", "*"), replica.call("KEYS", "*")]).toEqual([["busy"], ["busy"]]);
});

test("MIGRATE needs the target's password", async () => {
  const { source, migrate } = await pair({ settings: { requirepass: "secret" } });
  source.call("MSET", "a", 1, "b", 2);
  expect(() => migrate("a")).toThrow("replied with error: NOAUTH");
  expect(() => migrate("a", "AUTH", "wrong")).toThrow("replied with error: WRONGPASS");
  expect([migrate("a", "AUTH", "secret"), migrate("b", "AUTH2", "default", "secret")]).toEqual(["OK", "OK"]);
});

test("MIGRATE keeps the key if the target is the source itself, or has stopped listening", async () => {
  const { source, target, listener, migrate } = await pair();
  for (const engine of [source, target]) engine.call("SET", "k", "v");
  expect(() => target.call("MIGRATE", "127.0.0.1", listener.port, "k", 0, 1000)).toThrow(/^IOERR/);
  await listener.close();
  expect(() => migrate("k")).toThrow(/^IOERR .* listens in the same process/);
  expect([source.call("GET", "k"), target.call("GET", "k")]).toEqual(["v", "v"]);
});

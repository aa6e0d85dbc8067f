import { expect, test } from "vitest";
import { Engine } from "../../index.ts";

const users = (from: number, to: number): string[] =>
  Array.from({ length: to - from }, (_, index) => `user:${from + index}`);

test("a large count is off by exactly as much as Redis's, sparse or dense", () => {
  const engine = new Engine();
  engine.call("PFADD", "few", ...users(0, 1000));
  engine.call("PFADD", "more", ...users(500, 5000));
  expect([engine.call("PFCOUNT", "few"), engine.call("PFCOUNT", "few", "more")]).toEqual([1007, 5025]);
});

test("PFCOUNT stores its count, so a replica gets the same bytes", () => {
  const primary = new Engine();
  const replica = new Engine({ clock: primary.server.cache.loop.clock });
  replica.follow(primary);
  primary.call("PFADD", "key", ...users(0, 3));
  const uncounted = primary.callBuffer("GET", "key");
  primary.call("PFCOUNT", "key");
  expect(primary.callBuffer("GET", "key")).not.toEqual(uncounted);
  expect(replica.callBuffer("GET", "key")).toEqual(primary.callBuffer("GET", "key"));
});

test.each([
  ["7.2", 432],
  ["8.8", 536],
] as const)("a sparse one takes spare room as it does on %s", (profile, bytes) => {
  const engine = new Engine({ profile });
  for (let index = 0; index < 100; index++) engine.call("PFADD", "k", index);
  expect(engine.call("MEMORY", "USAGE", "k")).toBe(bytes);
});

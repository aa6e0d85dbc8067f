import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { each, engineWith } from "../../../dev/testing/snapshots.ts";
import { capture, csv, spooled, warmFrom } from "../../../dev/testing/spooled.ts";

const VALUE = "v".repeat(200);

/** What MONITOR shows of 20 s of a cache with room for `room` of its 300 keys. A fifth of the reads may be of `ghosts`, which exist nowhere. */
async function gapsOf({ room, ttl, ghosts = 0 }) {
  const random = seedrandom("1");
  const ttlOf = () => (ttl ? ["EX", 1 + Math.floor(ttl * random())] : []);
  const server = engineWith(each(room, (id) => ["SET", `page:${id}`, VALUE, ...ttlOf()]));
  const warm = await warmFrom(server);
  const lines = each(2000, (tick) => {
    server.advance(10);
    if (ghosts > 0 && tick % 5 === 0)
      return [`${tick / 100} GET page:${1000 + Math.floor(ghosts * random())}`];
    const key = `page:${Math.floor(300 * random())}`;
    const write = server.call("GET", key) === null &&
      server.call("DBSIZE") < room && ["SET", key, VALUE, ...ttlOf()];
    if (write) server.call(...write);
    return [`GET ${key}`, ...(write ? [write.join(" ")] : [])].map((command) => `${tick / 100} ${command}`);
  });
  return (await spooled(capture(lines.flat()), { warm })).trace.gaps.map(({ missing }) => missing).join();
}

test.each([0, 60])("a full server is noticed, with TTLs of up to %i s", async (ttl) => {
  expect(await gapsOf({ room: 150, ttl })).toContain("The server looks full");
});

test("keys that exist nowhere are not taken for refused ones", async () => {
  expect(await gapsOf({ room: 300, ttl: 60, ghosts: 20 })).toBe("");
});

test.each([
  ["a capture", capture(each(99, (id) => `${id / 10} GET page:${id % 50}`))],
  ["rows", csv(each(99, (id) => `${id / 10},get,page:${id % 50},200,`))],
])("a snapshot of another server is noticed beside %s", async (_, trace) => {
  const gapsWith = async (word) => {
    const warm = await warmFrom(engineWith(each(50, (id) => ["SET", `${word}:${id}`, VALUE])));
    return (await spooled(trace, { warm })).trace.gaps;
  };
  expect(await gapsWith("user")).toMatchObject([
    { missing: expect.stringContaining("another server: it holds 0 of the trace's 50 keys"), bearsOn: "all" },
  ]);
  expect(await gapsWith("page")).toEqual([]);
});

import { expect, test } from "vitest";
import {
  CONDITIONS,
  csv,
  mixedRows,
  played as play,
  settingWith,
  times,
} from "../../../dev/testing/spooled.ts";
import { jittered } from "../setting.ts";

const AMPLE = 100e6;

test("a miss refills the key, which then hits until it expires or is deleted", async () => {
  const rows = ["0,get,a,10,2", "1,get,a,,", "3,get,a,,", "4,get,a,,", "4,del,a,,", "4,get,a,,"];
  expect(await play(csv(rows), settingWith(AMPLE))).toMatchObject({
    requests: 6,
    hitRatio: 2 / 5,
    exact: 2 / 5,
    expiredKeys: 1,
    evictedKeys: 0,
  });
});

test("an incr does not bring back a key that has expired", async () => {
  const rows = "0,k,1,4,1,set,5\n60,k,1,4,1,incr,0\n120,k,1,0,1,get,0\n";
  expect(await play(rows, settingWith(AMPLE))).toMatchObject({ hitRatio: 0, exact: 0 });
});

test("keys cost what they do in Redis, on top of the empty server", async () => {
  const rows = times(1000, (key) => `0,get,key:${100_000 + key},100,`);
  const { peakMemory } = await play(csv(rows), settingWith(AMPLE));
  expect((peakMemory - CONDITIONS.baselineBytes) / 1000).toBeGreaterThanOrEqual(176);
  expect((peakMemory - CONDITIONS.baselineBytes) / 1000).toBeLessThan(181);
});

test("a loop over more keys than fit never hits under exact LRU, but does under Redis's", async () => {
  const loop = csv(times(20_000, (index) => `${index / 1000},get,k${index % 1000},1000,`));
  const { exact, hitRatio, evictedLiveKeys } = await play(loop, settingWith(900_000));
  expect(exact).toBe(0);
  expect(hitRatio).toBeGreaterThan(0.2);
  expect(evictedLiveKeys).toBeGreaterThan(1000);
});

test("exact LRU gives the room of expired keys to live ones", async () => {
  const rows = [
    ...times(100, (key) => `0,set,old${key},1000,`),
    ...times(100, (key) => `0,set,brief${key},1000,1`),
    ...times(100, (key) => `3,set,new${key},1000,`),
    ...times(100, (key) => `4,get,old${key},,`),
  ];
  expect((await play(csv(rows), settingWith(230_000))).exact).toBe(1);
});

test("without pressure, exact LRU and the engine agree on every kind of request", async () => {
  const { exact, hitRatio } = await play(mixedRows(5000, 5), settingWith(AMPLE));
  expect(hitRatio).toBeLessThan(0.9);
  expect(exact).toBeCloseTo(hitRatio, 2);
});

test("the quick exact LRU for rows gives what the engine's does", async () => {
  const { exact, exactOnEngine } = await play(mixedRows(20_000, 20), settingWith(25_000));
  expect(exact).toBeLessThan(0.5);
  expect(Math.abs(exact - exactOnEngine)).toBeLessThan(0.015);
});

test("a burst counts though it comes after the trace's end", async () => {
  const rows = [...times(5000, (key) => `0,set,k${key},100,3600`), "1,get,k0,,"];
  expect((await play(csv(rows), settingWith(AMPLE))).worstExpiryBurst).toBe(5000);
  expect((await play(csv(rows), settingWith(AMPLE, { jitter: 0.1 }))).worstExpiryBurst).toBeLessThan(50);
});

test("hz and effort make expiry prompter, for more of the CPU", async () => {
  const trace = csv(times(20_000, (key) => `${key / 200},get,k${key},10,${key % 20 ? 1000 : 5}`));
  const [plain, quick, eager] = await Promise.all(
    [{}, { hz: 100 }, { effort: 10 }].map((changes) => play(trace, settingWith(AMPLE, changes))),
  );
  for (const { meanLateMs, cycleShare } of [quick, eager]) {
    expect(meanLateMs).toBeLessThan(plain.meanLateMs / 2);
    expect(cycleShare).toBeGreaterThan(2 * plain.cycleShare);
  }
});

test("a volatile policy refuses writes when no key has a TTL", async () => {
  const rows = times(300, (key) => `0,get,k${key},1000,`);
  const outcome = await play(csv(rows), settingWith(109_000, { policy: "volatile-ttl" }));
  expect(outcome).toMatchObject({ evictedKeys: 0, refusedWrites: 200 });
});

test("a value counts while it arrives, so a large write is refused where a small one fits", async () => {
  const rows = ["0,set,large,20000,", "0,set,small,100,", "0,get,small,,"];
  const outcome = await play(csv(rows), settingWith(10_000, { policy: "noeviction" }));
  expect(outcome).toMatchObject({ refusedWrites: 1, hitRatio: 1 });
});

test("jitter spreads a mass expiry, even one in a long silence", async () => {
  const storm = csv([...times(5000, (key) => `0,set,k${key},100,300`), "1000,get,k0,,"]);
  const [plain, spread] = [
    await play(storm, settingWith(AMPLE)),
    await play(storm, settingWith(AMPLE, { jitter: 0.2 })),
  ];
  expect([plain.expiredKeys, spread.expiredKeys]).toEqual([5000, 5000]);
  expect(plain.worstExpiryBurst).toBeGreaterThan(4900);
  expect(spread.worstExpiryBurst).toBeLessThan(500);
});

test("dead bytes are the memory of expired keys, averaged over the trace", async () => {
  // It dies after 10 ms and is held until the read at 90 ms, before the first tick.
  const { deadBytes } = await play(csv(["0,set,a,1000,0.01", "0.09,get,a,,"]), settingWith(AMPLE));
  expect(deadBytes).toBe(Math.round((1096 * 80) / 90));
});

test("jitter keeps the mean TTL and stays within its bounds", () => {
  const ttls = Array.from({ length: 10_000 }, (_, position) => jittered(1000, 0.1, 1, position));
  expect([Math.min(...ttls), Math.max(...ttls)]).toEqual([900, 1100]);
  expect(Math.abs(ttls.reduce((sum, ttl) => sum + ttl) / ttls.length - 1000)).toBeLessThan(2);
  expect(jittered(0, 0.5, 1, 7)).toBe(0);
});

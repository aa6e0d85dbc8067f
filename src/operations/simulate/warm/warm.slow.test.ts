import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { zipfTrace } from "../../../dev/bench/zipf-trace.ts";
import { each, engineWith, saved, snapshotOf, TAKEN_MS } from "../../../dev/testing/snapshots.ts";
import { capture, csv, played, settingWith, warmFrom } from "../../../dev/testing/spooled.ts";
import { advise } from "../advice/advice.ts";
import { lossesCsv } from "../output/csv.ts";
import { simulationPage } from "../output/page.ts";
import { terminalText } from "../output/terminal.ts";
import { simulate } from "../simulate.ts";

const AMPLE = settingWith(100e6);
const VALUE = "v".repeat(1000);

const run = (text, plan) =>
  simulate({ name: "trace", open: () => Readable.from([Buffer.from(text)]), seed: 1, ...plan });

test("the snapshot's keys hit until their deadlines, and lookups count as Redis counts them", async () => {
  const warm = await warmFrom(
    engineWith([
      ["HSET", "h", "f", "v"],
      ["SET", "s", "v", "EX", 5],
      ["ZADD", "z", 1, "m"],
    ]),
  );
  const commands = [
    "1 HGET h absent",
    "1 ZINCRBY z 1 m",
    "1 EXISTS z s absent",
    "2 GET s",
    "6 GET s",
    "6 INCR n",
  ];
  expect(await played(capture(commands), AMPLE, warm)).toMatchObject({
    hits: 4,
    misses: 2,
    expiredKeys: 1,
    trace: { gaps: [] },
  });
});

test.each([
  ["allkeys-lru", 60_000],
  ["allkeys-lfu", 0],
])("under %s, the snapshot's record of use decides who goes first", async (policy, waitMs) => {
  const engine = engineWith(
    each(400, (id) => ["SET", `k:${id}`, VALUE]),
    { settings: { "maxmemory-policy": policy, "lfu-log-factor": 0 } },
  );
  engine.advance(waitMs);
  for (let read = 0; read < 1000; read++) engine.call("GET", `k:${read % 100}`);
  const reads = capture(
    each(100, (id) => `0.5 GET k:${id}`),
    engine.now(),
  );
  const { hitRatio, evictedKeys } = await played(
    reads,
    settingWith(220_000, { policy }),
    await warmFrom(engine),
  );
  expect(evictedKeys).toBeGreaterThan(190);
  expect(hitRatio).toBeGreaterThan(0.9);
});

/** The old keys are 100 hashes, which a flood pushes out. Then each is read twice. */
async function afterLoss(seen, cache) {
  const warm = await warmFrom(
    engineWith(
      each(100, (id) => [
        ["HSET", `h:${id}`, "f", VALUE],
        ["EXPIRE", `h:${id}`, 100],
      ]).flat(),
    ),
  );
  const flood = each(400, (id) => `3 SET flood:${id} ${VALUE} EX 2000`);
  const reads = each(200, (id) => `${5 + id / 100} HGETALL h:${id % 100}`);
  return played(
    capture([...seen, ...flood, ...reads]),
    settingWith(200_000, { policy: "volatile-ttl" }),
    warm,
    cache,
  );
}

test("a lost key is refilled as others of its pattern were seen to be, with their TTL", async () => {
  const { hits } = await afterLoss(["0 HGETALL h:new", `0.1 HSET h:new f ${VALUE}`, "0.1 EXPIRE h:new 5000"]);
  expect(hits).toBe(100);
});

test("a TTL is drawn anew for each refill only where the application was seen to do that", async () => {
  const ttlsWith = async (keys, ttlOf) => {
    const visits = each(40, (at) => [
      `${at * 3} GET k:${at % keys}`,
      `${at * 3} SET k:${at % keys} v EX ${ttlOf(at)}`,
    ]);
    return (await played(capture(visits.flat()), AMPLE)).trace.script.habits[0].ttls;
  };
  expect(await ttlsWith(20, (at) => 1 + at)).toBe("drawn");
  expect(await ttlsWith(20, (at) => 1 + (at % 20))).toBe("own");
  expect(await ttlsWith(40, (at) => 1 + at)).toBe("either");
});

test("no refill is made up where none was seen, unless --cache says that there is one", async () => {
  expect((await afterLoss(["0 HGETALL other:1", "0.1 HSET other:1 f v"])).hits).toBe(0);
  expect((await afterLoss(["0 HGETALL h:new", "2 HSET h:new f v"])).hits).toBe(0);
  expect((await afterLoss([], ["other:*"])).hits).toBe(0);
  // Of the ten, a refill may push out one before it.
  expect([9, 10]).toContain((await afterLoss([], ["h:1?"])).hits);
});

test("a captured refill is not sent where the read hits", async () => {
  const warm = await warmFrom(
    engineWith([
      ["RPUSH", "l:1", VALUE],
      ["EXPIRE", "l:1", 10],
    ]),
  );
  const refill = (at, key) => [
    `${at} LRANGE ${key} 0 -1`,
    `${at} RPUSH ${key} ${VALUE}`,
    `${at} EXPIRE ${key} 20`,
  ];
  const flood = [
    ...each(50, (id) => `2 SET flood:${id} ${VALUE} EX 99`),
    ...each(50, (id) => `3 DEL flood:${id}`),
  ];
  // Refilled at 5 s, it lasts until 25 s. The capture's own refill would have kept it until 31 s.
  const commands = [
    ...refill(0, "l:2"),
    ...flood,
    "5 LRANGE l:1 0 -1",
    ...refill(11, "l:1"),
    "28 LRANGE l:1 0 -1",
  ];
  expect(
    await played(capture(commands), settingWith(20_000, { policy: "volatile-ttl" }), warm),
  ).toMatchObject({ hits: 1, misses: 3 });
});

test("a script's counter that was lost gets its TTL again", async () => {
  const warm = await warmFrom(engineWith(each(100, (id) => ["SET", `limit:${id}`, 5, "EX", 50])));
  const flood = [
    ...each(99, (id) => `2 SET flood:${id} ${VALUE} EX 99`),
    ...each(99, (id) => `3 DEL flood:${id}`),
  ];
  const counts = [...each(100, (id) => `5 INCR limit:${id}`), "90 GET other"];
  const expiredWith = async (...seen) =>
    (
      await played(
        capture([...seen, ...flood, ...counts]),
        settingWith(40_000, { policy: "volatile-ttl" }),
        warm,
      )
    ).expiredKeys;
  expect(await expiredWith("0 INCR limit:new", "0 EXPIRE limit:new 60")).toBe(100);
  expect(await expiredWith("0 INCR limit:new")).toBe(0);
});

test("what a setting evicts is shown by pattern, and it is advised only once --cache names that", async () => {
  const snapshot = saved(
    snapshotOf(
      engineWith([
        ["ZADD", "leaderboard", 1, "m"],
        ["SET", "config:hidden", "private"],
        ...each(500, (id) => ["SET", `page:${id}`, VALUE, "EX", 600]),
      ]),
    ),
  );
  const visits = capture(each(3000, (id) => `${id / 100} GET page:${(id * id) % 499}`));
  const [unnamed, named] = await Promise.all([
    run(visits, { snapshot, maxmemory: [1_300_000], policy: ["volatile-lru"] }),
    run(visits, {
      snapshot,
      maxmemory: [1_400_000],
      policy: ["allkeys-lru", "volatile-lru"],
      cache: ["page:*"],
    }),
  ]);
  expect(advise(unnamed, ["simulate", "my trace"])).toMatchObject({
    conf: [],
    rerun: { line: "pnpm keyfall simulate 'my trace' --cache 'page:*'" },
  });
  const advice = advise(named);
  expect(advice.best).toMatchObject({ policy: "volatile-lru", isLowerBound: false });
  expect(lossesCsv(named)).toMatch(
    /^maxmemory,policy,pattern,keys,evicted_keys,.*\n1400000,allkeys-lru,page:\*,500,[1-9]/,
  );
  expect(lossesCsv(named)).toContain("allkeys-lru,config:*,1,1,");
  expect(lossesCsv(named)).toContain("volatile-lru,config:*,1,0,");
  const texts = [terminalText(named, advice), simulationPage(named, advice)];
  for (const text of texts) {
    expect(text).toMatch(/keys evicted by.*config:\*/);
    expect(text).toContain("\nmaxmemory 1400k\nmaxmemory-policy volatile-lru\n");
  }
  expect([...texts, lossesCsv(named)].join()).not.toMatch(/:hidden|private/);
});

test("where the capture cannot show whether TTLs are drawn, both readings are played", async () => {
  const refills = each(600, (id) => [
    `${id / 100} GET k:${id}`,
    `${id / 100} SET k:${id} ${VALUE} EX ${100 + id}`,
  ]);
  const reads = each(3000, (id) => `${7 + id / 100} GET k:${(id * id) % 599}`);
  const { predictions } = await run(capture([...refills.flat(), ...reads]), {
    maxmemory: [1_300_000],
    policy: ["volatile-ttl"],
  });
  const { hitRatio, hitRatioRange } = predictions[0];
  expect(hitRatioRange[0]).toBeLessThan(hitRatio);
  expect(hitRatioRange[1]).toBeGreaterThan(hitRatio);
});

test("a bulky collection is replayed by its weight alone, unless its members move", async () => {
  const members = each(2000, (id) => `${id}${VALUE}`);
  const warm = await warmFrom(engineWith([["RPUSH", "log", ...members]]));
  const commands = [
    "0 LLEN log",
    ...each(500, () => `1 RPUSH log ${VALUE}`),
    "2 LTRIM log 1 0",
    "3 LLEN log",
  ];
  const light = await played(capture(commands), AMPLE, warm);
  const whole = await played(capture([...commands, "4 RPOPLPUSH other log"]), AMPLE, warm);
  expect([light.trace.script.warm.bulky.size, whole.trace.script.warm.bulky.size]).toEqual([1, 0]);
  expect([light.hits, light.misses]).toEqual([1, 1]);
  expect(light.peakMemory / whole.peakMemory).toBeCloseTo(1, 2);
});

test("hashes without a TTL that the application refills whole come back, though it also edits them", async () => {
  const warm = await warmFrom(engineWith([["HSET", "user:old", "about", VALUE]]));
  const refills = each(3, (id) => [`0 HGETALL user:${id}`, `0 HSET user:${id} about ${VALUE}`]).flat();
  const flood = each(200, (id) => `${4 + id / 50} SET flood:${id} ${VALUE} EX 99`);
  const commands = [
    ...refills,
    "2 HSET user:old seen 1",
    ...flood,
    "9 HGETALL user:old",
    "9 HGETALL user:old",
  ];
  expect(await played(capture(commands), settingWith(30_000), warm)).toMatchObject({
    hits: 1,
  });
});

test("an old snapshot is played as if it were new, and gives no advice where the capture reads keys that it lacks", async () => {
  const warm = await warmFrom(engineWith([["SET", "old", "v", "EX", 5]]));
  const { hits, trace } = await played(
    capture(["0 GET old", "1 GET newer", "2 GET newer"], TAKEN_MS + 86_400_000),
    AMPLE,
    warm,
  );
  expect([hits, trace.gaps[0].bearsOn]).toEqual([1, "all"]);
  expect(trace.notes.join()).toContain("begins 1d after the snapshot");
});

test("a CSV trace finds the snapshot's keys, and takes their sizes from it", async () => {
  const warm = await warmFrom(
    engineWith([
      ["SELECT", 4],
      ...each(300, (id) => ["SET", `k:${id}`, VALUE, "EX", 99]),
      ["HSET", "h", "f", "v"],
    ]),
  );
  const trace = csv([...each(600, (id) => `${id / 10},get,k:${id % 300},,`), "60,get,h,,"]);
  expect(await played(trace, AMPLE, warm)).toMatchObject({ hitRatio: 1, trace: { gaps: [] } });
  expect((await played(trace, settingWith(100_000), warm)).evictedKeys).toBeGreaterThan(600);
});

test("a replication backlog takes the room of keys as the writes fill it", async () => {
  const writes = capture([...each(3000, (id) => `1 SET k:${id} ${VALUE}`), "2 GET k:0"]);
  const evictedWith = async (offset, plan = {}) => {
    const fact = offset === undefined ? "" : `\xfa\x0brepl-offset\x07${offset}`;
    const snapshot = saved(snapshotOf(engineWith([["SET", "k", "v"]]), fact));
    const { predictions } = await run(writes, {
      snapshot,
      maxmemory: [3e6],
      policy: ["allkeys-lru"],
      ...plan,
    });
    return predictions[0].evictedKeys;
  };
  const without = await evictedWith(undefined);
  // A key takes about 1,100 bytes, and the backlog 1 MiB.
  for (const offset of ["0000000", "9000000"])
    expect(((await evictedWith(offset)) - without) / (2 ** 20 / 1100)).toBeCloseTo(1, 1);
  expect(await evictedWith("0000000", { baseline: 1_040_000 })).toBe(without);
});

test("a sample of the keys gives the hit ratio within its stated error, and the evictions", async () => {
  const workload = {
    requests: 150_000,
    seconds: 150,
    keys: 60_000,
    exponent: 0.8,
    readShare: 0.9,
    medianValueBytes: 300,
    ttlSeconds: [20, 0],
    seed: 1,
  };
  const trace = [...zipfTrace(workload)].join("");
  const [whole, sampled] = await Promise.all(
    [1, 1 / 8].map(
      async (sample) =>
        (await run(trace, { sample, maxmemory: [6e6], policy: ["allkeys-lru"] })).predictions[0],
    ),
  );
  expect(sampled.requests).toBeLessThan(whole.requests / 4);
  expect(Math.abs(sampled.hitRatio - whole.hitRatio)).toBeLessThan(sampled.samplingError);
  expect(sampled.samplingError).toBeLessThan(0.06);
  expect(Math.abs(sampled.evictedKeys / whole.evictedKeys - 1)).toBeLessThan(0.05);
});

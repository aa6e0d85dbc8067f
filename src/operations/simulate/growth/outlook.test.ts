import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { each, engineWith } from "../../../dev/testing/snapshots.ts";
import { capture, csv, lookedAhead, warmFrom } from "../../../dev/testing/spooled.ts";
import { objectionTo } from "../safety.ts";
import { timeToReach } from "./horizon.ts";

const VALUE = "v".repeat(1000);
const [MB, DAY_MS] = [2 ** 20, 86_400_000];

/** Ten moments a second for 20 s, beside one key that is read. */
const lasting = (commandsAt) =>
  capture([
    "0 SET flag 1",
    "0 GET flag",
    ...each(201, (tick) => commandsAt(tick).map((command) => `${tick / 10} ${command}`)).flat(),
    "20 GET flag",
  ]);
const trendOf = ({ trends }, pattern) => trends.find((trend) => trend.pattern === pattern);
const verdict = (outlook, policy, maxmemory) => {
  const objection = objectionTo({ policy, maxmemory, losses: [], refusedWrites: 0 }, outlook);
  return objection
    ? [objection.harm, ...objection.groups.map(({ pattern }) => pattern).sort()].join(" ")
    : "safe";
};

test("keys with a long TTL level off at their rate times their lifetime, and only that much memory is safe", async () => {
  const outlook = await lookedAhead(lasting((tick) => [`SET record:${100_000 + tick} ${VALUE} EX 86400`]));
  const { newKeysASecond, levelBytes, levelsAfterMs, nowBytes, keys } = trendOf(outlook, "record:*");
  expect(newKeysASecond).toBeCloseTo(10, 0);
  expect(levelBytes / (864_000 * (nowBytes / keys))).toBeCloseTo(1, 1);
  expect(levelsAfterMs).toBe(DAY_MS);
  expect(timeToReach(levelBytes / 2, outlook.nowBytes, outlook.curve) / DAY_MS).toBeCloseTo(0.5, 1);
  expect(verdict(outlook, "volatile-lru", 100 * MB)).toBe("evicts record:*");
  expect(verdict(outlook, "noeviction", levelBytes)).toBe("refuses");
  expect(verdict(outlook, "noeviction", 1.4 * levelBytes)).toBe("safe");
});

test.each([
  ["locks that are released", (tick) => [`SET lock:${tick} 1 NX EX 3600`, `DEL lock:${tick - 3}`], 50_000],
  [
    "a TTL that follows the write",
    (tick) => [`HSET item:${tick} f ${VALUE}`, `EXPIRE item:${tick} 2`],
    30_000,
  ],
  ["keys that are written again", (tick) => [`SET item:${tick % 20} ${VALUE} EX 86400`], 30_000],
  ["a queue that is worked off", (tick) => [tick % 20 < 10 ? `RPUSH queue ${VALUE}` : "LPOP queue"], 30_000],
  ["a list that is trimmed", () => [`LPUSH log ${VALUE}`, "LTRIM log 0 19"], 30_000],
  ["a counter", () => ["INCRBY count 1000000000000"], 1000],
])("%s: memory is steady", async (_, commandsAt, mostBytes) => {
  const outlook = await lookedAhead(lasting(commandsAt));
  expect(outlook.trends[0].levelBytes).toBeLessThan(mostBytes);
  expect(verdict(outlook, "noeviction", 2 * MB)).toBe("safe");
});

test.each([
  ["new keys without a TTL", "job:*", (tick) => [`SET job:${tick} ${VALUE}`]],
  ["a TTL of a century", "job:*", (tick) => [`SET job:${tick} v EX 3000000000`]],
  ["a stream", "events", () => [`XADD events * f ${VALUE}`]],
  ["a list whose TTL is always renewed", "log", () => [`RPUSH log ${VALUE}`, "EXPIRE log 60"]],
  [
    "one job in ten that stays",
    "job:*",
    (tick) => [
      `SET job:${tick} ${VALUE}`,
      ...(tick % 20 === 19 ? each(18, (id) => `DEL job:${tick - id}`) : []),
    ],
  ],
])("%s: memory never levels off, and no size is safe", async (_, pattern, commandsAt) => {
  const outlook = await lookedAhead(lasting(commandsAt));
  expect(outlook.needs.all.doubt).toMatchObject({ kind: "endless", groups: [{ pattern }] });
  for (const maxmemory of [0, 2 ** 40]) expect(verdict(outlook, "noeviction", maxmemory)).toBe("refuses");
});

test("one batch is growth on a running server, and a warm-up on an empty one", async () => {
  const batch = lasting((tick) => (tick === 5 ? each(50, (id) => `SET report:${id} ${VALUE}`) : []));
  const warm = await warmFrom(engineWith([["SET", "report:old", "v"]]));
  expect((await lookedAhead(batch, { warm })).levelBytes).toBe(Number.POSITIVE_INFINITY);
  expect((await lookedAhead(batch)).levelBytes).toBeLessThan(2 * MB);
});

test("a cache that meets new keys ever more rarely has no known level", async () => {
  const [random, seen] = [seedrandom("1"), new Set()];
  const visit = (id) => [`GET page:${id}`, ...(seen.has(id) ? [] : [`SET page:${id} v EX 86400`])];
  const visits = () =>
    each(10, () => {
      const id = Math.floor(2000 * random());
      const commands = visit(id);
      seen.add(id);
      return commands;
    }).flat();
  expect(await lookedAhead(lasting(visits))).toMatchObject({
    isCacheFilling: true,
    needs: { all: { doubt: { kind: "slowing" } } },
  });
});

test("a policy may evict only if it can reach nothing but what --cache names", async () => {
  const pages = (tick) => [`SET page:${tick} ${VALUE} EX 86400`];
  const cache = ["page:*"];
  const alone = await lookedAhead(lasting(pages), { cache });
  expect(verdict(alone, "volatile-lru", 2 * MB)).toBe("safe");
  expect(verdict(alone, "allkeys-lru", 2 * MB)).toBe("evicts *");
  const withLock = await lookedAhead(
    lasting((tick) => [...pages(tick), "SET lock:1 1 EX 9", "DEL lock:1"]),
    { cache },
  );
  expect(verdict(withLock, "volatile-lru", 2 * MB)).toBe("evicts lock:*");
  const withQueue = await lookedAhead(
    lasting((tick) => [...pages(tick), `RPUSH queue ${VALUE}`]),
    { cache },
  );
  expect(verdict(withQueue, "volatile-lru", 100 * MB)).toBe("refuses");
});

test("a key outside the sample is protected too", async () => {
  const engine = engineWith([
    ...each(400, (id) => ["SET", `page:${id}`, "v", "EX", 99]),
    ["SET", "lock:1", 1, "EX", 99],
  ]);
  const reads = capture(each(400, (id) => `${id / 40} GET page:${id}`));
  const outlook = await lookedAhead(reads, { warm: await warmFrom(engine, 1 / 16), cache: ["page:*"] });
  expect(trendOf(outlook, "lock:*").keys).toBe(0);
  expect(verdict(outlook, "volatile-lru", MB)).toBe("evicts lock:*");
});

test("rows without a TTL that keep coming need a policy that can evict them", async () => {
  const outlook = await lookedAhead(csv(each(200, (id) => `${id / 10},get,k${id},1000,`)));
  expect(verdict(outlook, "volatile-lru", 100 * MB)).toBe("refuses");
  expect(verdict(outlook, "allkeys-lru", 100 * MB)).toBe("safe");
});

test("a moment shows no growth", async () => {
  const outlook = await lookedAhead(capture(["0 SET k v", "1 GET k"]));
  expect(outlook.needs.all.doubt.kind).toBe("brief");
});

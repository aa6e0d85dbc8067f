import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test } from "vitest";
import { RELEASES } from "../../reference/tools.ts";
import { BENCHED, programOf, startLocalServer } from "../dev/bench/local-server.ts";
import { sendAll, stockShop } from "../dev/bench/shop.ts";
import { keyfall, readCsv, scratchFolder } from "../dev/testing/command-line.ts";
import { each, everyType } from "../dev/testing/snapshots.ts";
import { PERMISSIONS } from "../operations/inspect/live/reader.ts";
import { closeTargets } from "../servers/index.ts";
import { inspect } from "./inspect.ts";

const HOUR = 3_600_000;

afterEach(() => closeTargets());

async function start(release, settings = {}) {
  const dir = scratchFolder();
  const server = await startLocalServer(await programOf(release), { dir, ...settings });
  const call = (...command) => server.connection.call(command);
  return { ...server, call, dump: join(dir, "dump.rdb"), url: `redis://127.0.0.1:${server.port}` };
}

const countsOf = ({ rows }) =>
  rows
    .map(({ pattern, type, keys, keysWithoutTtl }) => `${pattern} ${type} ${keys} ${keysWithoutTtl}`)
    .sort();

test.each(BENCHED)(
  "on %s, the snapshot and the live server give the keys, their memory and the storm",
  async (release) => {
    // The commands' histograms take as much as a table's old array here, and cannot be told from one.
    const { connection, call, info, dump, url } = await start(release, { "latency-tracking": "no" });
    const [emptyBytes, atMs] = [await info("used_memory"), Date.now() + 7_200_000];
    await stockShop(connection, { keys: 10_000, atMs });
    // No key may expire between the two looks.
    await sendAll(
      connection,
      (await call("KEYS", "[ps]*")).map((name, index) => ["EXPIRE", name, 9000 + index]),
    );
    await sendAll(connection, everyType(release !== "redis:7.2"));
    const [keys] = [await call("DBSIZE"), await call("SAVE")];
    const usedBytes = await info("used_memory");
    const [stored, live] = [await inspect([dump], {}), await inspect([url], {})];
    expect(countsOf(live)).toEqual(countsOf(stored));
    // The buffers of this loading are no keys.
    await call("FLUSHALL", "SYNC");
    const keysBytes = usedBytes - Math.max(await info("used_memory"), emptyBytes);
    for (const { total, storms } of [stored, live]) {
      expect(total.keys).toBe(keys);
      expect(Math.abs(total.bytes / keysBytes - 1)).toBeLessThan(0.03);
      expect(storms).toMatchObject([{ pattern: "report:*", keys: 10_000 }]);
    }
    expect(stored.storms[0].atMs).toBe(atMs);
  },
);

test("arrays, vector sets and a cluster node's slots are read, and one changed byte is noticed", async () => {
  const { call, dump } = await start("redis:8.8");
  await call("ARSET", "array:1", 0, "x", 12, 1.5, "a longer piece of text");
  await call("VADD", "vectors:1", "VALUES", 2, 1, 2, "element");
  await call("SET", "text:1", "intact");
  await call("SAVE");
  expect(countsOf(await inspect([dump], {}))).toEqual(["* array 1 1", "* module 1 1", "* string 1 1"]);
  const changed = scratchFolder({
    "dump.rdb": Buffer.from(readFileSync(dump, "latin1").replace("intact", "intakt"), "latin1"),
  });
  await expect(inspect([join(changed, "dump.rdb")], {})).rejects.toThrow("the checksum does not match");

  for (const release of ["redis:8.8", "valkey:9.1"]) {
    const node = await start(release, { "cluster-enabled": "yes", "cluster-require-full-coverage": "no" });
    await node.call("CLUSTER", "ADDSLOTSRANGE", 0, 16_383);
    await expect.poll(() => node.call("SET", "k:0", "v"), { timeout: 30_000 }).toBe("OK");
    await sendAll(
      node.connection,
      each(500, (id) => ["SET", `k:${id}`, "v"]),
    );
    await node.call("SAVE");
    for (const source of [node.dump, node.url]) {
      const { total, servers } = await inspect([source], {});
      expect([total.keys, servers[0].hasSlotTables]).toEqual([500, true]);
    }
    // These lie in one of the last slots, which a SCAN that stops early never reaches.
    const atMs = Date.now() + HOUR;
    await sendAll(node.connection, [
      ...each(4000, (id) => ["SET", `user:${id}`, "v"]),
      ...each(3000, (id) => ["SET", `bull:{a}:${id}`, "v", "PXAT", atMs]),
    ]);
    expect((await inspect([node.url], {}, { sampleKeys: 1000 })).storms).toMatchObject([
      { atMs, keys: 3000 },
    ]);
  }
});

const idsOf = ({ findings }) => findings.flatMap(({ id, urgency }) => (urgency === "note" ? [] : id));

test("no key of any type counts as used, on any release", async () => {
  const releases = RELEASES.map(({ spec }) => spec);
  const checks = [];
  for (const release of releases) {
    for (const [policy, record] of [
      ["allkeys-lfu", "FREQ"],
      ["allkeys-lru", "IDLETIME"],
    ]) {
      // With this factor, every use raises a counter.
      const settings = { "maxmemory-policy": policy, "lfu-log-factor": 0, "lfu-decay-time": 0 };
      const { connection, call, url } = await start(release, settings);
      await sendAll(connection, everyType(/7\.4|8\.8|valkey/.test(release)));
      const names = await call("KEYS", "*");
      const read = () => connection.pipeline(names.map((name) => ["OBJECT", record, name]));
      checks.push(async () => {
        if (record === "IDLETIME")
          await expect.poll(async () => Math.min(...(await read())), { timeout: 30_000 }).toBeGreaterThan(2);
        const before = await read();
        expect((await inspect([url], {})).total.keys).toBe(names.length);
        const after = await read();
        if (record === "FREQ") expect(after, release).toEqual(before);
        else
          expect(
            names.filter((_, index) => after[index] < before[index]),
            release,
          ).toEqual([]);
      });
    }
  }
  for (const check of checks) await check();
});

test("a full server's keys are read only if that is allowed, and the evictions are reported", async () => {
  const { connection, call, info, url } = await start("redis:7.2", { "maxmemory-policy": "allkeys-lru" });
  await sendAll(
    connection,
    each(5000, (id) => ["SET", `page:${id}`, "v".repeat(100)]),
  );
  await call("CONFIG", "SET", "maxmemory", await info("used_memory"));
  const spared = await inspect([url], {});
  expect([spared.total.keys, spared.unchecked[0]]).toEqual([0, expect.stringContaining("--allow-eviction")]);
  expect(await call("INFO", "commandstats")).not.toMatch(/scan|type|memory/);
  const read = await inspect([url], {}, { allowsEviction: true });
  expect(read.total.keys).toBeGreaterThan(3000);
  expect(read.answers.at(-1)).toMatch(/^While keyfall looked, the server evicted [1-9]/);
});

test("a sample tells dead keys from live ones", async () => {
  const { connection, url } = await start("redis:7.2", { "enable-debug-command": "yes" });
  await sendAll(connection, [
    ["DEBUG", "SET-ACTIVE-EXPIRE", 0],
    ...each(6000, (id) => ["SET", `lock:${id}`, "v".repeat(500), "PX", 1]),
    ...each(6000, (id) => ["SET", `user:${id}`, "v"]),
  ]);
  const inspection = await inspect([url], {}, { sampleKeys: 2000 });
  expect([Math.round(inspection.total.keys), inspection.servers[0].live.deadKeys]).toEqual([6000, 6000]);
  expect(idsOf(inspection)).toEqual(["dead-keys"]);
});

test.each(["redis:8.8", "valkey:9.1"])(
  "on %s, a storm of hash fields is found in both sources",
  async (release) => {
    const { connection, call, dump, url } = await start(release);
    const atMs = Date.now() + HOUR;
    const hash = (id, fields) => [
      ["HSET", `cart:${id}`, "lasting", "v", ...fields.flatMap((field) => [field, "v"])],
      ["HPEXPIREAT", `cart:${id}`, atMs, "FIELDS", fields.length, ...fields],
    ];
    await sendAll(connection, [
      ...each(1000, (id) => hash(id, ["a", "b"])).flat(),
      ...hash(1000, each(600, String)),
    ]);
    await call("SAVE");
    for (const source of [dump, url]) {
      const { storms, findings } = await inspect([source], {});
      expect([storms, findings[0].id]).toMatchObject([[{ atMs, unit: "field" }], "field-storm"]);
      // Of a large hash, only some fields are read live.
      expect(Math.abs(storms[0].keys - 2600)).toBeLessThan(source === dump ? 1 : 10);
    }
  },
);

test("refused writes come before a storm, and the advice for each ends it", async () => {
  const { connection, call, url } = await start("redis:7.2", { maxmemory: "2mb" });
  const atMs = Date.now() + 7 * 24 * HOUR;
  await sendAll(
    connection,
    each(4000, (id) => ["SET", `report:${id}`, "v".repeat(300), "PXAT", atMs]),
  );
  const inspection = await inspect([url], {});
  expect(idsOf(inspection)).toEqual(["writes-refused", "storm"]);
  const [refused, storm] = inspection.findings.map(({ change }) => change);
  await call("CONFIG", "SET", "maxmemory", /maxmemory to (\w+)/.exec(refused)[1]);
  const [names, spreadMs] = [await call("KEYS", "*"), 60_000 * /up to (\d+) minutes/.exec(storm)[1]];
  await sendAll(
    connection,
    names.map((name, index) => ["PEXPIREAT", name, atMs + Math.floor((index * spreadMs) / names.length)]),
  );
  expect([await call("SET", "more", "v"), idsOf(await inspect([url], {}))]).toEqual(["OK", []]);
});

test("scripts that crowd out keys and jobs that may be evicted are found, and the advice saves both", async () => {
  const { connection, call, info, url } = await start("redis:7.2", { "maxmemory-policy": "allkeys-lru" });
  const pages = (from) => each(4000, (id) => ["SET", `page:${from + id}`, "v".repeat(1000), "EX", 9000 + id]);
  await sendAll(connection, [
    ["LPUSH", "queue:low", "job"],
    ...pages(0),
    ...each(3000, (id) => ["EVAL", `return '${"v".repeat(1000)}${id}'`, 0]),
  ]);
  await call("CONFIG", "SET", "maxmemory", Math.round((await info("used_memory")) / 0.92));
  expect(idsOf(await inspect([url], {}))).toEqual(["script-cache", "lasting-keys-evicted"]);
  await sendAll(connection, [
    ["SCRIPT", "FLUSH"],
    ["CONFIG", "SET", "maxmemory-policy", "volatile-lru"],
  ]);
  expect(idsOf(await inspect([url], {}))).toEqual([]);
  await sendAll(connection, [...pages(4000), ...pages(8000)]);
  expect([(await info("evicted_keys")) > 0, await call("LLEN", "queue:low")]).toEqual([true, 1]);
});

test("a user who may only read is enough, and the server is left as it was", async () => {
  const { connection, call, info, port } = await start("redis:7.2", {
    hz: 25,
    "active-expire-effort": 4,
  });
  await sendAll(connection, [
    ...everyType(false),
    ["SELECT", 2],
    ...each(20_000, (id) => ["SET", `${id % 4 ? "page" : "user"}:${id}`, "v"]),
  ]);
  await call(
    "ACL",
    "SETUSER",
    "reader",
    "on",
    ">hunter2",
    ...PERMISSIONS.split(" "),
    "+client|no-touch",
    "-@write",
  );
  const changes = await info("rdb_changes_since_last_save");
  const out = scratchFolder();
  const url = ["redis://reader:hunter2", `127.0.0.1:${port}`].join("@");
  const { code, output } = await keyfall(["inspect", url, "--sample", "4000", "--out", out]);
  expect([code, await call("ACL", "LOG"), await info("rdb_changes_since_last_save")]).toEqual([
    0,
    [],
    changes,
  ]);
  const text = output.replaceAll("\n", " ");
  for (const part of ["hz 25, effort 4", "SCAN frees", "a sample of 4,", "95% confidence"])
    expect(text).toContain(part);
  expect(
    text + readFileSync(join(out, "expiry.csv")) + readFileSync(join(out, "inspection.html")),
  ).not.toContain("hunter2");
  const users = readCsv(out, "keyspace.csv").find(({ prefix }) => prefix === "user:");
  expect(users.dead_keys).toBe("");
  // Three times the stated error is six standard deviations.
  expect(Math.abs(users.keys - 5000)).toBeLessThan(3 * users.keys_error);
  expect(Number(users.keys_error)).toBeLessThan(400);

  await call("ACL", "SETUSER", "reader", "-config", "-object");
  expect(
    (await keyfall(["inspect", url, "--sample", "1000", "--out", out])).output.replaceAll("\n", " "),
  ).toContain("Assumed: effort 1");
  await call("ACL", "SETUSER", "reader", "-scan");
  expect(await keyfall(["inspect", url, "--out", out])).toMatchObject({
    code: 2,
    output: expect.stringContaining(PERMISSIONS),
  });
});

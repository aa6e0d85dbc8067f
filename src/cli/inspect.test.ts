import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { UsageError } from "../core/exit.ts";
import { keyfall, readCsv, scratchFolder } from "../dev/testing/command-line.ts";
import { each, engineWith, saved, snapshotOf, TAKEN_MS } from "../dev/testing/snapshots.ts";
import { inspect } from "./inspect.ts";

const MB = 2 ** 20;
const HOUR = 3_600_000;
const STORM_MS = TAKEN_MS + HOUR;

function shop(batch = 3000, shard = "") {
  const engine = engineWith([
    ["DEBUG", "SET-ACTIVE-EXPIRE", 0],
    ...each(batch, (id) => ["SET", `report:${shard}${id}`, "private".repeat(10), "PXAT", STORM_MS]),
    ...each(500, (id) => [id % 2 ? "HSET" : "SADD", `user:${shard}${id}`, "mail", "private"]),
    ...each(200, (id) => ["SET", `lock:${shard}${id}`, "private", "PX", 10]),
    ["SELECT", 3],
    ["ZADD", "<b>hidden\x1b[31m", 1, "private".repeat(100)],
  ]);
  engine.advance(5000);
  return saved(snapshotOf(engine));
}

const inspected = (paths, settings = {}, nowMs = TAKEN_MS + 5000) => inspect(paths, settings, { nowMs });
const findingsOn = async (path, settings) => (await inspected([path], settings)).findings;
const warningsOn = async (path, settings) =>
  (await findingsOn(path, settings)).map(({ says, change }) => `${says} ${change}`).join("\n");
const urgentOn = async (path, settings) =>
  (await findingsOn(path, settings)).flatMap(({ id, urgency }) =>
    urgency === "note" ? [] : `${urgency} ${id}`,
  );
const snapshotWith = (commands, options) => saved(snapshotOf(engineWith(commands, options)));

test("a snapshot gives one screen, a page and the tables, with no value and no key's name", async () => {
  const out = scratchFolder({ "report.html": "another run's" });
  const { code, output } = await keyfall(["inspect", shop(), "--out", out, "--fail-on", "soon"]);
  expect(code).toBe(0);
  expect(output).toContain(
    "A storm is over: 3,000 keys of report:* expired together at 2026-01-01 01:00:00 UTC",
  );
  expect(output.split("\n").length).toBeLessThan(40);
  expect(
    readCsv(out, "keyspace.csv")
      .map((row) =>
        [
          row.database,
          row.prefix,
          row.pattern,
          row.type,
          row.keys,
          row.keys_without_ttl,
          row.dead_keys,
        ].join(),
      )
      .sort(),
  ).toEqual([
    "0,lock:,lock:*,string,200,0,200",
    "0,report:,report:*,string,3000,0,0",
    "0,user:,user:*,hash,250,250,0",
    "0,user:,user:*,set,250,250,0",
    "3,(no prefix),*,zset,1,1,0",
  ]);
  expect(JSON.parse(readFileSync(join(out, "inspection.json"), "utf8"))).toMatchObject({
    format: 1,
    findings: [{ id: "storm-over", urgency: "note", patterns: ["report:*"] }],
    patterns: expect.arrayContaining([expect.objectContaining({ pattern: "user:*", keys: 500 })]),
  });
  const [storm, ...others] = readCsv(out, "storms.csv");
  expect([storm, others]).toMatchObject([
    { at: new Date(STORM_MS).toISOString(), keys: "3000", bytes: readCsv(out, "keyspace.csv")[0].bytes },
    [],
  ]);
  // Redis 7.2 took from 232 to 312 ms in 12 runs.
  expect(Number(storm.drain_ms)).toBeGreaterThan(232);
  expect(Number(storm.drain_ms)).toBeLessThan(312);
  const files = readdirSync(out).map((name) => readFileSync(join(out, name), "utf8"));
  expect(files).toContain("another run's");
  for (const text of [output, ...files]) expect(text).not.toMatch(/private|>hidden|;hidden/);
});

test("a pipe is read, --names names keys as text, and --fail-on sets the exit code", async () => {
  const out = scratchFolder();
  const options = "--names --maxmemory 1mb --policy noeviction --fail-on now".split(" ");
  const run = keyfall(["inspect", "-", "--out", out, ...options]);
  run.child.stdin.end(gzipSync(readFileSync(shop())));
  expect(await run).toMatchObject({ code: 1, output: expect.stringContaining("<b>hidden\\x1b[31m") });
  expect(readFileSync(join(out, "inspection.html"), "utf8")).toContain("&lt;b&gt;hidden");
});

test("Ctrl-C ends a run that waits for its input", async () => {
  const run = keyfall(["inspect", "-", "--out", scratchFolder()]);
  // More than a pipe holds, so it has begun to read when this is through.
  const start = snapshotOf(engineWith([["SET", "k", "v".repeat(4 * MB)]])).subarray(0, 3 * MB);
  await new Promise((resolve) => run.child.stdin.write(start, resolve));
  run.child.kill("SIGINT");
  await run;
  expect(run.child.signalCode).toBe("SIGINT");
});

test("storms are counted from now, and each has its advice, the next one first", async () => {
  const batch = (name, hours, keys) =>
    each(keys, (id) => ["SET", `${name}:${id}`, "v", "PXAT", TAKEN_MS + hours * HOUR]);
  const path = snapshotWith([
    ...batch("early", 1, 1500),
    ...batch("next", 7, 1200),
    ...batch("late", 30, 2000),
  ]);
  const { findings } = await inspected([path], {}, TAKEN_MS + 6 * HOUR);
  expect(findings).toMatchObject([
    { id: "storm", urgency: "now", patterns: ["next:*"], says: expect.stringContaining("in 1h.") },
    { id: "storm", urgency: "soon", patterns: ["late:*"] },
    { id: "storm-over", urgency: "note", patterns: ["early:*"] },
  ]);
});

test("shards add up, a storm on all of them is one, and a skew is found", async () => {
  const { patterns, storms, findings } = await inspected([shop(12_000, "1."), shop(2000, "2.")]);
  expect(patterns[0]).toMatchObject({ pattern: "report:*", keys: 14_000 });
  expect(storms).toMatchObject([{ atMs: STORM_MS, keys: 14_000, servers: { length: 2 } }]);
  expect(findings.find(({ id }) => id === "shards-skewed").patterns).toEqual(["report:*"]);
});

test.each([
  [(path) => [path, path], "is given twice"],
  [(path) => [path, shop(12)], "is a copy or a replica of"],
  [(path) => [path, "redis://127.0.0.1:1"], "but not both"],
  [(path) => [`${path}.absent`], "cannot read"],
  [() => ["redis:/:hunter2@host"], "begins with redis://"],
  [() => ["user:hunter2@host:6379"], "begins with redis://"],
  [(path) => [saved(readFileSync(path).subarray(0, 999))], "is damaged at offset"],
])("bad sources %# are refused", async (sourcesOf, cause) => {
  const error = await inspected(sourcesOf(shop(10))).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toContain(cause);
  expect(error.message).not.toContain("hunter2");
});

const PAGES = each(4000, (id) => ["SET", `page:${id}`, "v".repeat(500), "EX", 1000 + id]);
const JOBS = [["ZADD", "schedule", 1, "job"], ...each(500, () => ["LPUSH", "queue:low", "v".repeat(1000)])];
const LASTING = each(2000, (id) => ["SET", `user:${id}`, "v".repeat(500)]);

test.each([
  ["a full cache", PAGES, "allkeys-lru", 1, []],
  ["a full cache without TTLs", LASTING, "allkeys-lru", 1, []],
  ["jobs beside a cache", [...PAGES, ...JOBS], "allkeys-lru", 0.92, ["now lasting-keys-evicted"]],
  ["jobs that the policy spares", [...PAGES, ...JOBS], "volatile-lru", 1, []],
  ["no key with a TTL", LASTING, "volatile-lru", 0.3, ["soon writes-will-be-refused"]],
  ["a full queue", JOBS, "noeviction", 1, ["now writes-refused"]],
])(
  "%s gets the findings that it should, and no TTL is advised for jobs",
  async (_, commands, policy, fill, urgent) => {
    const engine = engineWith(commands);
    const [path, settings] = [
      saved(snapshotOf(engine)),
      { policy, maxmemory: Math.round(engine.cache.memory.usedBytes / fill) },
    ];
    expect(await urgentOn(path, settings)).toEqual(urgent);
    expect(await warningsOn(path, settings)).not.toMatch(/rebuild [^.]*(queue|schedule)/);
  },
);

test("what a MiB evicts goes by the keys that the policy may take", async () => {
  const path = snapshotWith([...PAGES, ["SET", "archive", "v".repeat(20 * MB)]]);
  for (const policy of ["volatile-lru", "allkeys-lru"]) {
    const { answers, patterns } = await inspected([path], { policy, maxmemory: 100 * MB });
    const keys = Number(/evicts about ([\d,]+)/.exec(answers.join())[1].replace(",", ""));
    expect((keys * patterns[1].bytes) / 4000 / MB).toBeCloseTo(1, 1);
  }
});

test("hash fields that are dead are counted", async () => {
  const fields = each(600, (id) => `field${id}`);
  const hash = (name, some) => [
    ["HSET", name, ...some.flatMap((field) => [field, "v"])],
    ["HPEXPIRE", name, 10, "FIELDS", some.length, ...some],
  ];
  const engine = engineWith(
    [["DEBUG", "SET-ACTIVE-EXPIRE", 0], ...hash("cart:1", fields), ...hash("cart:2", ["a"])],
    { profile: "7.4" },
  );
  engine.advance(5000);
  const { total, findings } = await inspected([saved(snapshotOf(engine))]);
  expect([total.deadFields, findings[0].id]).toEqual([601, "dead-fields"]);
});

test("the verdict on a volatile policy is what the engine then does", async () => {
  const keys = each(2000, (id) => [
    "SET",
    `page:${id}`,
    "v".repeat(1000),
    ...(id % 2 ? ["EX", 1000 + id] : []),
  ]);
  const path = saved(snapshotOf(engineWith(keys)));
  for (const [maxmemory, runsOut] of [
    [1.8 * MB, true],
    [2.8 * MB, false],
  ]) {
    const settings = { maxmemory: Math.round(maxmemory), policy: "volatile-lru" };
    const engine = engineWith(keys);
    engine.call(
      "CONFIG",
      "SET",
      "maxmemory-policy",
      settings.policy,
      "maxmemory-eviction-tenacity",
      100,
      "maxmemory",
      settings.maxmemory,
    );
    const write = expect(() => engine.call("SET", "one more", "v", "EX", 5));
    (runsOut ? write : write.not).toThrow("OOM");
    expect(
      /refuses writes.*rebuild page:\*, give those keys a TTL/.test(await warningsOn(path, settings)),
    ).toBe(runsOut);
  }
});

test("a doubling is a warning only where it is put off and soon forced", async () => {
  const withKeys = (count) => {
    const engine = engineWith(each(count, (id) => ["SET", `k:${id}`, "v"]));
    return warningsOn(saved(snapshotOf(engine)), {
      maxmemory: engine.cache.memory.usedBytes + 1000,
      policy: "allkeys-lru",
    });
  };
  expect(await withKeys(16_000)).not.toContain("oubl");
  expect(await withKeys(26_000)).toMatch(/puts it off until 26,509 keys.*Raise maxmemory by 256 KiB/);
});

test("a large key with a TTL, late expiry and many dead keys each get their remedy", async () => {
  const members = each(1000, Number);
  const engine = engineWith([
    ["DEBUG", "SET-ACTIVE-EXPIRE", 0],
    ...each(300, (part) => ["SADD", "seen:all", ...members.map((id) => `${part}.${id}`)]),
    ["EXPIRE", "seen:all", 99_999],
    ...each(10_000, (id) => ["SET", `page:${id}`, "v", "EX", 1000 + id]),
    ...each(100, (id) => ["SET", `dead:${id}`, "v".repeat(30_000), "PX", 1]),
  ]);
  engine.advance(2000);
  const warnings = await warningsOn(saved(snapshotOf(engine)), {});
  for (const remedy of [
    "can stop the server",
    "lazyfree-lazy-expire yes",
    "hz 100 would free them",
    "A higher active-expire-effort",
  ])
    expect(warnings).toContain(remedy);
});

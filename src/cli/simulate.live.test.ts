import { readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { capturing } from "../dev/bench/capture.ts";
import { startLocalServer } from "../dev/bench/local-server.ts";
import { runShop, sendAll, stockShop } from "../dev/bench/shop.ts";
import { keyfall, readCsv, runProgram, scratchFolder } from "../dev/testing/command-line.ts";
import { blocksIn, needsRedis, runBlock } from "../dev/testing/manual-blocks.ts";
import { redisServerPath, startRedis } from "../dev/testing/real-server.ts";
import { mixedCapture, mixedRows, settingWith, spooled } from "../dev/testing/spooled.ts";
import { verify } from "../operations/simulate/verify.ts";
import { eventually } from "../servers/deadline.ts";
import { closeTargets, openTargets } from "../servers/index.ts";

const [monitorBlock = "", verifyBlock = "", ...others] = blocksIn("sh").filter(needsRedis);

test("the manual has no other command that needs a server", () => {
  expect(others).toEqual([]);
});

test("the manual's capture of a server under load goes through", async () => {
  const [redis, out] = [await startRedis(), scratchFolder()];
  const programs = dirname(await redisServerPath());
  const capture = join(out, "capture.txt");
  await redis.call("CONFIG", "SET", "repl-diskless-sync-delay", 0);
  await redis.call("ZADD", "leaderboard", 1, "player");
  const block = monitorBlock
    .replaceAll("6379", String(redis.port))
    .replaceAll("capture.txt", capture)
    .replaceAll("dump.rdb", join(out, "dump.rdb"));
  const simulating = runBlock(block, out, { PATH: `${programs}${delimiter}${process.env.PATH}` });
  await eventually(async () => String(await redis.call("CLIENT", "LIST")).includes("cmd=monitor"));

  await redis.call("SET", Buffer.of(0, 0xff, 0x22, 0x5c), Buffer.alloc(100_000, '\\"\n'), "EX", 60);
  await redis.call("EVAL", "return redis.call('GET', 'in a script')", 0);
  const load = ["-p", String(redis.port), "-t", "set,get,hset", "-n", "2000", "-r", "500", "-d", "100", "-q"];
  await runProgram(join(programs, "redis-benchmark"), load);
  await redis.call("ECHO", "the end");
  await eventually(async () => readFileSync(capture, "utf8").endsWith('"the end"\n'));
  await redis.call("CLIENT", "KILL", "TYPE", "normal");

  const { code, output } = await simulating;
  expect(output).toContain("MONITOR trace: 6,002 requests");
  expect(output).toContain("starts with the snapshot's 1 key");
  expect(code).toBe(0);
  expect(output).toContain("No advice: no setting is known to be safe");
  expect(readCsv(out, "losses.csv")).toContainEqual(
    expect.objectContaining({ pattern: "leaderboard", evicted_keys: "1" }),
  );
  expect(Number(readCsv(out, "simulation.csv").at(-1)?.hit_ratio)).toBeGreaterThan(0.95);
});

test("the manual's --verify sets real Redis beside the engine", async () => {
  const out = scratchFolder();
  expect(await runBlock(verifyBlock, out)).toMatchObject({ code: 0 });
  const rows = readCsv(out, "simulation.csv");
  expect(rows).toHaveLength(3);
  for (const row of rows) {
    expect(row.stretch_requests).toBe("301");
    expect(Number(row.verified_evicted_keys)).toBeGreaterThan(20);
    // One hit in so short a stretch is 0.4 points, and the victims are drawn at random.
    expect(Math.abs(Number(row.verified_hit_ratio) - Number(row.stretch_hit_ratio))).toBeLessThan(0.08);
  }
});

test.each([
  ["rows", mixedRows(3000, 0).replace(/,([12])$/gm, ",$1000")],
  ["a capture", mixedCapture(3000, 0).replace(/"([479]00|1)"/g, '"$1000"')],
])("every kind of request in %s means the same to real Redis", async (_, trace) => {
  const [redis] = await openTargets(["redis:7.2"]);
  // The TTLs are lengthened so that none ends, however the machine stalls.
  const { spool, stage } = await spooled(trace);
  const { checks } = await verify(redis, spool, 1, [settingWith(100e6)], stage).finally(() => closeTargets());
  expect(checks[0].engine.hitRatio).toBe(checks[0].server.hitRatio);
});

test("a real snapshot and capture start the engine and the server of --verify alike", async () => {
  const dir = scratchFolder();
  onTestFinished(() => closeTargets());
  const { connection, port, info } = await startLocalServer(await redisServerPath(), { dir });
  await stockShop(connection, { keys: 1000, atMs: Date.now() + 3_600_000 });
  // No key may expire while the machine stalls.
  await sendAll(
    connection,
    (await connection.call(["KEYS", "*:*"])).map((name) => ["EXPIRE", name, 3600]),
  );
  await connection.pipeline([["SAVE"], ["CONFIG", "RESETSTAT"]]);
  await capturing(port, join(dir, "capture.txt"), () => runShop(connection, 1, 2, 2000));
  const [hits, misses] = [await info("keyspace_hits"), await info("keyspace_misses")];
  const args = [
    "--snapshot",
    "dump.rdb",
    "--maxmemory",
    "8mb,100mb",
    "--policy",
    "volatile-lru",
    "--verify",
    "redis:7.2",
    "--out",
    ".",
  ];
  expect(await keyfall(["simulate", "capture.txt", ...args], { cwd: dir })).toMatchObject({ code: 0 });
  const [tight, ample] = readCsv(dir, "simulation.csv");
  for (const column of ["hit_ratio", "verified_hit_ratio", "stretch_hit_ratio"])
    expect(Number(ample[column])).toBeCloseTo(hits / (hits + misses), 5);
  expect(Number(tight.verified_evicted_keys)).toBeGreaterThan(10_000);
  expect(Math.abs(tight.stretch_evicted_keys / tight.verified_evicted_keys - 1)).toBeLessThan(0.05);
});

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { keyfall, readCsv, scratchFolder } from "../dev/testing/command-line.ts";
import { blocksIn, needsRedis, runBlock } from "../dev/testing/manual-blocks.ts";

test.each(blocksIn("sh").filter((block) => !needsRedis(block)))("the manual's %s works", async (block) => {
  const out = scratchFolder({ "report.html": "another run's" });
  const { code, output } = await runBlock(block, out);
  expect(output).toMatch(
    /^(Best|Safe): .*\nThis rests on 1m 39s of traffic[\s\S]*\nmaxmemory \d+[km]b\nmaxmemory-policy \S+\nmaxmemory-samples 5\n/m,
  );
  expect(code).toBe(0);
  for (const row of readCsv(out, "simulation.csv")) {
    expect(row.requests).toBe("10000");
    expect(Number(row.hit_ratio)).toBeGreaterThan(0.4);
    expect(row.ceiling_hit_ratio).toBe("");
    expect(row.is_lower_bound).toBe(row.evicted_keys === "0" ? "yes" : "no");
    if (row.is_lower_bound === "yes") expect(row.size_gain).toBe("");
    if (row.evicted_keys !== "0") expect(Number(row.peak_memory) / Number(row.maxmemory)).toBeCloseTo(1, 1);
  }
  expect(readFileSync(join(out, "simulation.html"), "utf8")).toContain(">exact LRU</text>");
  expect(readFileSync(join(out, "report.html"), "utf8")).toBe("another run's");
});

test("the manual's CSV gives the published columns, and its notes are shown", async () => {
  const cwd = scratchFolder({ "trace.csv": `${blocksIn("csv")[0]}2,ge` });
  const args = ["simulate", "trace.csv", "--maxmemory", "2mb", "--policy", "noeviction", "--out", "."];
  expect((await keyfall(args, { cwd })).output).toMatch(/Note: Line 5.*cut off/);
  expect(readFileSync(join(cwd, "simulation.csv"), "utf8")).toMatch(
    /^maxmemory,policy,samples,jitter,requests,hit_ratio,evicted_keys,expired_keys,peak_memory,.*\n2097152,noeviction,5,0,3,1,0,0,/,
  );
});

test.each([
  ["bad.csv", "bad.csv, line 2: op is"],
  ["absent.csv", "cannot read absent.csv"],
])("%s exits with 3 and writes nothing", async (name, message) => {
  const cwd = scratchFolder({ "bad.csv": "time,op,key,size,ttl\n0,\x1b[31m,a,1,\n" });
  const { code, output } = await keyfall(["simulate", name, "--maxmemory", "2mb", "--out", "."], { cwd });
  expect(output).toContain(message);
  expect(output).not.toContain("\x1b");
  expect(code).toBe(3);
  expect(readdirSync(cwd)).toEqual(["bad.csv"]);
});

test.each([
  ["GET", "does not show whether 20 of its 21 keys existed"],
  ["HGETALL", "does not show whether 20 of its 21 keys existed"],
  ["PFCOUNT", "Not modelled: PFCOUNT 100"],
])("a capture of a warm server's %s gets no advice, in any output", async (read, missing) => {
  const commands = Array.from({ length: 100 }, (_, index) => [
    "INCR limit",
    "GET limit",
    `${read} page:${index % 20}`,
  ]);
  const capture = commands.flat().map((command) => `1.5 [0 lua] ${command.replace(/\S+/g, '"$&"')}\n`);
  const cwd = scratchFolder({ capture: capture.join("") });
  const args = ["simulate", "capture", "--maxmemory", "2mb,9mb", "--policy", "allkeys-lru", "--out", "."];
  const { output } = await keyfall([...args, "--verify", "reference"], { cwd });
  const files = ["simulation.html", "simulation.csv"].map((name) => readFileSync(join(cwd, name), "utf8"));
  for (const text of [output, ...files]) {
    expect(text).toContain(missing);
    expect(text).toContain("give the traffic as CSV");
    expect(text).toContain("Not checked: what the trace does not show");
    expect(text).not.toMatch(/Best|redis\.conf|maxmemory-policy/);
  }
});

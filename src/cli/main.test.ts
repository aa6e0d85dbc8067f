import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { keyfall, readCsv, scratchFolder } from "../dev/testing/command-line.ts";

test.each([
  ["suite", ["run", "--suite", "lazy"], /unknown suite lazy. Choose from: lazy-expiry, mass-expiry/],
  ["scenario", ["run", "--scenario", "lfu/nope"], /Choose from: lfu\//],
  ["target", ["run", "--oracle", "redsi:7.2"], /Choose from: reference/],
  ["flag", ["run", "--subjet=redis://:hunter2@host"], /^(?!.*hunter2).*--subject <target>/s],
  ["seed", ["run", "--seed", "1.5"], /whole number/],
  ["profile", ["serve", "--profile", "5"], /6.2, 7.0, 7.2, 7.4/],
])("a wrong %s exits 3 with the valid choices", async (_, args, message) => {
  expect(await keyfall(args, { cwd: scratchFolder() })).toEqual({
    code: 3,
    output: expect.stringMatching(message),
  });
});

test("a user's scenario diverges, becomes known, goes stale, and is judged alike from its record", async () => {
  const cwd = scratchFolder({
    "mine.ts": `export default { id: "mine/expiretime", async run(redis: any) { await redis.observe("reply", "EXPIRETIME", "key"); } };`,
  });
  const run = (subject, ...args) =>
    keyfall(["run", "--oracle", "reference:7.2", "--subject", subject, "--scenario", "./mine.ts", ...args], {
      cwd,
      env: { GITHUB_STEP_SUMMARY: join(cwd, "summary.md") },
    });

  const first = await run("reference:6.2", "--seed", "5");
  expect(first.code).toBe(1);
  expect(first.output).toContain("--subject reference:6.2 --scenario ./mine.ts --seed 5");
  expect(readFileSync(join(cwd, "summary.md"), "utf8")).toContain(
    "differs from reference:7.2 in 1 of 1 observation",
  );

  expect((await keyfall(["known", "results/latest", "known.json"], { cwd })).code).toBe(0);
  expect(await keyfall(["known", "results/latest", "known.json"], { cwd })).toEqual({
    code: 0,
    output: expect.stringContaining("is up to date"),
  });
  expect((await run("reference:7.0", "--known", "known.json", "--out", "stale")).code).toBe(1);
  expect((await run("reference:6.2", "--known", "known.json", "--out", "known")).code).toBe(0);

  const alone = scratchFolder();
  copyFileSync(join(cwd, "known/observations.jsonl"), join(alone, "observations.jsonl"));
  expect((await keyfall(["report", alone])).code).toBe(0);
  expect(readCsv(alone, "comparisons.csv")).toEqual(readCsv(cwd, "known/comparisons.csv"));

  expect((await keyfall(["report", "stale", "known", "--out", "both"], { cwd })).code).toBe(1);
  expect(readCsv(cwd, "both/comparisons.csv").map(({ status }) => status)).toEqual(["agree", "known"]);
});

test.each([
  [["--subjet=redis://:hunter2 hunter3@host"]],
  [["--subjet=redis://:hunter2", "hunter3@host"]],
  [["--subject", "host:6379,password=hunter2 hunter3"]],
  [["--seed", "redis://me:hunter2 hunter3@host"]],
  [["--known=redis://hunter2@host"]],
  [["--seed", "me:hunter2@host:6379"]],
  [["--pass=hunter2"]],
  [["-ahunter2"]],
])("%j is refused without its password", async (args) => {
  const { code, output } = await keyfall(["run", ...args], { cwd: scratchFolder() });
  expect([code, /hunter/.test(output)]).toEqual([3, false]);
});

test.each([
  ["never settles", "await new Promise(() => {});"],
  ["exits by itself", "process.exit(0);"],
])("a run whose mock %s exits with 2", async (_, text) => {
  const cwd = scratchFolder({ "mock.mjs": text });
  expect(await keyfall(["run", "--subject", "module:./mock.mjs"], { cwd })).toEqual({
    code: 2,
    output: expect.stringContaining("before it had a result"),
  });
});

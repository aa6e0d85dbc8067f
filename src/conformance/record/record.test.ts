import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { RULES } from "../../../suites/rules/index.ts";
import { scratchFolder } from "../../dev/testing/command-line.ts";
import { runOf, trialOf } from "../../dev/testing/runs.ts";
import { judge } from "../judge/judge.ts";
import { knownToJson, readKnown } from "./known.ts";
import { recordingOf } from "./recording.ts";
import { readRuns, runsToJsonl } from "./runs.ts";

const FORMAT_1 = join(import.meta.dirname, "fixtures/format-1");

describe("a recorded run", () => {
  const run = runOf([trialOf(0, { reply: ["a", null] }), trialOf(1, { reply: { error: "ERR" } })]);
  const text = runsToJsonl([run]);
  const read = (content) => readRuns(scratchFolder({ "observations.jsonl": content }));

  test("reads back as it was written, several to a file", async () => {
    expect(await read(text + text)).toEqual([run, run]);
  });

  test("is read for one target alone, and still has to be whole", async () => {
    const readOracle = (content) =>
      readRuns(scratchFolder({ "observations.jsonl": content }), ({ name }) => name === run.targets[0].name);
    expect(await readOracle(text)).toEqual([{ ...run, trials: [run.trials[0]] }]);
    await expect(readOracle(text.replace(/[^\n]*\n$/, ""))).rejects.toThrow("not whole");
    await expect(readOracle(text.slice(0, -9))).rejects.toThrow("line 3");
  });

  test("of format 1 opens whole", async () => {
    const report = judge(await readRuns(FORMAT_1), []);
    expect(report.pairs.map(({ counts }) => counts)).toMatchInlineSnapshot(`
      [
        {
          "agree": 27,
          "diverge": 0,
          "error": 0,
          "inconclusive": 0,
          "known": 1,
          "skipped": 1,
        },
      ]
    `);
    expect(report.throughput.filter(({ ratioToOracle }) => ratioToOracle > 0)).toHaveLength(10);
  });

  test("of format 2 opens whole", async () => {
    const report = judge(await readRuns(join(FORMAT_1, "../format-2")), []);
    expect([
      report.pairs[0].counts.agree,
      report.throughput.length,
      report.benchmarks.flatMap(({ standings }) => standings).length,
    ]).toMatchInlineSnapshot(`
      [
        4,
        12,
        22,
      ]
    `);
    expect(report.throughput.every(({ ratioLow }) => ratioLow > 0)).toBe(true);
  });

  test.each([
    ["of a newer format", text.replace('"format":4', '"format":5'), /format 5.*Upgrade keyfall/],
    ["cut in a line", text.slice(0, -9), /line 3/],
    ["cut after a line", text.replace(/[^\n]*\n$/, ""), /not whole: a run of 2 lines has 1/],
    ["without its header", text.replace(/^.*\n/, ""), /line 1: the run's header line is missing/],
    ["with a wrong field", text.replace('"completed"', '"fine"'), /line 2: outcome/],
    ["that is empty", "", /is empty/],
  ])("%s is refused with the cause", async (_, content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });

  test("of format 1 still holds a subject to deadlines on hash fields, and excuses an oracle without them", () => {
    const old = (has) =>
      recordingOf([runOf([trialOf(0, { "has deadlines on hash fields": has })])], "x", undefined);
    expect(old(true).trials).toMatchObject([{ outcome: "completed", observations: [] }]);
    expect(old(false).trials).toMatchObject([{ outcome: "lacking", observations: [] }]);
  });

  test("of format 1 is not compared where its experiment was another", () => {
    const trial = {
      ...trialOf(0, { "counter before": 105, "the same at lfu-decay-time 0": 104 }),
      scenario: "lfu/decay",
    };
    const [{ observations }] = recordingOf([runOf([trial])], "x", undefined).trials;
    expect(observations.map(({ name }) => name)).toEqual(["counter before"]);
  });

  test("of format 2 has its cells on expired keys where they are now", () => {
    const cells = { "GET key, on live string": 1, "GET key, on expired string": 2 };
    const { trials } = recordingOf(
      [runOf([trialOf(0, cells, { scenario: "ttl-commands/strings-effects" })])],
      "x",
      undefined,
    );
    expect(trials.map(({ scenario, observations }) => [scenario, observations.length])).toEqual([
      ["ttl-commands/strings-effects", 1],
      ["ttl-commands/strings-held", 1],
    ]);
  });

  test("of format 3 opens whole, with the known divergences of format 2 that it was run with", async () => {
    const folder = join(FORMAT_1, "../format-3");
    const runs = await readRuns(folder);
    expect(await readKnown(join(folder, "known.json"))).toEqual({ known: runs[0].known });
    expect(judge(runs, [], RULES)).toMatchObject({
      exitCode: 0,
      runs: [{ level: "detail" }],
      findings: [{ isKnown: true }, { isKnown: true }],
    });
  });

  test("opens as well when it is packed with gzip", async () => {
    const packed = gzipSync(readFileSync(join(FORMAT_1, "observations.jsonl")));
    const folderOf = (content) => scratchFolder({ "observations.jsonl.gz": content });
    expect(await readRuns(folderOf(packed))).toEqual(await readRuns(FORMAT_1));
    await expect(readRuns(folderOf(packed.subarray(0, 200)))).rejects.toThrow(
      /cannot read .*\.gz: unexpected end/,
    );
  });

  test("of format 4 opens whole, with the known file of format 3 that it was run with", async () => {
    const folder = join(FORMAT_1, "../format-4");
    const runs = await readRuns(folder);
    expect(runs[0]).toMatchObject(await readKnown(join(folder, "known.json")));
    expect(judge(runs, [], RULES)).toMatchObject({
      exitCode: 0,
      pairs: [{ counts: { agree: 53, known: 3 } }],
    });
  });

  describe("that names no rules", () => {
    const scenario = "ttl-commands/reported-set-keepttl";
    async function judged(values, transcript = [["TTL k", "-1"]]) {
      const trials = values.map((own, side) =>
        trialOf(side, own, side ? { scenario, transcript } : { scenario }),
      );
      const stored = runsToJsonl([runOf(trials, { format: 3 })]).replace(/,"rules?":(".*?"|\[.*?\])/g, "");
      return judge(await read(stored), [], RULES);
    }

    test("gets those of today", async () => {
      const { findings } = await judged([{ "4. TTL k": 600 }, { "4. TTL k": -1 }]);
      expect(findings.map(({ rule }) => rule.id)).toEqual(["set-keepttl"]);
    });

    test("still compares its set-up, which earns no rule", async () => {
      const setUp = { "1. SET k v1 EX 600": "OK" };
      expect(await judged([setUp, setUp])).toMatchObject({ exitCode: 2, comparisons: [{ status: "agree" }] });
    });

    test("has its missing commands read from the transcript", async () => {
      const report = await judged(
        [{ "4. TTL k": 600 }, { "4. TTL k": -2 }],
        [["SET k v", "(error) ERR unknown command"]],
      );
      expect(report.findings.map(({ missing }) => missing)).toEqual([["SET"]]);
    });
  });

  test("stands in for its oracle, or for the target that is named", () => {
    expect(recordingOf([run], "recording:x", undefined).identity).toMatchObject({
      name: "redis:7.2.11",
      source: "recording",
    });
    expect(recordingOf([run], "recording:x", "reference:7.2").trials).toEqual([run.trials[1]]);
    expect(() => recordingOf([run], "recording:x", "redis:6.2")).toThrow("redis:7.2.11, reference:7.2");
  });
});

describe("a known-divergence file", () => {
  const entries = [{ scenario: "demo/one", observation: "reply", reason: "we round down – on purpose" }];
  const text = knownToJson({ known: entries, knownFrom: "whole" });
  const read = (content) => readKnown(join(scratchFolder({ "known.json": content }), "known.json"));

  test.each([
    ["as written", text],
    ["with a byte order mark and CRLF", `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["with stray spaces and a field of the user's", text.replace('"reply"', '" reply\u00a0", "ticket": 7')],
    ["in UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["with a comment and a trailing comma", `// ours\n${text.replace('purpose"', 'purpose",')}`],
  ])("reads %s", async (_, content) => {
    expect(await read(content)).toEqual({ known: entries, knownFrom: "whole" });
  });

  test("of format 1 opens whole", async () => {
    const [run] = await readRuns(FORMAT_1);
    expect(await readKnown(join(FORMAT_1, "known.json"))).toEqual({ known: run.known });
    expect(run.known).not.toHaveLength(0);
  });

  test("reads back with its missing commands and unchecked rules", async () => {
    const known = [
      { missing: ["COPY"], reason: "later" },
      { unchecked: "watch", reason: "it needs WATCH" },
    ];
    expect(await read(knownToJson({ known, knownFrom: "part" }))).toEqual({ known, knownFrom: "part" });
  });

  test("keeps covering a subject without deadlines on hash fields", async () => {
    const divergences = [{ ...entries[0], observation: "has deadlines on hash fields" }];
    const { known } = await read(JSON.stringify({ format: 1, divergences }));
    expect(known[0].observation).toBe("(whole scenario)");
  });

  test.each([
    [
      "without a reason",
      knownToJson({ known: [{ ...entries[0], reason: " " }] }),
      /divergences\[0\]\.reason: is empty/,
    ],
    ["with a mistyped field", text.replace("observation", "obs"), /divergences\[0\]\.observation/],
    ["of a newer format", '{"format":4}', /format 4.*Upgrade keyfall/],
    ["that is not JSON", "scenario,reason", /is not JSON.*1:1/],
  ])("%s is refused with the cause", async (_, content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });
});

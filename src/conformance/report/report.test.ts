import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { describe, expect, test } from "vitest";
import { parseCsv, scratchFolder } from "../../dev/testing/command-line.ts";
import { runOf, trialOf } from "../../dev/testing/runs.ts";
import { writeFiles } from "../../output/output-folder.ts";
import { judge } from "../judge/judge.ts";
import { renderHtmlReport } from "./html/report-page.ts";
import { junitXml } from "./junit.ts";
import { markdownSummary } from "./markdown.ts";
import { comparisonsCsv, findingsCsv, rulesCsv } from "./tables.ts";
import { terminalSummary } from "./terminal.ts";

describe("text from a server", () => {
  const hostile = "=1+1 <img src=x> &amp; &x; ]]> \u001b[2J\u009b\u0000\n```\n| [a](b)";
  const subject = trialOf(
    1,
    { [hostile]: hostile, ttl: -1, digits: "1" },
    { transcript: [[hostile, hostile]] },
  );
  const report = judge(
    [
      runOf([trialOf(0, { [hostile]: { error: hostile }, ttl: -2, digits: 1 }), subject], {
        scenarios: [{ id: "demo/one", about: hostile, rules: ["demo/one"] }],
        notices: [hostile],
      }),
    ],
    [],
  );
  const control = /[^\P{Cc}\n]/u;

  test("is never a formula in CSV, where numbers stay numbers and digits stay text", () => {
    const [first, ttl, digits] = parseCsv(comparisonsCsv(report));
    const [finding] = parseCsv(findingsCsv(report));
    expect(
      [first, finding].flatMap(Object.values).filter((cell) => /^[=+\-@]/.test(cell) || control.test(cell)),
    ).toEqual([]);
    expect([ttl.oracle_value, ttl.subject_value, digits.oracle_value, digits.subject_value]).toEqual([
      "-2",
      "-1",
      "1",
      '"1"',
    ]);
  });

  test("is escaped in JUnit XML", () => {
    const xml = junitXml(report);
    expect(xml).toContain("=1+1 &lt;img src=x&gt; &amp;amp; &amp;x; ]]&gt; \\x1b[2J");
    expect(xml).not.toMatch(control);
    expect(xml).toContain('<testsuites name="keyfall" tests="2" failures="2" errors="0" skipped="0">');
  });

  test("sends no escape to the terminal", () => {
    const summary = terminalSummary(report, "out");
    expect(summary).not.toContain("\u001b[2J");
    expect(stripVTControlCharacters(summary)).not.toMatch(control);
    expect(summary).toContain("\\x1b[2J");
  });

  test("is no markup in Markdown", () => {
    const prose = markdownSummary(report)
      .split("\n")
      .filter((line) => !line.startsWith("    "))
      .join("\n");
    expect(prose).toContain("\\<img src=x\\>");
    expect(prose).not.toMatch(/(?<!\\)[<`[|]/);
  });
});

test("the terminal summary stays near one screen however much diverges", () => {
  const trials = Array.from({ length: 1000 }, (_, index) =>
    trialOf(index % 2, { reply: index }, { scenario: `demo/${index >> 1}` }),
  );
  const summary = terminalSummary(judge([runOf(trials)], []), "out");
  expect(summary.split("\n").length).toBeLessThan(50);
  expect(summary).toContain("485 more findings");
});

describe("a run with a kept, a broken and an unchecked rule", () => {
  const trials = [0, 1].flatMap((side) => [
    trialOf(side, { reply: 1 }, { scenario: "demo/kept" }),
    trialOf(side, { reply: side }, { scenario: "demo/broken" }),
    trialOf(
      side,
      {},
      { scenario: "demo/unchecked", outcome: side ? "skipped" : "completed", reason: "it needs CONFIG SET" },
    ),
  ]);
  const judged = judge([runOf(trials)], []);
  const [pair] = judged.pairs;
  const unchecked = pair.rules.find(({ rule }) => rule.id === "demo/unchecked");
  const commands = Array.from({ length: 40 }, (_, index) => `COMMAND${index}`);
  const report = {
    ...judged,
    findings: [{ ...judged.findings[0], missing: commands }],
    stale: [
      { missing: ["GETEX"], reason: "later" },
      { unchecked: "watch", reason: "later" },
    ],
    lost: [{ ...unchecked, oracle: pair.oracle, subject: pair.subject }],
  };

  test("has a row for each in rules.csv", () => {
    const rows = parseCsv(rulesCsv(report)).filter(({ rule }) => rule.startsWith("demo/"));
    expect(rows).toMatchObject([
      { rule: "demo/kept", level: "contract", status: "kept", oracle: pair.oracle, subject: pair.subject },
      { rule: "demo/broken", status: "broken" },
      { rule: "demo/unchecked", status: "unchecked", reason: "it needs CONFIG SET" },
    ]);
  });

  test.each([
    ["the terminal", (it) => terminalSummary(it, "out")],
    ["Markdown", markdownSummary],
    ["JUnit XML", junitXml],
    ["the page", renderHtmlReport],
  ])("shows in %s all three counts, the missing commands and what the known file has wrong", (_, render) => {
    const { kept, broken, unchecked } = pair.scores[0];
    const text = render(report);
    expect(text).toContain(
      `${kept} kept, ${broken} broken, ${unchecked} unchecked of ${kept + broken + unchecked}`,
    );
    for (const part of [
      commands.join(", "),
      "missing GETEX",
      "rule watch is unchecked",
      "could not check it",
      "it needs CONFIG SET",
    ])
      expect(text).toContain(part);
  });

  test("fails a JUnit case for each stale entry and each lost rule", () => {
    expect(junitXml(report)).toContain('<testsuite name="known divergences" tests="3" failures="3"');
  });

  test("names the unchecked rule on the terminal, with what it needs", () => {
    expect(terminalSummary(judged, "out")).toContain(
      "Left 1 rule unchecked (it needs CONFIG SET): demo/unchecked",
    );
  });
});

describe("the output folder", () => {
  const file = (name, content) => ({ name, marker: "ours", content });

  test("has keyfall's files replaced and all others kept", async () => {
    const folder = scratchFolder({ "a.csv": "ours, old", "notes.txt": "mine" });
    await writeFiles(folder, [file("a.csv", "ours, new")]);
    expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"))).toEqual([
      "ours, new",
      "mine",
    ]);
  });

  test("is refused when one of the names is someone else's file", async () => {
    const folder = scratchFolder({ "a.csv": "mine" });
    await expect(writeFiles(folder, [file("a.csv", "ours")])).rejects.toThrow(
      "a.csv that keyfall did not write",
    );
    expect(readFileSync(join(folder, "a.csv"), "utf8")).toBe("mine");
  });

  test("keeps every old file when a new one cannot be written", async () => {
    const folder = scratchFolder({ "a.csv": "ours, old" });
    await expect(
      writeFiles(folder, [file("a.csv", "ours, new"), file("b.csv", undefined)]),
    ).rejects.toThrow();
    expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"))).toEqual([
      "ours, old",
    ]);
  });
});

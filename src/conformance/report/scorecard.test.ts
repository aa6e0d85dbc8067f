import { describe, expect, test } from "vitest";
import { ENGINE, REDIS, runOf, trialOf } from "../../dev/testing/runs.ts";
import { judge } from "../judge/judge.ts";
import type { Report, RuleStatus } from "../judge/report.ts";
import { scoresOf } from "../judge/rule-results.ts";
import { BADGE_MARKER, badgeSvg } from "./badge.ts";
import { summaryJson } from "./summary-json.ts";

type Pair = readonly [oracle: string, subject: string, statuses: readonly RuleStatus[], isWhole?: boolean];

/** Each pair comes from a run of its own, and has a contract rule for each status. */
function reportOf(exitCode: Report["exitCode"], ...pairs: Pair[]): Report {
  const runs = pairs.map(([oracle, subject, , isWhole = true]) =>
    runOf([trialOf(0, { reply: 1 }), trialOf(1, { reply: 1 })], {
      targets: [
        { ...REDIS, name: oracle },
        { ...ENGINE, name: subject },
      ],
      isWhole,
    }),
  );
  const judged = judge(runs, []);
  return {
    ...judged,
    exitCode,
    pairs: judged.pairs.map((pair, position) => {
      const [model] = pair.rules.filter(({ rule }) => rule.level === "contract");
      const rules = pairs[position][2].map((status, id) => ({
        rule: { ...model.rule, id: `rule-${id}` },
        status,
        reason: "",
      }));
      return { ...pair, rules, scores: scoresOf(rules) };
    }),
  };
}

const summaryOf = (report: Report) => JSON.parse(summaryJson(report));
const titleOf = (report: Report) => /<title>(.*)<\/title>/.exec(badgeSvg(report))?.[1];
const colourOf = (report: Report) => /<rect x="\d+"[^>]* fill="(#\w+)"/.exec(badgeSvg(report))?.[1];

test("summary.json has the exit code, the score and each level's three counts", () => {
  const report = reportOf(1, ["redis", "mine", ["kept", "kept", "kept", "broken", "unchecked", "unchecked"]]);
  const levels = { contract: { kept: 3, broken: 1, unchecked: 2 } };
  expect(summaryOf(report)).toEqual({
    generator: "keyfall",
    format: 1,
    exitCode: 1,
    headline: report.headline,
    partial: false,
    score: { kept: 3, of: 6 },
    levels,
    pairs: [{ oracle: "redis", subject: "mine", levels }],
  });
});

describe("the badge", () => {
  const pass = reportOf(0, ["redis", "mine", ["kept", "kept"]]);

  test("names the oracle and gives all three counts", () => {
    expect(titleOf(pass)).toBe("keyfall contract against redis: 2 kept, 0 broken, 0 unchecked of 2");
    expect(badgeSvg(pass).slice(0, 1024)).toContain(BADGE_MARKER);
  });

  test.each([
    ["an unchecked rule", 0, ["kept", "unchecked"], true, "1 kept, 0 broken, 1 unchecked of 2"],
    ["a known breach", 0, ["kept", "broken"], true, "1 kept, 1 broken, 0 unchecked of 2"],
    ["a failure outside the contract", 1, ["kept"], true, "failing, 1 kept, 0 broken, 0 unchecked of 1"],
    ["a run without an answer", 2, ["kept"], true, "no trustworthy answer"],
    ["chosen scenarios", 0, ["kept"], false, "partial run: 1 kept, 0 broken, 0 unchecked of 1"],
    ["no rule of the contract", 0, [], true, "not checked"],
  ] as const)("does not show %s as a pass", (_, exitCode, statuses, isWhole, message) => {
    const report = reportOf(exitCode, ["redis", "mine", statuses, isWhole]);
    expect(titleOf(report)).toBe(`keyfall contract against redis: ${message}`);
    expect(colourOf(report)).not.toBe(colourOf(pass));
  });

  test("shows a server's name as text", () => {
    const svg = badgeSvg(reportOf(0, ['"><script>&\u0000\u001b', "mine", ["kept"]]));
    expect(svg).toContain("&quot;&gt;&lt;script&gt;&amp;\\x00\\x1b");
    expect(svg.trim()).not.toMatch(/<script|\p{Cc}/u);
  });
});

describe("with several pairs", () => {
  test("a subject keeps a rule that one oracle shows it to keep and none to break", () => {
    const report = reportOf(
      1,
      ["old", "mine", ["kept", "unchecked", "unchecked"]],
      ["new", "mine", ["broken", "kept", "unchecked"]],
    );
    expect(titleOf(report)).toBe(
      "keyfall contract against 2 oracles: failing, 1 kept, 1 broken, 1 unchecked of 3",
    );
  });

  test("a rule is kept only if every subject keeps it", () => {
    const report = reportOf(
      0,
      ["redis", "one", ["kept", "kept", "kept", "kept"]],
      ["redis", "other", ["kept", "unchecked", "broken"]],
    );
    expect(titleOf(report)).toBe(
      "keyfall contract of 2 subjects against redis: 1 kept, 1 broken, 2 unchecked of 4",
    );
  });

  test("one subject's whole run does not cover for another's part", () => {
    const report = reportOf(0, ["redis", "one", ["kept"]], ["redis", "other", ["kept"], false]);
    expect(summaryOf(report).partial).toBe(true);
  });

  test("a server compared with itself is listed and not counted", () => {
    const summary = summaryOf(reportOf(0, ["redis", "redis", ["broken"]], ["redis", "mine", ["kept"]]));
    expect([summary.score, summary.pairs.length]).toEqual([{ kept: 1, of: 1 }, 2]);
  });
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import type { Claim } from "../../core/claim.ts";
import { readCsv, scratchFolder } from "../../dev/testing/command-line.ts";
import { ENGINE, REDIS, runOf, trialOf } from "../../dev/testing/runs.ts";
import { judge } from "../judge/judge.ts";
import type { RecordedTarget } from "../record/format.ts";
import { publish } from "./publish.ts";

const MINE = { ...REDIS, name: "mine" };
const claim: Claim = {
  id: "a-reply-is-one",
  article: "A",
  section: "1",
  statement: "The reply is one.",
  scenarios: ["demo/one"],
  judge: () => ({ verdict: "supported", evidence: "It was." }),
};

const textOf = (...path: string[]): string => readFileSync(join(...path), "utf8");

async function publishIn(folder: string, subject: RecordedTarget, reply = 1, options = {}): Promise<void> {
  const run = runOf([trialOf(0, { reply: 1 }), trialOf(1, { reply })], { targets: [REDIS, subject] });
  await publish(judge([run], [claim]), folder, [run], options);
}

/** Whether the terminal, the job summary, the page and the table tell of the claim. */
async function claimShown(folder: string, subject: RecordedTarget, options = {}): Promise<boolean[]> {
  const markdown = join(scratchFolder(), "summary.md");
  vi.stubEnv("GITHUB_STEP_SUMMARY", markdown);
  await publishIn(folder, subject, 1, options);
  return [
    vi.mocked(console.log).mock.lastCall?.[0].includes("Claims on"),
    textOf(markdown).includes("Claims on"),
    textOf(folder, "report.html").includes(claim.statement),
    readCsv(folder, "claims.csv").length > 0,
  ];
}

beforeEach(() => {
  vi.stubEnv("GITHUB_STEP_SUMMARY", "");
  for (const stream of ["log", "error"] as const) vi.spyOn(console, stream).mockImplementation(() => {});
});

test("the claims go with the engine's reports, and with another subject's only when asked for", async () => {
  const folder = scratchFolder();
  expect(await claimShown(folder, ENGINE)).toEqual([true, true, true, true]);
  expect(await claimShown(folder, MINE)).toEqual([false, false, false, false]);
  expect(textOf(folder, "claims.csv")).toMatch(/^claim,article,section,/);
  expect(await claimShown(folder, MINE, { claims: true })).toEqual([true, true, true, true]);
});

test("a failing run replaces the summary and the badge of a passing one", async () => {
  const folder = scratchFolder();
  const outcome = () => [
    JSON.parse(textOf(folder, "summary.json")).exitCode,
    textOf(folder, "badge.svg").includes("failing"),
  ];
  await publishIn(folder, MINE, 1);
  expect(outcome()).toEqual([0, false]);
  await publishIn(folder, MINE, 2);
  expect(outcome()).toEqual([1, true]);
});

test("a badge that the user made is left alone, with a remark, and the rest is written", async () => {
  const folder = scratchFolder({ "badge.svg": "<svg/>" });
  await publishIn(folder, MINE);
  expect(textOf(folder, "badge.svg")).toBe("<svg/>");
  expect(console.error).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("badge.svg was not written"));
  expect(JSON.parse(textOf(folder, "summary.json")).exitCode).toBe(0);
});

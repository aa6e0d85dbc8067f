import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { HOSTILE, reportOf } from "../../../dev/testing/sample-report.ts";
import { renderChartSvg } from "../../../output/html/plot.ts";
import { renderHtmlReport } from "./report-page.ts";

const textsOf = (html: string, selector: string) =>
  Array.from(parseHTML(html).document.querySelectorAll(selector), (element) => element.textContent);

test("the result comes first, then the sections that have something to show", () => {
  const html = renderHtmlReport({
    ...reportOf("text"),
    headline: "It differs.",
    stale: [],
    lost: [],
    throughput: [],
    benchmarks: [],
  });
  expect(textsOf(html, "h1, h2")).toEqual([
    "It differs.",
    "Findings",
    "Rules",
    "Experiments",
    "Claims",
    "Coverage",
    "How it was run",
  ]);
});

test("only the step that differs is marked, with both answers", () => {
  expect(textsOf(renderHtmlReport(reportOf("k")), ".differs")).toEqual([
    "GET koracle k → (error) ksubject k → (nil)",
  ]);
});

test("it says where its servers came from, and which of them a plot lacks", () => {
  const report = reportOf("k");
  const plots = report.plots.map((plot) => ({ ...plot, points: plot.points.slice(0, 3) }));
  const comparisons = report.comparisons.map((row) => ({
    ...row,
    status: "skipped",
    detail: "subject: no INFO",
  }));
  const html = renderHtmlReport({ ...report, plots, comparisons });
  expect(textsOf(html, "header .faint")).toContain("This rests on oracle k (k); subject k (k).");
  expect(textsOf(html, "figure .notice")).toEqual(["subject k is not drawn (subject: no INFO)."]);
});

test("a claim has an anchor, its article, and its experiment's commands, replies and rerun line", () => {
  const html = renderHtmlReport(reportOf("k"));
  expect(textsOf(html, ".claim#k")[0]).toContain("a study note");
  expect(textsOf(html, ".claim#k details:first-of-type pre code")).toEqual([
    "GET k → k",
    '# k: "k"',
    "keyfall k",
  ]);
});

test("claims are counted alike in the table and below it, and a measured one is not untested", () => {
  const report = reportOf("k");
  const verdicts = [
    { claim: "a", verdict: "refuted" },
    { claim: "b", verdict: "untested", aside: "3 ms" },
    { claim: "c", verdict: "untested" },
    { claim: "d", verdict: "supported", server: "engine" },
  ].map((row) => ({ ...report.verdicts[0], ...row }));
  const html = renderHtmlReport({ ...report, verdicts });
  const counts = textsOf(html, "#claims tr:last-child td.number");
  const inTable = textsOf(html, "#claims th.number").map((title, at) => `${counts[at]} ${title}`);
  expect(inTable).toEqual(["1 refuted", "1 supported", "1 about another version", "1 untested"]);
  expect(textsOf(html, "#claims > details > summary")).toEqual(inTable);
});

test("ticks are plain numbers", () => {
  const points = [0, 250].map((y) => ({ target: "", line: "", x: 1000 * y, y }));
  const picture = renderChartSvg({ title: "", x: { label: "" }, y: { label: "" }, points });
  expect(textsOf(picture, "text")).toEqual(expect.arrayContaining(["150", "150K"]));
});

test("a claim shows each server's verdict", () => {
  expect(textsOf(renderHtmlReport(reportOf("k")), ".verdict")).toEqual([
    "refutedoracle k: k",
    "supportedsubject k: k",
  ]);
});

test("markup and control characters stay text", () => {
  const html = renderHtmlReport(reportOf(HOSTILE));
  expect(html).not.toMatch(/<img|<script|\u202e/);
  expect(html).not.toContain("\x1b");
  expect(textsOf(html, "h1")[0]).toContain("<script>alert(1)</script>&lt;\\x1b[31m\\u202e");
});

test.each([1, 40, 1000])(
  "20,000 divergences in %i scenarios make a small page that says what it omits",
  (scenarios) => {
    const html = renderHtmlReport(reportOf("text", 20_000, scenarios));
    expect(html.length).toBeLessThan(2_500_000);
    expect(html).toMatch(/comparisons.csv has the other [\d,]+/);
  },
);

test("a chart stands alone with its legend, and a log axis leaves out what it cannot place", () => {
  const picture = renderChartSvg(reportOf("keys").plots[0]);
  expect(picture).toMatch(/^<svg[^>]* xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  expect(textsOf(picture, "text")).toEqual(
    expect.arrayContaining(["● oracle keys: keys", "○ subject keys: keys"]),
  );
  expect(textsOf(picture, "circle")).toHaveLength(4);
  expect(picture).not.toContain("NaN");
});

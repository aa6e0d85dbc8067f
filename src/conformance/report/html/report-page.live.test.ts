import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import which from "which";
import { scratchFolder } from "../../../dev/testing/command-line.ts";
import { HOSTILE, reportOf } from "../../../dev/testing/sample-report.ts";
import { renderChartSvg } from "../../../output/html/plot.ts";
import { renderHtmlReport } from "./report-page.ts";

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: await which("chromium") });
});
afterAll(() => browser?.close());

test.each([1280, 375])(
  "at %i pixels hostile text runs nothing, loads nothing and fits the page",
  async (width) => {
    // Without the page's own policy, so that it is the escaping that is tested.
    const page = await browser.newPage({ viewport: { width, height: 800 }, bypassCSP: true, offline: true });
    const events: string[] = [];
    page.on("request", (request) => events.push(request.url()));
    page.on("dialog", (dialog) => events.push(dialog.message()) && dialog.dismiss());
    await page.setContent(renderHtmlReport(reportOf(HOSTILE, 12)));

    expect(events).toEqual([]);
    expect(await page.locator("img, script").count()).toBe(0);
    expect(await page.locator(".differs .answers").first().innerText()).toContain(
      "<script>alert(1)</script>",
    );
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(width);
    const cells = await page
      .locator("td:visible")
      .evaluateAll((all) => all.map((cell) => cell.getBoundingClientRect().right));
    expect(width > 400 || Math.max(...cells) <= width).toBe(true);
    const line = await page.locator('figure [aria-label="line"] path').first().boundingBox();
    expect(line?.width).toBeGreaterThan(200);
  },
);

test("on a phone no text of a plot is under 12 pixels, or outside the plot", async () => {
  const page = await browser.newPage({ viewport: { width: 375, height: 800 } });
  await page.setContent(renderHtmlReport(reportOf("keys that are past their deadline and still held")));
  const texts = await page.locator("figure text").evaluateAll((all) =>
    all.map((text) => {
      const [box, frame] = [text, text.closest("figure")].map((it) => it.getBoundingClientRect());
      const size = Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
      return {
        text: text.textContent,
        fits: size >= 12 && box.left >= frame.left && box.right <= frame.right,
      };
    }),
  );
  expect(texts.length).toBeGreaterThan(10);
  expect(texts.filter(({ fits }) => !fits)).toEqual([]);
});

test("a finding's script is saved from the page", async () => {
  const page = await browser.newPage();
  await page.setContent(renderHtmlReport(reportOf("k")));
  await page.getByText("A script that sends").click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("a[download]").click()]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(
    /^#!.*bash\n.*\nask 1 'SET k'\nask 1 'GET k'\n/s,
  );
});

test("in dark mode the page is dark and its text light", async () => {
  const page = await browser.newPage({ colorScheme: "dark" });
  await page.setContent(renderHtmlReport(reportOf("k")));
  const red = async (property) =>
    Number(/\d+/.exec(await page.evaluate(`getComputedStyle(document.body).${property}`))[0]);
  expect((await red("color")) - (await red("backgroundColor"))).toBeGreaterThan(150);
});

test("a finding further down is folded, and opens when it is linked to", async () => {
  const report = reportOf("text", 30, 30);
  const folder = scratchFolder({ "report.html": renderHtmlReport(report) });
  const page = await browser.newPage();
  await page.goto(`${pathToFileURL(join(folder, "report.html"))}#${report.findings[20].id}`);
  const findings = page.locator("#findings > details");
  expect(await findings.nth(19).locator(".example").isVisible()).toBe(false);
  expect(await findings.nth(20).locator(".example").isVisible()).toBe(true);
  const title = await findings.nth(20).locator("summary").first().boundingBox();
  expect(title.y).toBeGreaterThanOrEqual(0);
  expect(title.y).toBeLessThan(200);
});

test("a standalone chart loads as an image", async () => {
  const page = await browser.newPage();
  const picture = Buffer.from(renderChartSvg(reportOf(HOSTILE).plots[0])).toString("base64");
  await page.setContent(`<img src="data:image/svg+xml;base64,${picture}">`);
  expect(await page.evaluate("document.querySelector('img').naturalWidth")).toBe(700);
});

import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import which from "which";
import { HOSTILE, reportOf } from "./fixtures/report.ts";
import { renderChartSvg } from "./plot.ts";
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

test("a selection of an example is its commands alone", async () => {
  const page = await browser.newPage();
  await page.setContent(renderHtmlReport(reportOf("k")));
  await page.locator(".example").first().selectText();
  expect((await page.evaluate("String(getSelection())")).trim()).toBe("SET k\nGET k");
});

test("in dark mode the page is dark and its text light", async () => {
  const page = await browser.newPage({ colorScheme: "dark" });
  await page.setContent(renderHtmlReport(reportOf("k")));
  const red = async (property) =>
    Number(/\d+/.exec(await page.evaluate(`getComputedStyle(document.body).${property}`))[0]);
  expect((await red("color")) - (await red("backgroundColor"))).toBeGreaterThan(150);
});

test("a finding further down opens on a click", async () => {
  const page = await browser.newPage();
  await page.setContent(renderHtmlReport(reportOf("text", 5, 5)));
  const last = page.locator("#findings > details").last();
  expect(await last.locator(".example").isVisible()).toBe(false);
  await last.locator("summary").click();
  expect(await last.locator(".example").isVisible()).toBe(true);
});

test("a standalone chart loads as an image", async () => {
  const page = await browser.newPage();
  const picture = Buffer.from(renderChartSvg(reportOf(HOSTILE).plots[0])).toString("base64");
  await page.setContent(`<img src="data:image/svg+xml;base64,${picture}">`);
  expect(await page.evaluate("document.querySelector('img').naturalWidth")).toBe(700);
});

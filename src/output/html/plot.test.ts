import { expect, test } from "vitest";
import { renderChartSvg } from "./plot.ts";

test("a chart does not depend on the charts drawn before it", () => {
  const points = [1, 2].map((x) => ({ target: "a", line: "b", x, y: x, low: x - 0.5, high: x + 0.5 }));
  const chart = { title: "t", x: { label: "x" }, y: { label: "y" }, points };
  expect(renderChartSvg(chart)).toBe(renderChartSvg(chart));
});

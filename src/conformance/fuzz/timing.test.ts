import { describe, expect, it } from "vitest";
import { soundBursts } from "./timing.ts";

const bursts = (...spans: [number, number][]) => spans.map(([startMs, endMs]) => ({ startMs, endMs }));

describe("voiding steps", () => {
  it("accepts bursts that keep to the plan", () => {
    expect(soundBursts(bursts([0, 1], [27, 28], [54, 60]))).toBe(3);
  });

  it("voids a burst that lasts as long as the shortest lifetime", () => {
    expect(soundBursts(bursts([0, 20]))).toBe(0);
  });

  it("lets a burst take its time while no short lifetime can be running", () => {
    const quiet = bursts([27, 28], [54, 55], [81, 150], [200, 201]).map((it) => ({ ...it, isQuiet: true }));
    expect(soundBursts([...bursts([0, 1]), ...quiet])).toBe(5);
    expect(soundBursts([...bursts([0, 1]), { startMs: 27, endMs: 50, isQuiet: true }])).toBe(1);
  });

  it("voids a burst that comes so late that a key may have died early, and all after it", () => {
    expect(soundBursts(bursts([0, 1], [44, 45], [71, 72]))).toBe(1);
  });

  it("voids a burst that comes before a key is sure to have died", () => {
    expect(soundBursts(bursts([0, 5], [25, 26]))).toBe(1);
  });
});

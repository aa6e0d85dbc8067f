import { afterEach, expect, test, vi } from "vitest";
import { Engine } from "./index.ts";

const YEAR_MS = 365 * 86_400_000;

afterEach(() => vi.useRealTimers());

test.each(["before", "after"])(
  "the real clock follows fake timers that are installed %s the engine is made",
  (when) => {
    if (when === "before") vi.useFakeTimers({ now: 0 });
    const engine = new Engine({ clock: "real" });
    if (when === "after") vi.useFakeTimers({ now: 0 });
    engine.call("SET", "read", "v", "EX", 60);
    engine.call("SET", "unread", "v", "PXAT", Date.now() + YEAR_MS);
    vi.advanceTimersByTime(60_000);
    expect(engine.call("PTTL", "read")).toBe(0);
    vi.advanceTimersByTime(YEAR_MS);
    expect(engine.call("DBSIZE")).toBe(0);
  },
);

test("an idle engine leaves no timer, so runAllTimers ends", () => {
  vi.useFakeTimers();
  const engine = new Engine({ clock: "real" });
  engine.call("SET", "k", "v", "EX", 3600);
  vi.runAllTimers();
  expect(engine.call("DBSIZE")).toBe(0);
});

test("setting the date moves it too", () => {
  vi.useFakeTimers();
  const engine = new Engine({ clock: "real" });
  engine.call("SET", "k", "v", "EX", 60);
  vi.setSystemTime(Date.now() + 61_000);
  expect(engine.call("GET", "k")).toBe(null);
});

test("the cycle runs in real time again once the fake timers are gone", async () => {
  vi.useFakeTimers();
  const engine = new Engine({ clock: "real" });
  vi.advanceTimersByTime(YEAR_MS);
  vi.useRealTimers();
  engine.call("SET", "k", "v", "PX", 1);
  await vi.waitFor(() => expect(engine.call("DBSIZE")).toBe(0), { timeout: 20_000 });
  expect(engine.call("INFO", "stats")).not.toContain("NaN");
});

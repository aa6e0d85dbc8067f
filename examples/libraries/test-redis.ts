import { setTimeout as sleep } from "node:timers/promises";
import { Engine } from "keyfall-engine";
import { onTestFinished, vi } from "vitest";

/**
 * A Redis for one test, and a way to let time pass. That is the engine under fake timers or, if
 * EXAMPLE_REDIS_URL is set, that server in real time. The examples write only keys of their own.
 */
export async function testRedis(): Promise<{ url: string; pass(ms: number): Promise<unknown> }> {
  const url = process.env.EXAMPLE_REDIS_URL;
  if (url) return { url, pass: sleep };

  vi.useFakeTimers({
    toFake: ["Date", "setTimeout", "clearTimeout", "setInterval", "clearInterval", "performance"],
  });
  const engine = new Engine({ clock: "real" });
  const server = await engine.listen();
  onTestFinished(async () => {
    await engine.close();
    vi.useRealTimers();
  });
  return { url: server.url, pass: (ms) => vi.advanceTimersByTimeAsync(ms) };
}

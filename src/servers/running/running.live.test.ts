import { afterEach, describe, expect, test, vi } from "vitest";
import { longestEventMs } from "../../../suites/support/latency.ts";
import { runTrial } from "../../conformance/run/trial.ts";
import { scenario } from "../../core/index.ts";
import { scratchFolder } from "../../dev/testing/command-line.ts";
import { startRedis } from "../../dev/testing/real-server.ts";
import { closeTargets, openTargets } from "../index.ts";

const runningRedis = async () =>
  `redis://127.0.0.1:${(await startRedis("--enable-debug-command", "yes")).port}`;

describe("a scenario does not inherit", () => {
  afterEach(() => closeTargets());

  async function inTurn(...runs) {
    vi.stubEnv("XDG_STATE_HOME", scratchFolder());
    const [target] = await openTargets([await runningRedis()], { allowFlush: true });
    for (const run of runs) {
      const demo = scenario({ id: "demo/one", rules: [], run });
      const { outcome, reason } = await runTrial(target, demo, 0, { seed: 1, drawSeed: 1 });
      expect({ outcome, reason }).toEqual({ outcome: "completed" });
    }
  }

  test("the events in LATENCY", async () => {
    const longest = [];
    const look = async (redis) => void longest.push(await longestEventMs(redis, "command"));
    await inTurn(async (redis) => {
      await redis.configure({ "latency-monitor-threshold": 1 });
      await redis.send("DEBUG", "SLEEP", 0.01);
      await look(redis);
    }, look);
    expect(longest.map((ms) => ms > 0)).toEqual([true, false]);
  });

  test("the candidates for eviction", async () => {
    const VALUE_BYTES = 1_000_000;
    const left = [];
    const evictOne = (lifetimes) => async (redis) => {
      await redis.configure({ "maxmemory-policy": "volatile-ttl", "maxmemory-samples": 64 });
      for (const [key, seconds] of Object.entries(lifetimes)) {
        await redis.send("SETRANGE", key, VALUE_BYTES, "v");
        await redis.send("EXPIRE", key, seconds);
      }
      await redis.configure({ maxmemory: (await redis.info()).number("used_memory") - VALUE_BYTES / 2 });
      left.push(await redis.send("KEYS", "*"));
    };
    await inTurn(evictOne({ a: 1000, b: 2000 }), evictOne({ a: 5000, b: 9000 }));
    expect(left).toEqual([["b"], ["b"]]);
  });
});

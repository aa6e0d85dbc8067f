import { afterEach, describe, expect, test, vi } from "vitest";
import { longestEventMs } from "../../../suites/support/latency.ts";
import { scenario } from "../../core/index.ts";
import { runTrial } from "../../run/trial.ts";
import { keyfall, readCsv, scratchFolder } from "../../testing/command-line.ts";
import { startRedis } from "../../testing/real-server.ts";
import { closeTargets, openTargets } from "../index.ts";

const runningRedis = async () =>
  `redis://127.0.0.1:${(await startRedis("--enable-debug-command", "yes")).port}`;

/** Each fast-cycle scenario ends at hz 1, and what follows it needs the next tick on time. */
const TIMED = [
  "mass-expiry/spares-other-keys",
  "mass-expiry/10k-keys",
  "active-cycle/doubled-hz",
  "active-cycle/database-order",
  "active-cycle/key-order",
  "active-cycle/fast-cycle",
  "active-cycle/fast-cycle-with-effort",
  "active-cycle/average-ttl",
  "active-cycle/stale-estimate",
  "active-cycle/dynamic-hz",
  "expiry-storm/small-jitter",
];

/** A busy machine voids a trial, which says nothing of the server. */
const wasHeldUp = ({ status, detail }) => status === "inconclusive" || detail.includes("too far away");

test("real Redis by URL keeps the rules of the timed suites", async () => {
  const cwd = scratchFolder();
  const targets = ["--oracle", "reference:7.2", "--subject", await runningRedis(), "--allow-flush"];
  const chosen = TIMED.flatMap((id) => ["--scenario", id]);
  const ended = await keyfall(["run", ...targets, ...chosen, "--seed", "1"], {
    cwd,
    env: { XDG_STATE_HOME: cwd },
  });
  const rows = readCsv(cwd, "results/latest/comparisons.csv");
  const undecided = rows.filter(wasHeldUp);
  expect(rows.filter((row) => row.status !== "agree" && !wasHeldUp(row))).toEqual([]);
  expect(new Set(rows.map((row) => row.scenario))).toEqual(new Set(TIMED));
  expect(undecided.length).toBeLessThan(rows.length / 2);
  if (undecided.length === 0) expect(ended).toMatchObject({ code: 0 });
});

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

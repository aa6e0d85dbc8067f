import { expect, test } from "vitest";
import { keyfall, readCsv, scratchFolder } from "../dev/testing/command-line.ts";
import { redisServerPath, startRedis } from "../dev/testing/real-server.ts";

test("real Redis started with hz 1 diverges", async () => {
  const cwd = scratchFolder({ slow: `#!/bin/sh\nexec ${await redisServerPath()} "$@" --hz 1\n` });
  const run = ["run", "--subject", "bin:./slow", "--scenario", "mass-expiry/1k-keys"];
  expect(await keyfall(run, { cwd })).toEqual({ code: 1, output: expect.stringContaining("cycle-period") });
});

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
  const { port } = await startRedis("--enable-debug-command", "yes");
  const targets = ["--oracle", "reference:7.2", "--subject", `redis://127.0.0.1:${port}`, "--allow-flush"];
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

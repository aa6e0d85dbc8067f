import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../dev/testing/command-line.ts";
import { eventually } from "./deadline.ts";
import { spawnWatched } from "./process-tree.ts";

const onLinux = test.runIf(process.platform === "linux");

/** Leaves a child in the background, a daemon without any environment, and one that ignores SIGTERM. */
const SCATTERING = `sleep 600 & echo $! >>pids
setsid env -i sh -c 'echo $$ >>pids; exec sleep 600' >/dev/null 2>&1 &
setsid sh -c 'trap "" TERM; echo $$ >>pids; exec sleep 600' >/dev/null 2>&1 &`;

async function pidsIn(folder) {
  const file = join(folder, "pids");
  const read = () => (existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : []);
  expect(await eventually(async () => read().length === 3)).toBe(true);
  return read();
}

function isAlive(pid) {
  try {
    return !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, "utf8"));
  } catch {
    return false;
  }
}

onLinux("a script that has ended runs on in what it started, and all of that is ended", async () => {
  const folder = scratchFolder();
  const tree = spawnWatched("sh", ["-c", SCATTERING], folder);
  const pids = await pidsIn(folder);
  expect([tree.exit(), pids.map(isAlive)]).toEqual([undefined, [true, true, true]]);
  await tree.kill(50);
  expect(pids.filter(isAlive)).toEqual([]);
});

onLinux("nothing outlives a keyfall that is killed", async () => {
  const folder = scratchFolder();
  const source = new URL("process-tree.ts", import.meta.url).href;
  const script = `import("${source}").then((it) => it.spawnWatched("sh", ["-c", process.argv[1]], "."))`;
  const loader = createRequire(import.meta.url).resolve("tsx");
  const parent = spawn(process.execPath, ["--import", loader, "-e", script, SCATTERING], { cwd: folder });
  onTestFinished(() => void parent.kill("SIGKILL"));
  const pids = await pidsIn(folder);
  parent.kill("SIGKILL");
  expect(await eventually(async () => !pids.some(isAlive))).toBe(true);
});

test("of a long output only the end is kept, with how the program ended", async () => {
  const tree = spawnWatched(
    "sh",
    ["-c", "yes | head -c 3000000; echo last words; kill -s SEGV $$"],
    scratchFolder(),
  );
  const output = await tree.exited;
  expect([output.length, output.slice(-11), tree.exit().text]).toEqual([
    4000,
    "last words\n",
    "was ended by SIGSEGV",
  ]);
});

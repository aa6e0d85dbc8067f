import { execFile, spawn } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import getPort, { portNumbers } from "get-port";
import { onCleanup } from "./cleanup.ts";
import { LOOPBACK } from "./connection.ts";
import type { Host, ServerProcess, Slot } from "./host.ts";
import { OWN_FOLDER_PREFIX } from "./leftovers.ts";

/** Kills the server and its forks when its standard input closes, as it does even if keyfall is killed. */
const WITH_WATCHDOG = 'exec 3<&0; (read _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec "$@" </dev/null 3<&-';
const KEPT_OUTPUT_CHARS = 4000;
const MAX_FILE_BYTES = 256 * 1024 * 1024;

/** It lies below the range that the system gives to clients, which could take it before the server binds it. */
export function freePort(): Promise<number> {
  const first = 10_000 + Math.floor(Math.random() * 20_000);
  return getPort({ host: LOOPBACK, port: portNumbers(first, first + 1000) });
}

export function spawnWatched(program: string, args: readonly string[], folder: string): ServerProcess {
  const child = spawn("sh", ["-c", WITH_WATCHDOG, "sh", program, ...args], { cwd: folder, detached: true });
  let output = "";
  const keep = (chunk: Buffer | Error): void => {
    output = (output + String(chunk)).slice(-KEPT_OUTPUT_CHARS);
  };
  child.on("error", keep).stdout.on("data", keep);
  child.stderr.on("data", keep);
  const exited = new Promise<string>((resolve) => child.on("close", () => resolve(output)));
  const kill = onCleanup(async () => {
    child.stdin.destroy();
    await exited;
  });
  exited.then(kill);
  return { exited, kill };
}

export function localHost(program: string): Host {
  return {
    bind: LOOPBACK,
    async reserve(): Promise<Slot> {
      const port = await freePort();
      const folder = await mkdtemp(join(tmpdir(), OWN_FOLDER_PREFIX));
      const options = { cwd: folder, maxBuffer: MAX_FILE_BYTES };
      return {
        host: LOOPBACK,
        port,
        innerPort: port,
        spawn: (args) => spawnWatched(program, args, folder),
        shell: async (script) => (await promisify(execFile)("sh", ["-c", script], options)).stdout,
        release: onCleanup(() => rm(folder, { recursive: true, force: true })),
      };
    },
  };
}

import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { onCleanup } from "./cleanup.ts";
import { LOOPBACK } from "./connection.ts";
import type { Host, Slot } from "./host.ts";
import { OWN_FOLDER_PREFIX } from "./leftovers.ts";
import { reservePort } from "./ports.ts";
import { spawnWatched } from "./process-tree.ts";
import { filledIn } from "./start-command.ts";

const MAX_FILE_BYTES = 256 * 1024 * 1024;

/** Starts each server with a line for the shell, from the folder that keyfall runs in. `words` are its `$1` and on. */
export function commandHost(line: string, ...words: string[]): Host {
  return {
    bind: LOOPBACK,
    async reserve(): Promise<Slot> {
      const { port, release } = await reservePort();
      const dir = await mkdtemp(join(tmpdir(), OWN_FOLDER_PREFIX));
      const options = { cwd: dir, maxBuffer: MAX_FILE_BYTES };
      return {
        host: LOOPBACK,
        port,
        innerPort: port,
        spawn: (settings) =>
          spawnWatched("sh", ["-c", filledIn(line, { port, dir, settings }), "sh", ...words], process.cwd()),
        shell: async (script) => (await promisify(execFile)("sh", ["-c", script], options)).stdout,
        release: onCleanup(() => rm(dir, { recursive: true, force: true }).finally(release)),
      };
    },
  };
}

/** For a program that takes Redis's arguments, its port among them. */
export const localHost = (program: string): Host => commandHost('cd {dir} && exec "$1" {settings}', program);

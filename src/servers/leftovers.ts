import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** The start of a temporary folder's name. It tells which run the folder belongs to. */
export const OWN_FOLDER_PREFIX = `keyfall-run-${process.pid}-`;

/** Removes the temporary folders of runs that were killed. Other users' folders resist, and stay. */
export async function sweepDeadRuns(parent: string): Promise<void> {
  for (const name of await readdir(parent).catch(() => [])) {
    const pid = /^keyfall-run-(\d+)-\w{6}$/.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) await rm(join(parent, name), { recursive: true }).catch(() => {});
  }
}

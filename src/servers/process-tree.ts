import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import { onCleanup } from "./cleanup.ts";
import { eventually } from "./deadline.ts";
import { type Exit, KEPT_OUTPUT_BYTES, type ServerProcess } from "./host.ts";

/**
 * A daemon leaves its process group, and may close its files and overwrite its environment, as Redis does. It does
 * keep its limits. So the limit on file locks, which Linux shows but does not enforce, marks all that a command starts.
 *
 * The watchdog waits for descriptor 3 to close, which happens even if keyfall is killed, and then ends them all.
 */
const SUPERVISOR = `mark=$1; shift
(
  trap '' TERM
  read _ <&3
  marked() { grep -ls "^Max file locks  *$mark " /proc/[0-9]*/limits | cut -d/ -f3; }
  kill -s TERM 0 $(marked)
  sleep 1
  kill -s KILL $(marked) 0
) >/dev/null 2>&1 &
{ ulimit -S -x "$mark" || ulimit -S -w "$mark"; } 2>/dev/null
exec "$@" 3<&-`;

const USUAL_GRACE_MS = 3000;
const KILL_LIMIT_MS = 5000;
/** A shell reports a child's death by a signal as this code plus the signal's number. */
const SIGNAL_CODES_FROM = 128;

function orElse<T>(work: () => T, fallback: T): T {
  try {
    return work();
  } catch {
    return fallback;
  }
}

/** Empty where there is no /proc. There, the process group is all that keyfall can reach. */
const allPids = (): string[] => orElse(() => readdirSync("/proc"), []).filter((name) => /^\d+$/.test(name));
const procFile = (pid: string, name: string): string =>
  orElse(() => readFileSync(`/proc/${pid}/${name}`, "latin1"), "");

/** The first thread of a process can be a zombie while the others still hold its port. */
function isAlive(pid: string): boolean {
  const status = procFile(pid, "status");
  return status !== "" && !(/^State:\s+[ZX]/m.test(status) && /^Threads:\s+[01]$/m.test(status));
}

const groupOf = (pid: string): number => Number(procFile(pid, "stat").split(") ").at(-1)?.split(" ")[2]);

function exitOf(code: number | null, signal: string | null): Exit {
  const name =
    signal ?? Object.entries(constants.signals).find(([, n]) => n + SIGNAL_CODES_FROM === code)?.[0];
  return { text: name ? `was ended by ${name}` : `exited with code ${code}`, code: code ?? undefined };
}

/** Runs a program so that neither it nor anything that it starts outlives keyfall. */
export function spawnWatched(program: string, args: readonly string[], folder: string): ServerProcess {
  const mark = randomInt(2 ** 30, 2 ** 31);
  const markLine = new RegExp(`^Max file locks +${mark} `, "m");
  const older = new Set(allPids());
  const marked = (): string[] =>
    allPids().filter((pid) => !older.has(pid) && markLine.test(procFile(pid, "limits")) && isAlive(pid));

  const child = spawn("sh", ["-c", SUPERVISOR, "sh", String(mark), program, ...args], {
    cwd: folder,
    detached: true,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  let tail = Buffer.alloc(0);
  const keep = (chunk: Buffer): void => {
    tail = Buffer.concat([tail, chunk.subarray(-KEPT_OUTPUT_BYTES)]).subarray(-KEPT_OUTPUT_BYTES);
  };
  const streams = [child.stdout, child.stderr] as Readable[];
  for (const stream of streams) stream.on("data", keep);
  const firstExit = new Promise<Exit>((resolve) => {
    child.on("exit", (code, signal) => resolve(exitOf(code, signal)));
    child.on("error", (error) => resolve({ text: `could not be run (${error.message})` }));
  });
  let hasFirstExited = false;
  const isGone = async (): Promise<boolean> =>
    hasFirstExited && streams.every(({ closed }) => closed) && marked().length === 0;

  function signalAll(signal: NodeJS.Signals): void {
    if (child.pid === undefined) return;
    // To some servers a second SIGTERM means that they should not save.
    const strays = marked().filter((pid) => groupOf(pid) !== child.pid);
    for (const pid of [-child.pid, ...strays.map(Number)]) orElse(() => process.kill(pid, signal), false);
  }

  let graceMs = USUAL_GRACE_MS;
  let isEnding = false;
  const end = onCleanup(async () => {
    isEnding = true;
    signalAll("SIGTERM");
    await eventually(isGone, graceMs);
    await eventually(() => {
      signalAll("SIGKILL");
      return isGone();
    }, KILL_LIMIT_MS);
    for (const stream of child.stdio) stream?.destroy();
  });

  let exit: Exit | undefined;
  const exited = firstExit.then(async (first) => {
    hasFirstExited = true;
    // A script that succeeds may have left its server running in the background, whose exit code nobody learns.
    const hasLeftSome = first.code === 0 && marked().length > 0;
    if (first.code === 0)
      await eventually(async () => isEnding || (await isGone()), Number.POSITIVE_INFINITY);
    await end();
    exit = hasLeftSome ? { text: "exited" } : first;
    return tail.toString();
  });
  return {
    pid: child.pid,
    exited,
    exit: () => exit,
    output: () => tail.toString(),
    kill(givenMs = USUAL_GRACE_MS) {
      graceMs = givenMs;
      return end();
    },
  };
}

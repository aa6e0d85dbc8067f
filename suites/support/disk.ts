import type { Session, Settings, Value } from "../../src/core/index.ts";

/** Without fsync, the server never puts off a write to the log, so the file is current after each reply. */
export const LOG_ON: Settings = { appendonly: "yes", appendfsync: "no" };

const JOBS = ["rdb_bgsave_in_progress", "aof_rewrite_in_progress", "aof_rewrite_scheduled"];
const POLL_MS = 25;
const PATIENCE_MS = 10_000;

/** Waits until no snapshot or log rewrite is running or due. A server whose INFO names no such job is taken to have none. */
export async function backgroundWritesDone(redis: Session): Promise<void> {
  if (!redis.has("info")) return;
  for (let waitedMs = 0; waitedMs < PATIENCE_MS; waitedMs += POLL_MS) {
    const info = await redis.info("persistence");
    if (JOBS.every((job) => !info.has(job) || info.number(job) === 0)) return;
    await redis.wait(POLL_MS);
  }
  redis.stalled(`a background write took over ${PATIENCE_MS} ms`);
}

/** The names of the commands in the append-only log that act on `key`. */
export const loggedFor = async (redis: Session, key: string): Promise<string[]> =>
  (await redis.loggedCommands()).flatMap(([name = "", first]) => (first === key ? [name] : []));

/** Whether `loggedFor` found just a DEL, or the UNLINK that a server which frees lazily sends in its place. */
export const isDeletion = (names: Value): boolean => ["DEL", "UNLINK"].includes(listed(names));

/** What `loggedFor` found, for a line of evidence. */
export const listed = (names: Value): string => [names].flat().join(" and ") || "nothing";

import { Queue, Worker } from "bullmq";
import seedrandom from "seedrandom";
import { isErrorReply } from "../../core/observation.ts";
import type { Command } from "../../core/session.ts";
import { LOOPBACK } from "../../servers/connection.ts";
import { realClock } from "../../servers/deadline.ts";
import type { LocalServer } from "./local-server.ts";

/** Works on a server until it is stopped. */
export type Application = (server: LocalServer, stop: AbortSignal) => Promise<void>;

const [ROUND_MS, MOST_LAG_MS] = [20, 500];
const text = (length: number): string => "v".repeat(length);

/** Calls `round` at a steady pace. It does not make up for a long stall, since that would be a surge. */
export async function inRounds(stop: AbortSignal, round: (index: number) => Promise<unknown>): Promise<void> {
  let dueMs = realClock.clock();
  for (let index = 0; !stop.aborted; index++) {
    await realClock.wait(dueMs - realClock.clock());
    await round(index);
    dueMs = Math.max(dueMs + ROUND_MS, realClock.clock() - MOST_LAG_MS);
  }
}

/** Reads the keys, and writes each one that is missing. */
export async function readThrough(
  { connection }: LocalServer,
  keys: readonly string[],
  fill: (key: string) => Command,
): Promise<void> {
  const replies = await connection.pipeline(keys.map((key) => ["GET", key]));
  const missing = keys.filter((_, index) => replies[index] === null || isErrorReply(replies[index] ?? null));
  if (missing.length > 0) await connection.pipeline(missing.map(fill));
}

/** 1,000 reads a second of 20,000 pages, which live for 5 to 15 seconds. */
export const pageCache: Application = (server, stop) => {
  const random = seedrandom("pages");
  const page = (): string => `page:${Math.floor(20_000 * random() ** 3)}`;
  return inRounds(stop, () =>
    readThrough(server, Array.from({ length: 20 }, page), (key) => [
      "SET",
      key,
      text(1000),
      "PX",
      5000 + Math.floor(10_000 * random()),
    ]),
  );
};

/** 50 new visitors a second, whose session follows a miss and lasts for a minute after their last visit. Each holds a lock for a moment. */
export const sessions: Application = (server, stop) => {
  const random = seedrandom("sessions");
  return inRounds(stop, async (visitor) => {
    const returning = Math.max(visitor - Math.floor(500 * random()), 0);
    await readThrough(server, [`session:${visitor}`], (key) => ["SET", key, text(3000), "EX", 60]);
    await server.connection.pipeline([
      ["GETEX", `session:${returning}`, "EX", 60],
      ["SET", `lock:${visitor}`, "held", "NX", "EX", 30],
      ["DEL", `lock:${visitor - 10}`],
    ]);
  });
};

/** BullMQ with 25 jobs a second. With `kept`, it trims its finished jobs and its events to that many. */
export const jobQueue =
  (kept?: number): Application =>
  async ({ port }, stop) => {
    const connection = { host: LOOPBACK, port };
    const queue = new Queue("mail", { connection, streams: kept ? { events: { maxLen: kept } } : undefined });
    const worker = new Worker("mail", () => realClock.wait(100), { connection, concurrency: 8 });
    // The server counts what it refuses.
    const ignore = (): void => {};
    worker.on("error", ignore);
    await inRounds(stop, async (round) => {
      if (round % 2 === 0)
        await queue.add("send", { body: text(2000) }, { removeOnComplete: kept }).catch(ignore);
    });
    await Promise.all([worker.close(true), queue.close()]);
  };

export const together =
  (...applications: readonly Application[]): Application =>
  async (server, stop) => {
    await Promise.all(applications.map((application) => application(server, stop)));
  };

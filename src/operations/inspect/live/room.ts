import { setTimeout as sleep } from "node:timers/promises";
import type { PolicyName } from "../../../../reference/index.ts";
import { HISTOGRAM_BYTES, POLICIES } from "../../../../reference/tools.ts";
import { Info } from "./info.ts";
import type { Reader } from "./reader.ts";

/** How much of the server's memory keyfall may use: all that it likes, the least that it can, or none. */
export type Room = "ample" | "tight" | "none";

/** What one connection's buffers take while it asks in small batches. */
export const CONNECTION_BYTES = 64 * 1024;
const AMPLE_BYTES = 2 ** 20;
const NEEDED_COMMANDS = ["config|get", "scan", "type", "pttl", "memory|usage"];
const WATCH_MS = 1000;

/** From Redis 7.0, a server keeps a latency histogram for each command that it has ever been sent. */
export async function histogramsOf(reader: Reader): Promise<string[]> {
  const [reply = null] = await reader.askAll([["INFO", "latencystats"]]);
  return [...new Info(reply).fields.keys()].flatMap(
    (field) => /^latency_percentiles_usec_(.+)/.exec(field)?.[1] ?? [],
  );
}

export function mayEvict(info: Info): boolean {
  const policy = POLICIES[info.text("maxmemory_policy") as PolicyName] ?? POLICIES["allkeys-lru"];
  const hasVictims = info.databases.some(
    ({ keys, keysWithTtl }) => (policy.isVolatile ? keysWithTtl : keys) > 0,
  );
  const ignoresLimit = info.count("maxmemory") === 0 || info.text("role") === "slave";
  return policy.order !== "none" && hasVictims && !ignoresLimit;
}

/** Where the server's own traffic evicts more in a second than keyfall would, those keys would go anyway. */
async function evictsAnyway(reader: Reader, info: Info, neededBytes: number): Promise<boolean> {
  const evicted = async (): Promise<number> =>
    new Info(await reader.need("INFO", "stats")).count("evicted_keys");
  const before = await evicted();
  await sleep(WATCH_MS);
  const keys = info.databases.reduce((sum, database) => sum + database.keys, 0);
  return ((await evicted()) - before) * ((info.usedBytes ?? 0) / keys) >= neededBytes / 2;
}

export async function roomOn(
  reader: Reader,
  info: Info,
  histograms: readonly string[],
  allowsEviction: boolean,
): Promise<Room> {
  const freeBytes = (info.count("maxmemory") || Number.POSITIVE_INFINITY) - (info.usedBytes ?? 0);
  if (freeBytes >= AMPLE_BYTES) return "ample";
  const missing = NEEDED_COMMANDS.filter((name) => !histograms.includes(name)).length;
  // One more for INFO itself, and one for SELECT.
  const neededBytes = CONNECTION_BYTES + (histograms.length > 0 ? (missing + 2) * HISTOGRAM_BYTES : 0);
  const mayGoOn = freeBytes >= neededBytes || allowsEviction || !mayEvict(info);
  return mayGoOn || (await evictsAnyway(reader, info, neededBytes)) ? "tight" : "none";
}

import { percent } from "../../../core/figures.ts";
import { counted } from "../../../core/text.ts";
import { durationText, sizeText } from "../../../core/units.ts";
import { LAST_DATE_MS } from "../../snapshot/snapshot-file.ts";
import { listed, NOT_ALWAYS_HOSTED, type Server, type Topic } from "./finding.ts";
import { consequence, fillOf, mayBeCache, NEAR, seesAllKeys } from "./limit.ts";

const MB = 2 ** 20;
const [NOTABLE_SHARE, NOTABLE_BYTES] = [0.1, 2 * MB];
const NOTABLE_STALL_MS = 10;
const NOTABLE_KEYS = 100;
/** About what a short name takes in the tracking table, which INFO counts but does not weigh. */
const TRACKED_NAME_BYTES = 80;

/** Undefined where the keys were not all counted. It is negative where they were overrated. */
export const unexplainedBytesOf = (server: Server): number | undefined =>
  server.usedBytes !== undefined && seesAllKeys(server)
    ? server.usedBytes - server.otherBytes - server.total.bytes
    : undefined;

export const isReconciled = (server: Server): boolean =>
  Math.abs(unexplainedBytesOf(server) ?? 0) < Math.max(NOTABLE_BYTES, NOTABLE_SHARE * server.memoryBytes);

export const unexplained: Topic = (server) => {
  const [bytes, { live, memoryBytes }] = [unexplainedBytesOf(server), server];
  if (bytes === undefined || isReconciled(server) || live?.deadKeys) return undefined;
  const share = Math.abs(bytes) / memoryBytes;
  const isCostly = bytes > 0 && fillOf(server) >= NEAR && share > 2 * NOTABLE_SHARE;
  const tracked = live?.first.count("tracking_total_keys") ?? 0;
  if (bytes > 0 && tracked * TRACKED_NAME_BYTES > bytes / 2)
    return {
      id: "tracking-table",
      urgency: isCostly ? "soon" : "note",
      says: `Client-side caching remembers ${counted(tracked, "key name")}, which may take the ${sizeText(bytes)} that the keys do not explain.`,
      change: `Lower tracking-table-max-keys, so that clients lose their cached copies sooner. ${NOT_ALWAYS_HOSTED}`,
      gravity: share,
    };
  const causes = live
    ? `${live.weight > 1 ? "large keys that the sample missed, " : ""}collections with uneven members, or modules`
    : "cached scripts, the buffers of clients and replicas, or modules";
  return {
    id: "memory-unexplained",
    urgency: isCostly ? "soon" : "note",
    says:
      bytes > 0
        ? `${sizeText(bytes)} of the memory in use, ${percent(share)}, is not explained by the keys. It may be ${causes}.`
        : `The keys' sizes add up to ${sizeText(-bytes)} more than the server uses, so they are too high.`,
    change: live
      ? "Inspect a snapshot, which weighs every key and member."
      : "Inspect the live server, whose INFO tells scripts, clients and replicas apart.",
    gravity: share,
  };
};

export const headroom: Topic = (server) => {
  const { maxmemory, policy } = server.settings;
  const isEmpty = seesAllKeys(server) && server.total.keys === 0;
  if (!maxmemory || !policy || isEmpty) return undefined;
  return {
    says: `${sizeText(Math.max(maxmemory - server.memoryBytes, 0))} is free, and each MiB of keys or buffers beyond that ${consequence(server, MB)}.`,
    gravity: fillOf(server),
  };
};

export const slowToFree: Topic = ({ slowestToFree: key, cycle, patternOf }) => {
  const stallMs = ((key?.allocations ?? 0) * cycle.profile.costs.freeAllocationUs) / 1000;
  if (!key || cycle.freesLazily || stallMs < NOTABLE_STALL_MS) return undefined;
  const pattern = patternOf(key.branchId);
  return {
    id: "slow-to-free",
    urgency: "soon",
    says: `A key of ${sizeText(key.bytes)}, ${pattern}, can stop the server for ${durationText(stallMs)} or more when it expires.`,
    change: `Set lazyfree-lazy-expire yes, so that another thread frees it a moment later. ${NOT_ALWAYS_HOSTED}`,
    patterns: [pattern],
    atMs: Math.min(key.deadlineMs, LAST_DATE_MS),
    gravity: stallMs,
  };
};

export const largeKey: Topic = (server) => {
  const [key] = server.largest;
  // A live server only estimates the size of a large collection.
  const share = Math.min((key?.bytes ?? 0) / server.memoryBytes, 1);
  if (!key || key.bytes < NOTABLE_BYTES || share < NOTABLE_SHARE) return undefined;
  const pattern = server.patternOf(key.branchId);
  return {
    id: "large-key",
    urgency: "note",
    says: `One ${key.type}, ${pattern}, takes ${sizeText(key.bytes)}, ${percent(share)} of the memory in use.`,
    change:
      "Check that something trims or consumes it; --names shows its name. Reading it whole or deleting it with DEL holds the server up, and UNLINK does not.",
    patterns: [pattern],
    gravity: share,
  };
};

/** Keys of one pattern usually all have a TTL or all lack one. */
export const lostTtls: Topic = ({ patterns: all, total }) => {
  const rows = all.filter(
    (row) =>
      /[a-z]/i.test(row.pattern) &&
      mayBeCache(row) &&
      Math.min(row.keysWithoutTtl, row.keys - row.keysWithoutTtl) >= NOTABLE_KEYS,
  );
  const bytes = rows.reduce((sum, row) => sum + row.bytesWithoutTtl, 0);
  const names = rows.map((row) => `${row.pattern} (${percent(row.keysWithoutTtl / row.keys)})`);
  if (rows.length === 0) return undefined;
  return {
    id: "ttl-missing",
    urgency: "note",
    says: `Some keys have no TTL, although others of their pattern have one: ${listed(names)}. They take ${sizeText(bytes)}.`,
    change:
      "If they should all expire, look for a SET without KEEPTTL, or an INCR or HSET that no EXPIRE follows.",
    patterns: rows.map(({ pattern }) => pattern),
    gravity: bytes / total.bytes,
  };
};

export const farDeadlines: Topic = (server) => {
  const patterns = server.patterns
    .filter((row) => row.keysFarOff >= NOTABLE_KEYS)
    .map(({ pattern }) => pattern);
  if (patterns.length === 0) return undefined;
  const { keysFarOff, keys } = server.total;
  return {
    id: "ttl-too-long",
    urgency: "note",
    says: `${counted(Math.round(keysFarOff), "key")} will not expire for over two years: ${listed(patterns)}.`,
    change: "If that is not meant, look for milliseconds or a timestamp where the command takes seconds.",
    patterns,
    gravity: keysFarOff / keys,
  };
};

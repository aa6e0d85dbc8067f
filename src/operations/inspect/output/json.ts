import { unexplainedBytesOf } from "../findings/memory.ts";
import { riseOf } from "../findings/vitals.ts";
import type { Inspection } from "../inspection.ts";
import { headline } from "./summary.ts";

export const JSON_MARKER = '"generator": "keyfall inspect"';

const whole = (value: number | undefined): number | null => (value === undefined ? null : Math.round(value));
const iso = (ms: number): string => new Date(ms).toISOString();

export function inspectionJson(inspection: Inspection): string {
  const { findings, unchecked, servers, patterns, largest, nowMs } = inspection;
  const content = {
    format: 1,
    generator: "keyfall inspect",
    at: iso(nowMs),
    headline: headline(inspection),
    findings: findings.map(({ id, urgency, says, change, patterns, atMs, servers }) => ({
      id,
      urgency,
      says,
      change,
      patterns,
      at: iso(atMs),
      servers,
    })),
    unchecked,
    servers: servers.map((server) => {
      const { name, release, takenMs, total, usedBytes, settings, live } = server;
      const ifRead = (value: number): number | null => (live?.covers === "no keys" ? null : whole(value));
      return {
        name,
        release,
        at: iso(takenMs),
        maxmemory: whole(settings.maxmemory),
        policy: settings.policy ?? null,
        used_bytes: whole(usedBytes),
        keys: ifRead(total.keys),
        key_bytes: ifRead(total.bytes),
        dead_keys: ifRead(live?.deadKeys ?? total.deadKeys),
        unexplained_bytes: whole(unexplainedBytesOf(server)),
        evicted_meanwhile: whole(live && riseOf(live, "evicted_keys")),
        expired_meanwhile: whole(live && riseOf(live, "expired_keys")),
      };
    }),
    patterns: patterns.map((row) => ({
      pattern: row.pattern,
      types: row.types,
      keys: whole(row.keys),
      bytes: whole(row.bytes),
      keys_without_ttl: whole(row.keysWithoutTtl),
      largest_bytes: whole(row.largestBytes),
    })),
    largest_keys: largest.map(({ pattern, name, database, type, bytes }) => ({
      pattern,
      name,
      database,
      type,
      bytes: whole(bytes),
    })),
  };
  return `${JSON.stringify(content, undefined, 2)}\n`;
}

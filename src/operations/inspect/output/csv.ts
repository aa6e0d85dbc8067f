import { toCsv } from "../../../output/csv.ts";
import { ANY } from "../../snapshot/patterns.ts";
import type { Inspection } from "../inspection.ts";
import { errorsOf, isLive } from "./summary.ts";

export const KEYSPACE_HEADER = "database,prefix,type,keys,bytes,keys_without_ttl,dead_keys,dead_bytes";
export const STORMS_HEADER = "at,keys,bytes,drain_ms";
export const EXPIRY_HEADER = "server,hz,effort,median_late_ms,p99_late_ms";

const whole = (value: number | undefined): number | undefined => value && Math.round(value);

const prefixOf = (pattern: string): string => pattern.split(ANY)[0] || "(no prefix)";

export function keyspaceCsv(inspection: Inspection): string {
  const knowsDead = !isLive(inspection);
  return toCsv(
    [
      ...KEYSPACE_HEADER.split(","),
      "bytes_without_ttl",
      "keys_error",
      "bytes_error",
      "pattern",
      "largest_bytes",
      "dead_fields",
      "dead_field_bytes",
    ],
    inspection.rows.map((row) => ({
      database: row.database,
      prefix: prefixOf(row.pattern),
      type: row.type,
      keys: whole(row.keys),
      bytes: whole(row.bytes),
      keys_without_ttl: whole(row.keysWithoutTtl),
      dead_keys: knowsDead ? row.deadKeys : undefined,
      dead_bytes: knowsDead ? whole(row.deadBytes) : undefined,
      bytes_without_ttl: whole(row.bytesWithoutTtl),
      keys_error: errorsOf(inspection, row).keys,
      bytes_error: errorsOf(inspection, row).bytes,
      pattern: row.pattern,
      largest_bytes: whole(row.largestBytes),
      dead_fields: knowsDead ? row.deadFields : undefined,
      dead_field_bytes: knowsDead ? whole(row.deadFieldBytes) : undefined,
    })),
  );
}

export const stormsCsv = ({ storms }: Inspection): string =>
  toCsv(
    [
      ...STORMS_HEADER.split(","),
      "drain_error_ms",
      "median_late_ms",
      "p99_late_ms",
      "until",
      "prefix",
      "servers",
      "pattern",
      "unit",
    ],
    storms.map(({ atMs, untilMs, keys, bytes, forecast, pattern, servers, unit }) => ({
      at: new Date(atMs).toISOString(),
      keys,
      bytes,
      drain_ms: whole(forecast?.drainMs),
      drain_error_ms: whole(forecast?.drainErrorMs),
      median_late_ms: whole(forecast?.medianMs),
      p99_late_ms: whole(forecast?.p99Ms),
      until: new Date(untilMs).toISOString(),
      prefix: prefixOf(pattern),
      servers: servers.length,
      pattern,
      unit,
    })),
  );

export const expiryCsv = ({ servers }: Inspection): string =>
  toCsv(
    [...EXPIRY_HEADER.split(","), "steady_median_late_ms"],
    servers.map(({ name, cycle, ordinary }) => ({
      server: name,
      hz: cycle.hz,
      effort: cycle.effort,
      median_late_ms: whole(ordinary?.medianMs),
      p99_late_ms: whole(ordinary?.p99Ms),
      steady_median_late_ms: whole(ordinary?.withSteadyWrites?.medianMs),
    })),
  );

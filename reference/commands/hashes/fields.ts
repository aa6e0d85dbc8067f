import type { HashValue } from "../../collections/hash.ts";
import { expireFields } from "../../expiry/field-expiry.ts";
import type { Held } from "../held.ts";

export type HeldHash = Held<HashValue>;

/** Lazy expiry for fields: the values, with undefined for those that are missing or have expired. */
export function liveFields(held: HeldHash | undefined, fields: readonly string[]): (string | undefined)[] {
  if (!held) return fields.map(() => undefined);
  const { server, value: hash } = held;
  const seesExpired = server.isLoading || server.currentClient?.isPrimary;
  const isExpired = (field: string): boolean => server.nowMs > hash.deadlineMs(field) && !seesExpired;
  const values = fields.map((field) => (isExpired(field) ? undefined : hash.get(field)));
  // Deleting is the primary's decision.
  if (hash.hasDeadlines && !server.isReplica) expireFields(held, new Set(fields.filter(isExpired)));
  return values;
}

export const liveField = (held: HeldHash | undefined, field: string): string | undefined =>
  liveFields(held, [field])[0];

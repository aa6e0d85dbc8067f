import type { Reply } from "./observation.ts";

/** The fields of an INFO reply. Any other reply has none. */
export function infoFields(reply: Reply): Map<string, string> {
  const lines = typeof reply === "string" ? reply.matchAll(/^([^#:\r\n]+):(.*)$/gm) : [];
  return new Map(Array.from(lines, ([, field = "", value = ""]) => [field, value]));
}

/** TIME's reply in milliseconds, rounded down. */
export const timeIn = (reply: Reply): number | undefined =>
  Array.isArray(reply) ? Number(reply[0]) * 1000 + Math.floor(Number(reply[1]) / 1000) : undefined;

import type { Reply } from "./observation.ts";

/** The fields of an INFO reply. Any other reply has none. */
export function infoFields(reply: Reply): Map<string, string> {
  const lines = typeof reply === "string" ? reply.matchAll(/^([^#:\r\n]+):(.*)$/gm) : [];
  return new Map(Array.from(lines, ([, field = "", value = ""]) => [field, value]));
}

import { isErrorReply, type Value } from "./observation.ts";
import type { Argument, Command } from "./session.ts";

const SHOWN_BYTES = 60;
const SHOWN_ITEMS = 16;

function quoted(bytes: string): string {
  const escaped = bytes
    .slice(0, SHOWN_BYTES)
    .replace(/["\\]/g, "\\$&")
    .replace(/[^ -~]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, "0")}`);
  return bytes.length > SHOWN_BYTES ? `"${escaped.slice(0, 12)}…"(${bytes.length} bytes)` : `"${escaped}"`;
}

function word(argument: Argument): string {
  const bytes = (Buffer.isBuffer(argument) ? argument : Buffer.from(String(argument))).toString("latin1");
  return bytes.length <= SHOWN_BYTES && /^[!#-&(-[\]-~]+$/.test(bytes) ? bytes : quoted(bytes);
}

function firstItems<T>(items: readonly T[], show: (item: T) => string): string[] {
  const more = items.length > SHOWN_ITEMS ? [`…(${items.length - SHOWN_ITEMS} more)`] : [];
  return [...items.slice(0, SHOWN_ITEMS).map(show), ...more];
}

/** As redis-cli takes it. Long words and lists are cut. */
export const commandText = (command: Command): string => firstItems(command, word).join(" ");

/** On one line, in redis-cli's terms. Long words and lists are cut. */
export function replyText(reply: Value): string {
  if (reply === null) return "(nil)";
  if (isErrorReply(reply)) return `(error) ${reply.error}`;
  if (Array.isArray(reply)) return `[${firstItems(reply, replyText).join(", ")}]`;
  return typeof reply === "string" ? quoted(reply) : JSON.stringify(reply);
}

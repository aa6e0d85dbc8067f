import { isErrorReply, type Value } from "./observation.ts";
import type { Argument, Command } from "./session.ts";

const SHOWN_BYTES = 60;
const SHOWN_SCRIPT_BYTES = 600;
const SHOWN_ITEMS = 16;

/** Marks what a transcript leaves out. A server's own bytes are escaped, so they never look like it. */
export const GAP = "…";

/** One character for each byte. */
export const bytesOf = (argument: Argument): string =>
  (Buffer.isBuffer(argument) ? argument : Buffer.from(String(argument))).toString("latin1");

function quoted(bytes: string, shownBytes = SHOWN_BYTES): string {
  const escaped = bytes
    .slice(0, shownBytes)
    .replace(/["\\]/g, "\\$&")
    .replace(/[^ -~]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, "0")}`);
  return bytes.length > shownBytes
    ? `"${escaped.slice(0, 12)}${GAP}"(${bytes.length} bytes)`
    : `"${escaped}"`;
}

/** As redis-cli takes it. */
export const wordText = (bytes: string, shownBytes = Number.POSITIVE_INFINITY): string =>
  bytes.length <= shownBytes && /^[!#-&(-[\]-~]+$/.test(bytes) ? bytes : quoted(bytes, shownBytes);

function firstItems<T>(items: readonly T[], show: (item: T) => string): string[] {
  const more = items.length > SHOWN_ITEMS ? [`${GAP}(${items.length - SHOWN_ITEMS} more)`] : [];
  return [...items.slice(0, SHOWN_ITEMS).map((item) => show(item)), ...more];
}

/** As redis-cli takes it. Long words and lists are cut. */
export const commandText = (
  command: Command,
  shownBytes = /^(eval|function)/i.test(command[0]) ? SHOWN_SCRIPT_BYTES : SHOWN_BYTES,
): string => firstItems(command, (argument) => wordText(bytesOf(argument), shownBytes)).join(" ");

export const isCut = (command: Command): boolean => commandText(command).includes(GAP);

/** Takes a transcript's line apart. The first client has no name. */
export function spokenIn(line: string): { speaker: string; command: string } {
  const [, speaker = "", command = line] =
    /^((?:(?:replica|second server) ?)?(?:client \d+|subscriber)?)> (.*)$/.exec(line) ?? [];
  return { speaker, command };
}

export const mayBlock = (command: string): boolean => /^(B[LRZ]|XREAD.* BLOCK )/i.test(command);

/** On one line, in redis-cli's terms. Long words and lists are cut. */
export function replyText(reply: Value): string {
  if (reply === null) return "(nil)";
  if (isErrorReply(reply)) return `(error) ${reply.error}`;
  if (Array.isArray(reply)) return `[${firstItems(reply, replyText).join(", ")}]`;
  return typeof reply === "string" ? quoted(reply) : JSON.stringify(reply);
}

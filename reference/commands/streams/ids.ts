import { ReplyError } from "../../base/errors.ts";
import type { Structure } from "../../base/resp/reply.ts";
import { formatId, MAX_ID, MAX_PART, type StreamId, streamId } from "../../values/stream/id.ts";
import type { StreamEntry } from "../../values/stream/node.ts";

const LONGEST_ID = 127;
export const INVALID_ID = "ERR Invalid stream ID specified as stream command argument";

function parsePart(text: string): bigint | undefined {
  const part = /^\s*\+?\d+$/.test(text) ? BigInt(text) : undefined;
  return part !== undefined && part <= MAX_PART ? part : undefined;
}

export function parseId(text: string, missingSequence = 0n): StreamId | undefined {
  const dash = text.indexOf("-");
  const ms = text.length > LONGEST_ID ? undefined : parsePart(dash < 0 ? text : text.slice(0, dash));
  const sequence = dash < 0 || ms === undefined ? missingSequence : parsePart(text.slice(dash + 1));
  return ms === undefined || sequence === undefined ? undefined : streamId(ms, sequence);
}

export function idIn(text: string, missingSequence = 0n): StreamId {
  const id = parseId(text, missingSequence);
  if (id === undefined) throw new ReplyError(INVALID_ID);
  return id;
}

/** Also `-` and `+`. */
export const edgeOrIdIn = (text: string, missingSequence = 0n): StreamId =>
  text === "-" ? 0n : text === "+" ? MAX_ID : idIn(text, missingSequence);

/** One end of a range, as the last id that is inside it. A bracket leaves the given id out. */
export function boundIn(text: string, end: "start" | "end"): StreamId {
  const missingSequence = end === "start" ? 0n : MAX_PART;
  if (!/^\(./s.test(text)) return edgeOrIdIn(text, missingSequence);
  const id = idIn(text.slice(1), missingSequence) + (end === "start" ? 1n : -1n);
  if (id < 0n || id > MAX_ID) throw new ReplyError(`ERR invalid ${end} ID for the interval`);
  return id;
}

export const shown = ({ id, fields }: StreamEntry): Structure => [formatId(id), fields];

import type { Int64 } from "../int64.ts";
import type { Slice } from "../slice.ts";

/** Where a command puts its answer. An aggregate's header is followed by that many further replies. */
export interface Reply {
  /** What has been written and not yet sent, where it goes to a socket. */
  readonly pendingBytes?: number;
  /** The version of RESP that the client speaks. */
  protocol: 2 | 3;
  ok(): void;
  status(text: string): void;
  /** The message starts with its code, such as ERR. */
  error(message: string): void;
  integer(value: Int64): void;
  bytes(value: Slice): void;
  /** A bulk string, from a binary string. */
  text(value: string): void;
  /** A report for people to read, such as INFO's. */
  verbatim(value: string): void;
  double(formatted: string): void;
  bigNumber(digits: string): void;
  boolean(value: boolean): void;
  nil(): void;
  nilArray(): void;
  array(length: number): void;
  map(pairs: number): void;
  set(length: number): void;
  push(length: number): void;
  /** RESP3 only: pairs that describe the reply after them. */
  attribute(pairs: number): void;
}

export type Structure =
  string | Int64 | null | readonly Structure[] | { readonly [field: string]: Structure };

/** Writes nested data at once: strings as bulk strings, objects as maps. */
export function replyWith(reply: Reply, value: Structure): void {
  if (value === null) reply.nil();
  else if (typeof value === "string") reply.text(value);
  else if (typeof value !== "object") reply.integer(value);
  else if (Array.isArray(value)) {
    reply.array(value.length);
    for (const item of value) replyWith(reply, item);
  } else {
    const fields = Object.entries(value);
    reply.map(fields.length);
    for (const [name, item] of fields) {
      reply.text(name);
      replyWith(reply, item);
    }
  }
}

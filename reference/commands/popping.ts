import { ReplyError, SYNTAX_ERROR } from "../base/errors.ts";
import { parseDouble } from "../base/numbers.ts";
import type { Arguments } from "../base/resp/arguments.ts";
import type { Held } from "../cache/held.ts";
import type { Client } from "../server/client.ts";
import type { Collection } from "../values/collection.ts";
import { forWriting, type Kind } from "./held.ts";
import { atLeast, choiceAt, indexesFrom } from "./parsing.ts";

/** From seconds to milliseconds; 0 is for ever. */
export function timeoutAt(client: Client, index: number): number {
  const seconds = parseDouble(client.args.text(index), true);
  if (seconds === undefined) throw new ReplyError("ERR timeout is not a float or out of range");
  return checkTimeout(client, Math.ceil(seconds * 1000));
}

export const millisecondTimeoutAt = (client: Client, index: number): number =>
  checkTimeout(client, client.args.integer(index, "ERR timeout is not an integer or out of range"));

function checkTimeout({ cache }: Client, timeoutMs: number): number {
  const overflows = timeoutMs + cache.state.nowMs >= 2 ** 63;
  if (overflows && cache.profile.replies.namesTimeoutOverflow)
    throw new ReplyError("ERR timeout is out of range");
  if (overflows || timeoutMs < 0) throw new ReplyError("ERR timeout is negative");
  return timeoutMs;
}

export function canBlock(client: Client): boolean {
  return client.transport !== undefined && !client.isInTransaction;
}

/**
 * The first of the keys that exists. If none does, the command is over: the client has its empty
 * answer or, given a timeout, waits.
 */
export function firstOrWait<Value extends Collection>(
  client: Client,
  kind: Kind<Value>,
  keyIndexes: readonly number[],
  timeoutMs?: number,
): Held<Value> | undefined {
  const { args, reply } = client;
  for (const index of keyIndexes) {
    const held = forWriting(client, kind, index);
    if (held) return held;
  }
  if (timeoutMs === undefined || !canBlock(client)) reply.nilArray();
  else {
    const keys = keyIndexes.map((index) => args.at(index));
    const again = args.copy();
    client.wish = { keys, timeoutMs, retry: (_, value) => (value instanceof kind ? again : undefined) };
  }
  return undefined;
}

export interface MultiPop<End> {
  readonly keyIndexes: readonly number[];
  readonly end: End;
  readonly count: number;
}

/** `numkeys key... END [COUNT count]`, from `first` on. */
export function parseMultiPop<End extends string>(
  args: Arguments,
  first: number,
  ends: readonly End[],
): MultiPop<End> {
  const endIndex = first + 1 + atLeast(args, first, 1, "ERR numkeys should be greater than 0");
  const end = choiceAt(args, endIndex, ends);
  const hasCount = args.is(endIndex + 1, "count") && endIndex + 2 < args.count;
  const count = hasCount ? atLeast(args, endIndex + 2, 1, "ERR count should be greater than 0") : 1;
  if (args.count > endIndex + (hasCount ? 3 : 1)) throw new ReplyError(SYNTAX_ERROR);
  return { keyIndexes: indexesFrom(args, first + 1, endIndex), end, count };
}

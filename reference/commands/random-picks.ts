import type { Client } from "../client.ts";
import { ReplyError, SYNTAX_ERROR } from "../errors.ts";
import type { Reply } from "../protocol/reply.ts";
import { type Random, randomBelow } from "../support/random.ts";

/** A negative count asks for repeats, so nothing but this limits the size of the reply. */
const MAX_REPEATING_PICKS = 2 ** 24;

export interface PickRequest {
  readonly count: number;
  readonly withValues: boolean;
}

/** `key count [OPTION]` */
export function parsePicks({ args }: Client, option?: string): PickRequest {
  if (option === undefined && args.count > 3) throw new ReplyError(SYNTAX_ERROR);
  const count = args.integer(2);
  const withValues = option !== undefined && args.is(3, option);
  if (args.count > (withValues ? 4 : 3)) throw new ReplyError(SYNTAX_ERROR);
  if (count < -MAX_REPEATING_PICKS) throw new ReplyError("ERR value is out of range");
  return { count, withValues };
}

/** Up to `count` different items; for a negative count, exactly that many, with repeats. */
export function pick<Item>(random: Random, items: Item[], count: number): Item[] {
  if (items.length === 0 || count >= items.length) return items;
  if (count < 0) return Array.from({ length: -count }, () => items[randomBelow(random, items.length)]!);
  for (let index = 0; index < count; index++) {
    const other = index + randomBelow(random, items.length - index);
    [items[index], items[other]] = [items[other]!, items[index]!];
  }
  return items.slice(0, count);
}

/** Pairs come flat in RESP2 and nested in RESP3. */
export function replyPairs<Item>(reply: Reply, items: readonly Item[], write: (item: Item) => void): void {
  reply.array(reply.protocol === 2 ? 2 * items.length : items.length);
  for (const item of items) {
    if (reply.protocol === 3) reply.array(2);
    write(item);
  }
}

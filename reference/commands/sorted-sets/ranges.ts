import { ReplyError, SYNTAX_ERROR } from "../../base/errors.ts";
import type { Client } from "../../server/client.ts";
import { command } from "../../server/command.ts";
import { SortedSetValue } from "../../values/sorted-set.ts";
import { contents, forWriting, holding, lookUpSource } from "../held.ts";
import type { Span } from "../parsing.ts";
import { parseRange, type RangeKind } from "./bounds.ts";
import { replyMembers, storeMembers } from "./replies.ts";

/** What a command's name fixes. ZRANGE and ZRANGESTORE leave it to their options. */
interface Form {
  readonly kind?: RangeKind;
  readonly isReversed?: boolean;
}

interface RangeOptions extends Required<Form> {
  readonly withScores: boolean;
  readonly offset: number;
  readonly count: number;
}

function parseOptions({ args, command }: Client, first: number, form: Form): RangeOptions {
  let { kind, isReversed } = form;
  let [withScores, offset, count] = [false, 0, -1];
  for (let index = first; index < args.count; index++) {
    if (args.is(index, "withscores") && !command!.isWrite) withScores = true;
    else if (args.is(index, "limit") && index + 2 < args.count) {
      [offset, count] = [args.integer(++index), args.integer(++index)];
    } else if (args.is(index, "rev") && isReversed === undefined) isReversed = true;
    else if (args.is(index, "byscore") && !kind) kind = "score";
    else if (args.is(index, "bylex") && !kind) kind = "lex";
    else throw new ReplyError(SYNTAX_ERROR);
  }
  kind ??= "rank";
  if (count !== -1 && kind === "rank") {
    throw new ReplyError(
      `${SYNTAX_ERROR}, LIMIT is only supported in combination with either BYSCORE or BYLEX`,
    );
  }
  if (withScores && kind === "lex") {
    throw new ReplyError(`${SYNTAX_ERROR}, WITHSCORES not supported in combination with BYLEX`);
  }
  return { kind, isReversed: isReversed ?? false, withScores, offset: kind === "rank" ? 0 : offset, count };
}

function limited([start, end]: Span, options: RangeOptions, mayCountFromEnd: boolean): Span {
  const { count, isReversed } = options;
  const offset = options.offset < 0 && mayCountFromEnd ? end - start + options.offset : options.offset;
  const available = offset < 0 ? 0 : end - start - offset;
  const length = count < 0 ? available : Math.min(count, available);
  if (length <= 0) return [0, 0];
  return isReversed ? [end - offset - length, end - offset] : [start + offset, start + offset + length];
}

function range(client: Client, form: Form): void {
  const { args } = client;
  const isStoring = client.command!.isWrite;
  const keyIndex = isStoring ? 2 : 1;
  const options = parseOptions(client, keyIndex + 3, form);
  const spanIn = parseRange(args, keyIndex + 1, options.kind, options.isReversed);
  const key = args.at(keyIndex);
  const set = holding(client, key, lookUpSource(client, key, isStoring), SortedSetValue)?.value;
  const mayCountFromEnd = client.cache.profile.options.offsetsFromEnd && set?.encoding === "skiplist";
  const members = set?.slice(...limited(spanIn(set), options, mayCountFromEnd)) ?? [];
  if (isStoring) storeMembers(client, members);
  else replyMembers(client, options.isReversed ? members.reverse() : members, options.withScores);
}

function count(client: Client, kind: RangeKind): void {
  const [start, end] = parseRange(client.args, 2, kind)(contents(client, SortedSetValue));
  client.reply.integer(end - start);
}

function removeRange(client: Client, kind: RangeKind): void {
  const spanIn = parseRange(client.args, 2, kind);
  const held = forWriting(client, SortedSetValue);
  const removed = held?.value.removeRange(...spanIn(held.value)).length ?? 0;
  if (removed > 0) held!.changed(`zremrangeby${kind}`);
  client.reply.integer(removed);
}

const READ_FORMS: Readonly<Record<string, Form>> = {
  zrange: {},
  zrevrange: { kind: "rank", isReversed: true },
  zrangebyscore: { kind: "score", isReversed: false },
  zrevrangebyscore: { kind: "score", isReversed: true },
  zrangebylex: { kind: "lex", isReversed: false },
  zrevrangebylex: { kind: "lex", isReversed: true },
};

export const sortedSetRangeCommands = [
  ...Object.entries(READ_FORMS).map(([name, form]) =>
    command(name, -4, ["readonly"], (client) => range(client, form)),
  ),
  command("zrangestore", -5, ["write", "denyoom"], (client) => range(client, {})),
  command("zcount", 4, ["readonly", "fast"], (client) => count(client, "score")),
  command("zlexcount", 4, ["readonly", "fast"], (client) => count(client, "lex")),
  command("zremrangebyrank", 4, ["write"], (client) => removeRange(client, "rank")),
  command("zremrangebyscore", 4, ["write"], (client) => removeRange(client, "score")),
  command("zremrangebylex", 4, ["write"], (client) => removeRange(client, "lex")),
];

import { NO_SUCH_KEY, ReplyError, SYNTAX_ERROR } from "../../base/errors.ts";
import { replyWith } from "../../base/resp/reply.ts";
import { Events } from "../../profiles/event-classes.ts";
import type { Client } from "../../server/client.ts";
import { command } from "../../server/command.ts";
import { ListValue } from "../../values/list.ts";
import { contents, forReading, forWriting } from "../held.ts";
import { atLeast, choiceAt, spanOf } from "../parsing.ts";

const positionAt = (index: number, list: ListValue): number => (index < 0 ? index + list.size : index);

/** Where the item is, in the order of a search from one end that looks at no more than `limit` items. */
function* find(list: ListValue, item: string, isBackwards: boolean, limit = Infinity): Generator<number> {
  for (let seen = 0; seen < Math.min(list.size, limit); seen++) {
    const position = isBackwards ? list.size - 1 - seen : seen;
    if (list.at(position) === item) yield position;
  }
}

function some(positions: Iterable<number>, skipped: number, count: number): number[] {
  const found: number[] = [];
  for (const position of positions) if (found.push(position) >= skipped + count) break;
  return found.slice(skipped);
}

function lindex(client: Client): void {
  const list = forReading(client, ListValue)?.value;
  replyWith(client.reply, list?.at(positionAt(client.args.integer(2), list)) ?? null);
}

function lrange(client: Client): void {
  const [first, last] = [client.args.integer(2), client.args.integer(3)];
  const list = contents(client, ListValue);
  replyWith(client.reply, list.slice(...spanOf(first, last, list.size)));
}

function lpos(client: Client): void {
  const { args, reply, cache } = client;
  let [rank, limit] = [1, 0];
  let count: number | undefined;
  for (let index = 3; index < args.count; index += 2) {
    if (index + 1 === args.count) throw new ReplyError(SYNTAX_ERROR);
    const option = choiceAt(args, index, ["rank", "count", "maxlen"]);
    if (option === "rank") rank = args.integer(index + 1);
    else if (option === "count") count = atLeast(args, index + 1, 0, "ERR COUNT can't be negative");
    else limit = atLeast(args, index + 1, 0, "ERR MAXLEN can't be negative");
    if (rank === 0) {
      throw new ReplyError(
        "ERR RANK can't be zero: use 1 to start from the first match, 2 from the second" +
          cache.profile.replies.zeroRankEnding,
      );
    }
  }
  const positions = find(contents(client, ListValue), args.text(2), rank < 0, limit || Infinity);
  const found = some(positions, Math.abs(rank) - 1, count === 0 ? Infinity : (count ?? 1));
  replyWith(reply, count === undefined ? (found[0] ?? null) : found);
}

function lset(client: Client): void {
  const held = forWriting(client, ListValue);
  if (!held) throw new ReplyError(NO_SUCH_KEY);
  const given = client.args.int64(2);
  const index = Number(
    client.cache.profile.options.lsetTruncatesIndex ? BigInt.asIntN(32, BigInt(given)) : given,
  );
  const position = positionAt(index, held.value);
  if (held.value.at(position) === undefined) throw new ReplyError("ERR index out of range");
  held.value.replace(position, client.args.text(3));
  held.changed("lset");
  client.reply.ok();
}

function linsert(client: Client): void {
  const { args, reply } = client;
  const offset = choiceAt(args, 2, ["before", "after"]) === "after" ? 1 : 0;
  const held = forWriting(client, ListValue);
  const [pivot] = held ? find(held.value, args.text(3), false) : [];
  if (!held || pivot === undefined) {
    reply.integer(held ? -1 : 0);
    return;
  }
  held.value.insert(pivot + offset, args.text(4));
  held.changed("linsert");
  reply.integer(held.value.size);
}

function lrem(client: Client): void {
  const { args, reply } = client;
  const count = args.integer(2);
  const held = forWriting(client, ListValue);
  const found = held ? some(find(held.value, args.text(3), count < 0), 0, Math.abs(count) || Infinity) : [];
  if (held && found.length > 0) {
    held.value.removeAt(found);
    held.changed("lrem");
  }
  reply.integer(found.length);
}

function ltrim(client: Client): void {
  const [first, last] = [client.args.integer(2), client.args.integer(3)];
  const held = forWriting(client, ListValue);
  if (held) {
    const [start, end] = spanOf(first, last, held.value.size);
    const isIdle = end - start === held.value.size && !client.cache.profile.lookups.idleTrimModifies;
    while (held.value.size > end) held.value.pop("right");
    while (held.value.size > end - start) held.value.pop("left");
    if (isIdle) held.db.notify(Events.list, "ltrim", held.key);
    else held.changed("ltrim");
  }
  client.reply.ok();
}

export const listItemCommands = [
  command("llen", 2, ["readonly", "fast"], (client) =>
    client.reply.integer(contents(client, ListValue).size),
  ),
  command("lindex", 3, ["readonly"], lindex),
  command("lrange", 4, ["readonly"], lrange),
  command("lpos", -3, ["readonly"], lpos),
  command("lset", 4, ["write", "denyoom"], lset),
  command("linsert", 5, ["write", "denyoom"], linsert),
  command("lrem", 4, ["write"], lrem),
  command("ltrim", 4, ["write"], ltrim),
];

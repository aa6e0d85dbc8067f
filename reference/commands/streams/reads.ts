import { ReplyError, SYNTAX_ERROR } from "../../base/errors.ts";
import { Arguments } from "../../base/resp/arguments.ts";
import { type Reply, replyWith } from "../../base/resp/reply.ts";
import type { Held } from "../../cache/held.ts";
import type { Client, Wish } from "../../server/client.ts";
import { command } from "../../server/command.ts";
import { lacks } from "../../server/lacking.ts";
import { formatId, MAX_ID, type StreamId } from "../../values/stream/id.ts";
import type { StreamEntry } from "../../values/stream/node.ts";
import { Progress } from "../../values/stream/progress.ts";
import { StreamValue } from "../../values/stream/stream.ts";
import { contents, forReading } from "../held.ts";
import { indexesFrom } from "../parsing.ts";
import { canBlock, millisecondTimeoutAt } from "../popping.ts";
import { boundIn, idIn, shown } from "./ids.ts";
import { Membership, noSuchGroup } from "./membership.ts";

/** A reader that had to wait gets at most this many entries, unless it gave a count. */
const COUNT_AFTER_WAITING = 1000;

function range(client: Client, isReversed: boolean): void {
  const { args, reply } = client;
  const first = boundIn(args.text(isReversed ? 3 : 2), "start");
  const last = boundIn(args.text(isReversed ? 2 : 3), "end");
  let count = Infinity;
  for (let index = 4; index < args.count; index += 2) {
    if (!args.is(index, "count") || index + 1 === args.count) throw new ReplyError(SYNTAX_ERROR);
    count = Math.max(args.integer(index + 1), 0);
  }
  const held = forReading(client, StreamValue);
  if (held && count === 0) reply.nilArray();
  else replyWith(reply, held?.value.range(first, last, count, isReversed).map(shown) ?? []);
}

interface Request {
  count: number;
  timeoutMs?: number;
  member?: readonly [group: string, consumer: string];
  skipsAcknowledging: boolean;
  firstKey: number;
}

/** What is read from one key: the entries after an id or, without one, those that are new to the group. */
interface Source {
  readonly key: string;
  readonly held: Held<StreamValue> | undefined;
  readonly after: StreamId | undefined;
}

/** An id alone stands for a pending entry that has been deleted. */
type Found = StreamEntry | StreamId;

function parseRequest(client: Client, isGroup: boolean): Request {
  const { args, cache, command } = client;
  const { streams, scripts } = cache.profile;
  const request: Request = { count: Infinity, skipsAcknowledging: false, firstKey: 0 };
  for (let index = 1; index < args.count && request.firstKey === 0; index++) {
    const takes = (word: string, values = 1): boolean => args.is(index, word) && index + values < args.count;
    if (takes("block")) {
      if (client.isScript && scripts.refusesBlockOption)
        throw new ReplyError(`ERR ${args.text(0)} command is not allowed with BLOCK option from scripts`);
      request.timeoutMs = millisecondTimeoutAt(client, ++index);
    } else if (takes("count")) request.count = Math.max(args.integer(++index), 0) || Infinity;
    else if (takes("streams")) request.firstKey = index + 1;
    else if (takes("claim") && streams.hasStrategies)
      throw new ReplyError(lacks("this option: XREADGROUP CLAIM"));
    else if (!takes("group", 2) && !takes("noack", 0)) throw new ReplyError(SYNTAX_ERROR);
    else if (!isGroup) {
      const option = args.text(index).toUpperCase();
      throw new ReplyError(
        `ERR The ${option} option is only supported by XREADGROUP. You called XREAD instead.`,
      );
    } else if (takes("group", 2)) request.member = [args.text(++index), args.text(++index)];
    else request.skipsAcknowledging = true;
  }
  if (request.firstKey === 0) throw new ReplyError(SYNTAX_ERROR);
  if ((args.count - request.firstKey) % 2 === 1) throw new ReplyError(streams.unbalanced(command!.name));
  if (isGroup && !request.member) throw new ReplyError("ERR Missing GROUP option for XREADGROUP");
  return request;
}

function parseSource(client: Client, { member }: Request, index: number, text: string): Source {
  const key = client.args.text(index);
  const held = forReading(client, StreamValue, index);
  const stream = held?.value;
  if (member && !stream?.groups.has(member[0]))
    throw noSuchGroup(key, member[0], " in XREADGROUP with GROUP option");
  const { plusReads } = client.cache.profile.streams;
  const isLast = text === "+" && plusReads !== "nothing";
  if (member && (text === "$" || isLast)) {
    throw new ReplyError(
      `ERR The ${text} ID is meaningless in the context of XREADGROUP: you want to read the history of this ` +
        "consumer by specifying a proper ID, or use the > ID to get new messages. " +
        `The ${text} ID would just return an empty result set.`,
    );
  }
  if (text === ">" && !member)
    throw new ReplyError(
      "ERR The > ID can be specified only when calling XREADGROUP using the GROUP <group> <consumer> option.",
    );
  if (isLast) {
    const lastId = plusReads === "last id" ? stream?.lastId : stream?.range(0n, MAX_ID, 1, true)[0]?.id;
    return { key, held, after: (lastId || 1n) - 1n };
  }
  const after = text === ">" ? MAX_ID : text === "$" ? (stream?.lastId ?? 0n) : idIn(text);
  return { key, held, after: member && after === MAX_ID ? undefined : after };
}

function readHistory(membership: Membership, after: StreamId, count: number): Found[] {
  const found: Found[] = [];
  for (const pending of membership.appear().pending.range(after + 1n)) {
    if (found.length === count) break;
    const entry = membership.held.value.get(pending.id);
    found.push(entry ?? pending.id);
    if (entry) Object.assign(pending, { deliveredMs: membership.nowMs, deliveries: pending.deliveries + 1 });
  }
  return found;
}

function readNew({ cache }: Client, membership: Membership, request: Request): Found[] | undefined {
  const { group, held, nowMs } = membership;
  const entries = held.value.range(group.lastId + 1n, MAX_ID, request.count);
  const progress = new Progress(held.value, cache.profile.streams);
  if (entries.length > 0 || cache.profile.streams.tracksActivity) membership.appear();
  for (const { id } of entries) {
    progress.advance(group, id);
    if (!request.skipsAcknowledging) membership.take({ id, deliveredMs: nowMs, deliveries: 1 });
  }
  return entries.length > 0 ? entries : undefined;
}

/** Undefined if the key has no place in the reply. */
function readSource(
  client: Client,
  request: Request,
  { held, after }: Source,
  effects: string[][][],
): Found[] | undefined {
  const { member, count } = request;
  if (!held) return undefined;
  if (!member) {
    const entries = held.value.range(after! + 1n, MAX_ID, count);
    return entries.length > 0 ? entries : undefined;
  }
  const membership = new Membership(client, held, held.value.groups.get(member[0])!, ...member);
  const found =
    after === undefined ? readNew(client, membership, request) : readHistory(membership, after, count);
  effects.push(membership.finish());
  return found;
}

function replyFound(reply: Reply, key: string, found: readonly Found[]): void {
  if (reply.protocol === 2) reply.array(2);
  reply.text(key);
  reply.array(found.length);
  for (const item of found) {
    if (typeof item !== "bigint") replyWith(reply, shown(item));
    else {
      reply.array(2);
      reply.text(formatId(item));
      reply.nilArray();
    }
  }
}

/** Before 7.2 a reader is served from the one key that woke it. Since, its whole command runs again. */
function wishOf({ args, cache }: Client, request: Request, sources: readonly Source[]): Omit<Wish, "keys"> {
  const { member, count, firstKey, timeoutMs = 0 } = request;
  const { onLoss } = cache.profile.streams;
  const head = args.texts().slice(0, firstKey - 1);
  const again = (asked: readonly Source[], options: string[] = []): Arguments =>
    Arguments.of([
      ...head,
      ...options,
      "STREAMS",
      ...asked.map(({ key }) => key),
      ...asked.map(({ after }) => (after === undefined ? ">" : formatId(after))),
    ]);
  const retry: Wish["retry"] = (key, value) => {
    const source = sources.find((each) => each.key === key)!;
    const stream = value instanceof StreamValue ? value : undefined;
    const after = source.after ?? stream?.groups.get(member![0])?.lastId;
    const hasNews =
      after !== undefined && stream !== undefined && stream.range(after + 1n, MAX_ID, 1).length > 0;
    if (onLoss === "runs again") return hasNews || after === undefined ? again(sources) : undefined;
    if (hasNews) return again([source], ["COUNT", `${Number.isFinite(count) ? count : COUNT_AFTER_WAITING}`]);
    if (after !== undefined) return undefined;
    if (stream)
      return new ReplyError("NOGROUP the consumer group this client was blocked on no longer exists");
    return onLoss === "is unblocked"
      ? new ReplyError("UNBLOCKED the stream key no longer exists")
      : undefined;
  };
  return { timeoutMs, retry };
}

function read(client: Client, isGroup: boolean): void {
  const { args, reply, db } = client;
  const request = parseRequest(client, isGroup);
  const keyCount = (args.count - request.firstKey) / 2;
  const indexes = indexesFrom(args, request.firstKey, request.firstKey + keyCount);
  const sources = indexes.map((index) => parseSource(client, request, index, args.text(index + keyCount)));
  const effects: string[][][] = [];
  const results = sources.flatMap((source, at) => {
    // Redis looks each key up a second time, which counts as another hit or miss.
    db.read(args.at(indexes[at]!));
    const found = readSource(client, request, source, effects);
    return found ? [[source.key, found] as const] : [];
  });
  client.propagateAs = () => effects.flat();
  if (results.length > 0) {
    reply[reply.protocol === 2 ? "array" : "map"](results.length);
    for (const [key, found] of results) replyFound(reply, key, found);
  } else if (request.timeoutMs === undefined || !canBlock(client)) reply.nilArray();
  else client.wish = { keys: indexes.map((index) => args.at(index)), ...wishOf(client, request, sources) };
}

export const streamReadCommands = [
  command("xlen", 2, ["readonly", "fast"], (client) =>
    client.reply.integer(contents(client, StreamValue).size),
  ),
  command("xrange", -4, ["readonly"], (client) => range(client, false)),
  command("xrevrange", -4, ["readonly"], (client) => range(client, true)),
  command("xread", -4, ["readonly", "blocking"], (client) => read(client, false)),
  command("xreadgroup", -7, ["write", "blocking"], (client) => read(client, true)),
];

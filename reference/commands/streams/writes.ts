import { NO_SUCH_KEY, ReplyError, SYNTAX_ERROR, wrongArity } from "../../base/errors.ts";
import type { Held } from "../../cache/held.ts";
import { Events } from "../../profiles/event-classes.ts";
import type { Client } from "../../server/client.ts";
import { command } from "../../server/command.ts";
import { lacks } from "../../server/lacking.ts";
import { formatId, MAX_ID, msOf, type StreamId, streamId } from "../../values/stream/id.ts";
import { StreamValue, type Trim } from "../../values/stream/stream.ts";
import { commandTimeMs } from "../deadlines.ts";
import { create, forWriting } from "../held.ts";
import { idIn } from "./ids.ts";
import { releaseEntry, STRATEGIES, type Strategy } from "./references.ts";

const NODES_PER_TRIM = 100;
const MAX_DEFAULT_LIMIT = 1_000_000;

interface Options {
  threshold?: Pick<Trim, "maxLength" | "minId">;
  isApproximate: boolean;
  limit?: number;
  strategy?: Strategy;
  mayCreate: boolean;
  /** Where XADD's id stands. */
  end: number;
}

function nonNegative({ args }: Client, index: number, name: string): number {
  const value = args.integer(index);
  if (value < 0) throw new ReplyError(`ERR The ${name} argument must be >= 0.`);
  return value;
}

function parseThreshold(client: Client, options: Options): void {
  const { args } = client;
  if (options.threshold)
    throw new ReplyError("ERR syntax error, MAXLEN and MINID options at the same time are not compatible");
  const isLength = args.is(options.end++, "maxlen");
  const sign = options.end + 1 < args.count ? args.oneOf(options.end, ["~", "="]) : undefined;
  if (sign) options.end++;
  options.isApproximate = sign === "~";
  options.threshold = isLength
    ? { maxLength: nonNegative(client, options.end, "MAXLEN") }
    : { minId: idIn(args.text(options.end)) };
}

/** The id that XADD is asked for; with `*` for a sequence number, the lowest that it may choose. */
function wantedId({ args, cache }: Client, index: number): { id: StreamId; isFixed: boolean } | undefined {
  const text = args.text(index);
  const isFixed = !(cache.profile.streams.countsEntries && text.endsWith("-*"));
  return text === "*" ? undefined : { id: idIn(isFixed ? text : text.replace(/\*$/, "0")), isFixed };
}

function parseOptions(client: Client, isAdding: boolean): Options {
  const { args, cache } = client;
  const { hasStrategies } = cache.profile.streams;
  const options: Options = { isApproximate: false, mayCreate: true, end: 2 };
  for (; options.end < args.count; options.end++) {
    const word = args.text(options.end).toLowerCase();
    const hasValue = options.end + 1 < args.count;
    const strategy = hasStrategies && !options.strategy && args.oneOf(options.end, STRATEGIES);
    if (hasValue && (word === "maxlen" || word === "minid")) parseThreshold(client, options);
    else if (hasValue && word === "limit") options.limit = nonNegative(client, ++options.end, "LIMIT");
    else if (strategy) options.strategy = strategy;
    else if (!isAdding) throw new ReplyError(SYNTAX_ERROR);
    else if (word === "nomkstream") options.mayCreate = false;
    else if (hasStrategies && word.startsWith("idmp"))
      throw new ReplyError(lacks("idempotent producers: XADD IDMP"));
    else {
      wantedId(client, options.end);
      break;
    }
  }
  if (options.limit && !options.threshold)
    throw new ReplyError("ERR syntax error, LIMIT cannot be used without specifying a trimming strategy");
  if (!isAdding && !options.threshold)
    throw new ReplyError("ERR syntax error, XTRIM must be called with a trimming strategy");
  if (options.limit !== undefined && !options.isApproximate)
    throw new ReplyError("ERR syntax error, LIMIT cannot be used without the special ~ option");
  return options;
}

/** Where it stops depends on the nodes, so the log and replicas are told the length that came of it. */
function trim(
  { cache }: Client,
  stream: StreamValue,
  options: Options,
): [removed: number, exactly: string[]] {
  const { threshold, isApproximate, strategy = "keepref" } = options;
  if (!threshold) return [0, []];
  const nodeEntries = cache.settings["stream-node-max-entries"] || 100;
  const limit =
    options.limit ?? (isApproximate ? Math.min(NODES_PER_TRIM * nodeEntries, MAX_DEFAULT_LIMIT) : 0);
  const mayRemove = strategy === "keepref" ? undefined : (id: StreamId) => releaseEntry(stream, id, strategy);
  const removed = stream.trim({ ...threshold, isApproximate, limit, mayRemove });
  return [removed, ["MAXLEN", `${stream.size}`, ...(mayRemove ? [strategy] : [])]];
}

function nextId(client: Client, { lastId }: StreamValue, wanted: ReturnType<typeof wantedId>): StreamId {
  if (lastId === MAX_ID)
    throw new ReplyError("ERR The stream has exhausted the last possible ID, unable to add more items");
  const lowest = wanted?.id ?? streamId(BigInt(commandTimeMs(client.cache)));
  if (lowest > lastId) return lowest;
  if (!wanted || (!wanted.isFixed && msOf(lastId + 1n) === msOf(lowest))) return lastId + 1n;
  throw new ReplyError("ERR The ID specified in XADD is equal or smaller than the target stream top item");
}

function xadd(client: Client): void {
  const { args, reply, cache } = client;
  const options = parseOptions(client, true);
  const fields = args.texts(options.end + 1);
  if (fields.length === 0 || fields.length % 2 === 1) {
    throw new ReplyError(
      cache.profile.quotesCommandNames ? wrongArity("xadd") : "ERR wrong number of arguments for XADD",
    );
  }
  const wanted = wantedId(client, options.end);
  if (wanted?.isFixed && wanted.id === 0n)
    throw new ReplyError("ERR The ID specified in XADD must be greater than 0-0");
  const held =
    forWriting(client, StreamValue) ?? (options.mayCreate ? create(client, StreamValue) : undefined);
  if (!held) {
    reply.nil();
    return;
  }
  const id = nextId(client, held.value, wanted);
  held.value.add(id, fields);
  const [removed, exactly] = trim(client, held.value, options);
  held.changed("xadd");
  if (removed > 0) held.db.notify(Events.stream, "xtrim", held.key);
  client.propagateAs = () => [["XADD", args.text(1), ...exactly, formatId(id), ...fields]];
  reply.text(formatId(id));
}

function xtrim(client: Client): void {
  const options = parseOptions(client, false);
  const held = forWriting(client, StreamValue);
  const [removed, exactly] = held ? trim(client, held.value, options) : [0, []];
  if (removed > 0) held!.changed("xtrim");
  client.propagateAs = () => [["XTRIM", client.args.text(1), ...exactly]];
  client.reply.integer(removed);
}

function xdel(client: Client): void {
  const held = forWriting(client, StreamValue);
  const ids = held ? client.args.texts(2).map((text) => idIn(text)) : [];
  const deleted = ids.filter((id) => held!.value.delete(id)).length;
  if (deleted > 0) held!.changed("xdel");
  client.reply.integer(deleted);
}

/** For a change to a stream's bookkeeping, which breaks no WATCH. */
export function noteBookkeeping({ cache }: Client, held: Held<StreamValue>, event?: string): void {
  cache.state.changes++;
  held.settle();
  if (event) held.db.notify(Events.stream, event, held.key);
}

function xsetid(client: Client): void {
  const { args, reply, cache } = client;
  const lookUp = (): Held<StreamValue> => {
    const held = forWriting(client, StreamValue);
    if (!held) throw new ReplyError(NO_SUCH_KEY);
    return held;
  };
  const early = cache.profile.streams.countsEntries ? undefined : lookUp();
  const id = idIn(args.text(2));
  const smaller = (than: string): ReplyError =>
    new ReplyError(`ERR The ID specified in XSETID is smaller than ${than}`);
  let entriesAdded: number | undefined;
  let maxDeletedId = 0n;
  for (let index = 3; index < args.count; index += 2) {
    const option = index + 1 < args.count && args.oneOf(index, ["entriesadded", "maxdeletedid"]);
    if (!option) throw new ReplyError(SYNTAX_ERROR);
    if (option === "entriesadded") entriesAdded = args.integer(index + 1);
    else maxDeletedId = idIn(args.text(index + 1));
    if (entriesAdded !== undefined && entriesAdded < 0)
      throw new ReplyError("ERR entries_added must be positive");
    if (id < maxDeletedId) throw smaller("the provided max_deleted_entry_id");
  }
  const held = early ?? lookUp();
  const { value: stream } = held;
  if (cache.profile.streams.tracksActivity && id < stream.maxDeletedId)
    throw smaller("current max_deleted_entry_id");
  if (stream.range(id + 1n, MAX_ID, 1).length > 0) throw smaller("the target stream top item");
  if (entriesAdded !== undefined && stream.size > entriesAdded)
    throw new ReplyError(
      "ERR The entries_added specified in XSETID is smaller than the target stream length",
    );
  stream.lastId = id;
  stream.entriesAdded = entriesAdded ?? stream.entriesAdded;
  stream.maxDeletedId = maxDeletedId || stream.maxDeletedId;
  noteBookkeeping(client, held, "xsetid");
  reply.ok();
}

export const streamWriteCommands = [
  command("xadd", -5, ["write", "denyoom", "fast"], xadd),
  command("xtrim", -4, ["write"], xtrim),
  command("xdel", -3, ["write", "fast"], xdel),
  command("xsetid", -3, ["write", "denyoom", "fast"], xsetid),
];

import { NOT_AN_INTEGER, ReplyError } from "../../base/errors.ts";
import { INT64_MIN, type Int64, parseInt64 } from "../../base/int64.ts";
import { copyBytes, Slice } from "../../base/slice.ts";
import { type Entry, NO_ENTRY } from "../../cache/entries.ts";
import { Events } from "../../profiles/event-classes.ts";
import type { Client } from "../../server/client.ts";
import { command } from "../../server/command.ts";
import { addFloats, addIntegers, floatIn } from "../arithmetic.ts";
import { type Span, spanOf } from "../parsing.ts";

const EMPTY = new Slice();

/** A missing key reads as empty. Valid until another string is read. */
export const stringOf = ({ cache }: Client, entry: Entry): Slice =>
  entry === NO_ENTRY ? EMPTY : cache.values.string(entry);

export const readString = (client: Client, index = 1): Slice =>
  stringOf(client, client.db.read(client.args.at(index)));

export const orAdded = ({ args, db }: Client, entry: Entry): Entry =>
  entry === NO_ENTRY ? db.add(args.at(1)) : entry;

/** Unlike in a list, an end that lies before the start of the string still selects its first unit. */
export function stringSpan(first: number, last: number, length: number): Span {
  return spanOf(first, Math.max(last, -length), length);
}

function incrementBy(client: Client, increment: Int64): void {
  const { args, db, reply, cache } = client;
  const held = db.write(args.at(1));
  const { bytes, start, end } = stringOf(client, held);
  const value = held === NO_ENTRY ? 0 : parseInt64(bytes, start, end);
  if (value === undefined) throw new ReplyError(NOT_AN_INTEGER);
  const sum = addIntegers(value, increment);
  cache.values.setInteger(orAdded(client, held), sum);
  db.changed(args.at(1), Events.string, "incrby");
  reply.integer(sum);
}

function decrby(client: Client): void {
  const decrement = client.args.int64(2);
  if (decrement !== INT64_MIN) incrementBy(client, -decrement);
  else if (client.cache.profile.options.checksDecrementOverflow)
    throw new ReplyError("ERR decrement would overflow");
  else incrementBy(client, decrement);
}

function incrbyfloat(client: Client): void {
  const { args, db, reply, cache } = client;
  const held = db.write(args.at(1));
  const value = held === NO_ENTRY ? 0n : floatIn(stringOf(client, held).text());
  const sum = addFloats(value, floatIn(args.text(2)));
  cache.values.setText(orAdded(client, held), Slice.of(sum));
  db.changed(args.at(1), Events.string, "incrbyfloat");
  client.propagateAs = () => [["SET", args.text(1), sum, "KEEPTTL"]];
  reply.text(sum);
}

/** Returns the string's new length. */
function overwrite(client: Client, held: Entry, offset: number, { bytes, start, end }: Slice): number {
  const { cache } = client;
  if (offset + end - start > cache.settings["proto-max-bulk-len"]) {
    throw new ReplyError("ERR string exceeds maximum allowed size (proto-max-bulk-len)");
  }
  const value = cache.values.editString(orAdded(client, held), offset + end - start);
  copyBytes(bytes, start, end, value.bytes, value.start + offset);
  return value.length;
}

function append(client: Client): void {
  const { args, db, reply, cache } = client;
  const held = db.write(args.at(1));
  let { length } = args.at(2);
  if (held === NO_ENTRY) cache.values.setString(db.add(args.at(1)), args.at(2));
  else length = overwrite(client, held, stringOf(client, held).length, args.at(2));
  db.changed(args.at(1), Events.string, "append");
  reply.integer(length);
}

function setrange(client: Client): void {
  const { args, db, reply } = client;
  const offset = args.integer(2);
  if (offset < 0) throw new ReplyError("ERR offset is out of range");
  const held = db.write(args.at(1));
  let { length } = stringOf(client, held);
  if (args.at(3).length > 0) {
    length = overwrite(client, held, offset, args.at(3));
    db.changed(args.at(1), Events.string, "setrange");
  }
  reply.integer(length);
}

function getrange(client: Client): void {
  const [first, last] = [client.args.integer(2), client.args.integer(3)];
  const value = readString(client);
  const [start, end] = first < 0 && first > last ? [0, 0] : stringSpan(first, last, value.length);
  client.reply.bytes(new Slice().point(value.bytes, value.start + start, value.start + end));
}

export const stringEditCommands = [
  command("incr", 2, ["write", "denyoom", "fast"], (client) => incrementBy(client, 1)),
  command("decr", 2, ["write", "denyoom", "fast"], (client) => incrementBy(client, -1)),
  command("incrby", 3, ["write", "denyoom", "fast"], (client) => incrementBy(client, client.args.int64(2))),
  command("decrby", 3, ["write", "denyoom", "fast"], decrby),
  command("incrbyfloat", 3, ["write", "denyoom", "fast"], incrbyfloat),
  command("append", 3, ["write", "denyoom", "fast"], append),
  command("setrange", 4, ["write", "denyoom"], setrange),
  command("getrange", 4, ["readonly"], getrange),
  command("substr", 4, ["readonly"], getrange),
  command("strlen", 2, ["readonly", "fast"], (client) => client.reply.integer(readString(client).length)),
];

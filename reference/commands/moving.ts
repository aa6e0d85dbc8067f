import { NO_SUCH_KEY, ReplyError, SYNTAX_ERROR } from "../base/errors.ts";
import type { Slice } from "../base/slice.ts";
import type { Database } from "../cache/database.ts";
import { type Entry, NO_ENTRY } from "../cache/entries.ts";
import { Events } from "../profiles/event-classes.ts";
import type { Client } from "../server/client.ts";
import { command } from "../server/command.ts";
import { lookUpSource } from "./held.ts";
import { int32At } from "./parsing.ts";

const SAME_OBJECT = "ERR source and destination objects are the same";

/**
 * Makes an entry for the value of `source` under `key`, with the same deadline, and has `fill` give it the value.
 * False if the key exists and may not be replaced.
 */
function write(
  client: Client,
  source: Entry,
  db: Database,
  key: Slice,
  mayReplace: boolean,
  fill: (entry: Entry) => void,
): boolean {
  const { values } = client.cache;
  const held = db.write(key);
  const oldType = held === NO_ENTRY ? undefined : values.type(held);
  if (oldType && !mayReplace) return false;
  if (oldType) db.remove(held);
  const entry = db.add(key);
  const deadlineMs = client.db.deadlineMs(source);
  if (deadlineMs !== undefined) db.setDeadline(entry, deadlineMs, true);
  fill(entry);
  if (oldType) db.announceOverwrite(key, oldType, values.type(entry));
  return true;
}

/** Whether the value has moved. */
const relocate = (client: Client, source: Entry, db: Database, key: Slice, mayReplace: boolean): boolean =>
  write(client, source, db, key, mayReplace, (entry) => {
    client.cache.values.transfer(source, entry);
    client.db.remove(source, false);
    const verb = db === client.db ? "rename" : "move";
    client.db.changed(client.args.at(1), Events.generic, `${verb}_from`);
    db.changed(key, Events.generic, `${verb}_to`);
  });

function rename(client: Client, mayReplace: boolean): void {
  const { args, db, reply } = client;
  const source = db.write(args.at(1));
  if (source === NO_ENTRY) throw new ReplyError(NO_SUCH_KEY);
  const hasMoved = !args.at(1).equals(args.at(2)) && relocate(client, source, db, args.at(2), mayReplace);
  if (mayReplace) reply.ok();
  else reply.integer(Number(hasMoved));
}

function move(client: Client): void {
  const { args, db, reply, cache } = client;
  const target = cache.keyspace.database(int32At(args, 2));
  if (target === db) throw new ReplyError(SAME_OBJECT);
  const source = db.write(args.at(1));
  reply.integer(Number(source !== NO_ENTRY && relocate(client, source, target, args.at(1), false)));
}

function copy(client: Client): void {
  const { args, reply, cache } = client;
  let target = client.db;
  let mayReplace = false;
  for (let index = 3; index < args.count; index++) {
    if (args.is(index, "replace")) mayReplace = true;
    else if (args.is(index, "db") && index + 1 < args.count)
      target = cache.keyspace.database(int32At(args, ++index));
    else throw new ReplyError(SYNTAX_ERROR);
  }
  if (target === client.db && args.at(1).equals(args.at(2))) throw new ReplyError(SAME_OBJECT);
  const source = lookUpSource(client, args.at(1));
  const fill = (entry: Entry): void => {
    cache.values.copy(source, entry);
    cache.fields.copied(entry);
    target.changed(args.at(2), Events.generic, "copy_to");
  };
  reply.integer(Number(source !== NO_ENTRY && write(client, source, target, args.at(2), mayReplace, fill)));
}

function swapdb({ args, reply, cache }: Client): void {
  const ids = [
    int32At(args, 1, "ERR invalid first DB index"),
    int32At(args, 2, "ERR invalid second DB index"),
  ];
  const [first, second] = ids.map((id) => cache.keyspace.database(id)) as [Database, Database];
  if (first !== second) first.swapWith(second);
  cache.state.changes++;
  reply.ok();
}

export const movingCommands = [
  command("rename", 3, ["write"], (client) => rename(client, true)),
  command("renamenx", 3, ["write", "fast"], (client) => rename(client, false)),
  command("move", 3, ["write", "fast"], move),
  command("copy", -3, ["write", "denyoom"], copy),
  command("swapdb", 3, ["write", "fast"], swapdb),
];

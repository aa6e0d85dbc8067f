import { ReplyError, WRONG_TYPE } from "../../base/errors.ts";
import { type Entry, NO_ENTRY } from "../../cache/entries.ts";
import { Events } from "../../profiles/event-classes.ts";
import type { Client } from "../../server/client.ts";
import { command } from "../../server/command.ts";
import { applyDeadline } from "../deadlines.ts";
import { deleteKey } from "../keys.ts";
import { deadlineIn, parseOptions } from "./options.ts";

function replyString({ cache, reply }: Client, entry: Entry): void {
  if (entry === NO_ENTRY) reply.nil();
  else reply.bytes(cache.values.string(entry));
}

export function get(client: Client): Entry {
  const entry = client.db.read(client.args.at(1));
  replyString(client, entry);
  return entry;
}

function mget(client: Client): void {
  const { args, db, reply, cache } = client;
  reply.array(args.count - 1);
  for (let index = 1; index < args.count; index++) {
    const entry = db.read(args.at(index));
    replyString(client, entry !== NO_ENTRY && cache.values.isString(entry) ? entry : NO_ENTRY);
  }
}

function getdel(client: Client): void {
  const { cache } = client;
  const entry = get(client);
  if (entry !== NO_ENTRY)
    deleteKey(
      client,
      entry,
      cache.profile.strings.deletesLazily === "in GETDEL" && cache.settings["lazyfree-lazy-user-del"],
    );
}

function getex(client: Client): void {
  const { args, db, reply, cache } = client;
  const options = parseOptions(client, 2, ["persist"]);
  if (cache.profile.options.getexChecksTimeFirst) deadlineIn(client, options);
  const entry = db.read(args.at(1));
  if (entry === NO_ENTRY) {
    reply.nil();
    return;
  }
  if (!cache.values.isString(entry)) throw new ReplyError(WRONG_TYPE);
  const deadlineMs = deadlineIn(client, options);
  replyString(client, entry);
  if (deadlineMs !== undefined) applyDeadline(client, entry, deadlineMs);
  else if (options.lifetime && db.clearDeadline(entry)) {
    db.changed(args.at(1), Events.generic, "persist");
    client.propagateAs = () => [["PERSIST", args.text(1)]];
  }
}

export const stringGetCommands = [
  command("get", 2, ["readonly", "fast"], get),
  command("mget", -2, ["readonly", "fast"], mget),
  command("getdel", 2, ["write", "fast"], getdel),
  command("getex", -2, ["write", "fast"], getex),
];

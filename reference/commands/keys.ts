import { ReplyError, SYNTAX_ERROR } from "../base/errors.ts";
import { matchesGlob } from "../base/glob.ts";
import { replyWith } from "../base/resp/reply.ts";
import { type Entry, NO_ENTRY } from "../cache/entries.ts";
import { Events } from "../profiles/event-classes.ts";
import type { Client } from "../server/client.ts";
import { command } from "../server/command.ts";
import { canBlock } from "./popping.ts";

/** A replica or a paused server deletes no expired key, so it could draw for ever. */
const MAX_DRAWS_ON_REPLICA = 100;

/** Deletes the command's key, and passes that on in place of the command. */
export function deleteKey(client: Client, entry: Entry, lazily: boolean): void {
  const { args, db } = client;
  db.remove(entry, lazily);
  db.changed(args.at(1), Events.generic, "del");
  client.propagateAs = () => [[lazily ? "UNLINK" : "DEL", args.text(1)]];
}

function del({ args, db, reply, cache }: Client, lazily: boolean): void {
  let deleted = 0;
  for (let index = 1; index < args.count; index++) {
    // On a replica it deletes, and counts, even a key that has expired.
    const entry = cache.state.isReplica ? db.find(args.at(index)) : db.findLive(args.at(index), true);
    if (entry === NO_ENTRY) continue;
    db.remove(entry, lazily);
    db.changed(args.at(index), Events.generic, "del");
    deleted++;
  }
  reply.integer(deleted);
}

function exists({ args, db, reply }: Client): void {
  let found = 0;
  for (let index = 1; index < args.count; index++) if (db.inspect(args.at(index)) !== NO_ENTRY) found++;
  reply.integer(found);
}

/** It counts as a use even for a client whose other commands do not. */
function touch({ args, db, reply, cache }: Client): void {
  const { hidesUse } = cache.state;
  cache.state.hidesUse = false;
  let found = 0;
  for (let index = 1; index < args.count; index++) if (db.read(args.at(index)) !== NO_ENTRY) found++;
  cache.state.hidesUse = hidesUse;
  reply.integer(found);
}

function randomkey({ db, reply, cache }: Client): void {
  const { isReplica, isPaused } = cache.state;
  const mostDraws = isReplica
    ? MAX_DRAWS_ON_REPLICA
    : isPaused
      ? cache.profile.lookups.drawsWhilePaused
      : Infinity;
  for (let draws = 1; db.keys.size > 0; draws++) {
    const key = cache.entries.key(db.keys.fair()).copy();
    const givesUp = draws >= mostDraws && db.deadlines.size === db.keys.size;
    if (givesUp || db.findLive(key, false) !== NO_ENTRY) {
      reply.bytes(key);
      return;
    }
  }
  reply.nil();
}

function type({ args, db, reply, cache }: Client): void {
  const entry = db.inspect(args.at(1));
  reply.status(entry === NO_ENTRY ? "none" : cache.values.type(entry));
}

function keys({ args, db, reply, cache }: Client): void {
  const pattern = args.text(1);
  const live = db.keys.all().filter((entry) => !db.isExpired(entry));
  const names = Array.from(live, (entry) => cache.entries.key(entry).text());
  replyWith(reply, pattern === "*" ? names : names.filter((name) => matchesGlob(pattern, name)));
}

function flush(client: Client, target: { flush(lazily: boolean): void }): void {
  const { args, reply, cache } = client;
  const hasMode = args.is(1, "sync") || args.is(1, "async");
  if (args.count > (hasMode ? 2 : 1)) throw new ReplyError(SYNTAX_ERROR);
  const isAsync = hasMode ? args.is(1, "async") : cache.settings["lazyfree-lazy-user-flush"];
  target.flush(isAsync || (cache.profile.flushesInBackground && canBlock(client)));
  cache.events.flushed.emit();
  // Propagated even if there was nothing to delete.
  cache.state.changes++;
  reply.ok();
}

export const keyCommands = [
  command("del", -2, ["write"], (client) => del(client, client.cache.settings["lazyfree-lazy-user-del"])),
  command("unlink", -2, ["write", "fast"], (client) => del(client, true)),
  command("exists", -2, ["readonly", "fast"], exists),
  command("touch", -2, ["readonly", "fast"], touch),
  command("randomkey", 1, ["readonly"], randomkey),
  command("type", 2, ["readonly", "fast"], type),
  command("keys", 2, ["readonly"], keys),
  command("dbsize", 1, ["readonly", "fast"], ({ db, reply }) => reply.integer(db.keys.size)),
  command("flushdb", -1, ["write"], (client) => flush(client, client.db)),
  command("flushall", -1, ["write"], (client) => flush(client, client.cache.keyspace)),
];

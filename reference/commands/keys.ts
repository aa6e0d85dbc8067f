import type { Client } from "../client.ts";
import { ReplyError, SYNTAX_ERROR } from "../errors.ts";
import { Events } from "../keyspace/events.ts";
import { replyWith } from "../protocol/reply.ts";
import { NO_ENTRY } from "../storage/entries.ts";
import { matchesGlob } from "../support/glob.ts";
import { command } from "./command.ts";

/** A replica deletes no expired key, so it could draw for ever. */
const MAX_DRAWS_ON_REPLICA = 100;

function del({ args, db, reply }: Client, lazily: boolean): void {
  let deleted = 0;
  for (let index = 1; index < args.count; index++) {
    const entry = db.findLive(args.at(index), true);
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

function touch({ args, db, reply }: Client): void {
  let found = 0;
  for (let index = 1; index < args.count; index++) if (db.read(args.at(index)) !== NO_ENTRY) found++;
  reply.integer(found);
}

function randomkey({ db, reply, server }: Client): void {
  for (let draws = 1; db.keys.size > 0; draws++) {
    const key = server.entries.key(server.sampler.fair(db.keys)).copy();
    const givesUp = server.isReplica && draws >= MAX_DRAWS_ON_REPLICA && db.deadlines.size === db.keys.size;
    if (givesUp || db.findLive(key, false) !== NO_ENTRY) {
      reply.bytes(key);
      return;
    }
  }
  reply.nil();
}

function type({ args, db, reply, server }: Client): void {
  const entry = db.inspect(args.at(1));
  reply.status(entry === NO_ENTRY ? "none" : server.values.type(entry));
}

function keys({ args, db, reply, server }: Client): void {
  const pattern = args.text(1);
  const live = db.keys.all().filter((entry) => !db.isExpired(entry));
  const names = Array.from(live, (entry) => server.entries.key(entry).text());
  replyWith(reply, pattern === "*" ? names : names.filter((name) => matchesGlob(pattern, name)));
}

function flush({ args, reply, server }: Client, target: { flush(): void }): void {
  const hasMode = args.is(1, "sync") || args.is(1, "async");
  if (args.count > (hasMode ? 2 : 1)) throw new ReplyError(SYNTAX_ERROR);
  target.flush();
  // Propagated even if there was nothing to delete.
  server.changes++;
  reply.ok();
}

export const keyCommands = [
  command("del", -2, ["write"], (client) => del(client, client.server.settings["lazyfree-lazy-user-del"])),
  command("unlink", -2, ["write", "fast"], (client) => del(client, true)),
  command("exists", -2, ["readonly", "fast"], exists),
  command("touch", -2, ["readonly", "fast"], touch),
  command("randomkey", 1, ["readonly"], randomkey),
  command("type", 2, ["readonly", "fast"], type),
  command("keys", 2, ["readonly"], keys),
  command("dbsize", 1, ["readonly", "fast"], ({ db, reply }) => reply.integer(db.keys.size)),
  command("flushdb", -1, ["write"], (client) => flush(client, client.db)),
  command("flushall", -1, ["write"], (client) => flush(client, client.server.keyspace)),
];

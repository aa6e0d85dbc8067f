import { ReplyError, SYNTAX_ERROR } from "../base/errors.ts";
import type { Arguments } from "../base/resp/arguments.ts";
import type { Slice } from "../base/slice.ts";
import { type Entry, NO_ENTRY } from "../cache/entries.ts";
import { Events } from "../profiles/event-classes.ts";
import type { Client } from "../server/client.ts";
import { command } from "../server/command.ts";
import { type Neighbour, neighbourAt, visit } from "../server/neighbours.ts";
import { commandTimeMs } from "./deadlines.ts";
import { payloadAt } from "./dump.ts";
import { indexesFrom } from "./parsing.ts";

interface Options {
  keepsKeys?: boolean;
  mayReplace?: boolean;
  credentials?: string[];
  keys: Slice[];
}

function parseOptions(args: Arguments): Options {
  const options: Options = { keys: [args.at(3)] };
  for (let index = 6; index < args.count; index++) {
    const left = args.count - index - 1;
    if (args.is(index, "copy")) options.keepsKeys = true;
    else if (args.is(index, "replace")) options.mayReplace = true;
    else if (args.is(index, "auth") && left >= 1) options.credentials = [args.text(++index)];
    else if (args.is(index, "auth2") && left >= 2)
      options.credentials = [args.text(++index), args.text(++index)];
    else if (!args.is(index, "keys")) throw new ReplyError(SYNTAX_ERROR);
    else if (args.at(3).length > 0)
      throw new ReplyError(
        "ERR When using MIGRATE KEYS option, the key argument must be set to the empty string",
      );
    else return { ...options, keys: indexesFrom(args, index + 1).map((at) => args.at(at)) };
  }
  return options;
}

function targetOf({ args }: Client): Neighbour {
  const target = neighbourAt(args.text(1), Number(args.text(2)));
  if (!target)
    throw new ReplyError(
      "IOERR keyfall's engine migrates only to an engine that listens in the same process",
    );
  // Redis too would wait in vain for a server that is busy with this very command, or paused.
  if (target.clients.current || target.cache.state.isPaused)
    throw new ReplyError("IOERR error or timeout reading to target instance");
  return target;
}

/** The target gets what is left of the lifetime, not the deadline. */
function restoreCommand({ db, cache }: Client, entry: Entry, { mayReplace }: Options): string[] {
  const deadlineMs = db.deadlineMs(entry);
  const leftMs = deadlineMs === undefined ? 0n : BigInt(deadlineMs) - BigInt(commandTimeMs(cache));
  const lifetime = deadlineMs !== undefined && leftMs < 1 ? "1" : `${leftMs}`;
  const key = cache.entries.key(entry).text();
  return ["RESTORE", key, lifetime, payloadAt(cache, entry), ...(mayReplace ? ["REPLACE"] : [])];
}

function migrate(client: Client): void {
  const { args, db, reply, cache } = client;
  const options = parseOptions(args);
  const [, databaseId] = [args.int64(5), args.int64(4)];
  const keys = options.keys.filter((key) => db.read(key) !== NO_ENTRY);
  if (keys.length === 0) {
    reply.status("NOKEY");
    return;
  }
  const errors = visit(targetOf(client), cache.loop, (send) => {
    const refusal = options.credentials && send(["AUTH", ...options.credentials]);
    const unselected = send(["SELECT", `${databaseId}`]);
    // Redis sends everything before it reads a reply, so the keys may arrive although it reports an error.
    const restored = keys.map((key) => send(restoreCommand(client, db.find(key), options)));
    return restored.map((error) => refusal ?? unselected ?? error);
  });
  const moved = options.keepsKeys ? [] : keys.filter((_, index) => errors[index] === undefined);
  for (const key of moved) {
    const entry = db.find(key);
    if (entry !== NO_ENTRY) db.remove(entry, cache.settings["lazyfree-lazy-server-del"]);
    db.changed(key, Events.generic, "del");
  }
  client.propagateAs = () => (moved.length > 0 ? [["DEL", ...moved.map((key) => key.text())]] : []);
  const error = errors.find((each) => each !== undefined);
  if (error) throw new ReplyError(`ERR Target instance replied with error: ${error}`);
  reply.ok();
}

export const migrateCommands = [command("migrate", -6, ["write"], migrate)];

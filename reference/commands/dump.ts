import { ReplyError, SYNTAX_ERROR } from "../base/errors.ts";
import { add64, INT64_MIN, type Int64 } from "../base/int64.ts";
import { Slice } from "../base/slice.ts";
import type { Cache } from "../cache/cache.ts";
import { type Entry, NO_ENTRY } from "../cache/entries.ts";
import { MAX_FREQUENCY } from "../cache/eviction/access.ts";
import { Events } from "../profiles/event-classes.ts";
import type { Client } from "../server/client.ts";
import { command } from "../server/command.ts";
import type { Collection } from "../values/collection.ts";
import { isReadable, payloadOf, valueIn } from "../values/rdb/payload.ts";
import { DamagedData } from "../values/rdb/reader.ts";
import { commandTimeMs, isAlreadyOver } from "./deadlines.ts";
import { deleteKey } from "./keys.ts";

export const payloadAt = (cache: Cache, entry: Entry): string =>
  payloadOf(cache.values.collection(entry) ?? cache.values.string(entry).text(), cache);

function dump({ args, db, reply, cache }: Client): void {
  const entry = db.read(args.at(1));
  if (entry === NO_ENTRY) reply.nil();
  else reply.text(payloadAt(cache, entry));
}

interface Options {
  mayReplace?: boolean;
  isAbsolute?: boolean;
  idleSeconds?: number;
  frequency?: number;
}

function parseOptions({ args }: Client): Options {
  const options: Options = {};
  for (let index = 4; index < args.count; index++) {
    const hasValue = index + 1 < args.count;
    if (args.is(index, "replace")) options.mayReplace = true;
    else if (args.is(index, "absttl")) options.isAbsolute = true;
    else if (hasValue && args.is(index, "idletime") && options.frequency === undefined) {
      options.idleSeconds = args.integer(++index);
      if (options.idleSeconds < 0) throw new ReplyError("ERR Invalid IDLETIME value, must be >= 0");
    } else if (hasValue && args.is(index, "freq") && options.idleSeconds === undefined) {
      options.frequency = args.integer(++index);
      if (options.frequency < 0 || options.frequency > MAX_FREQUENCY)
        throw new ReplyError("ERR Invalid FREQ value, must be >= 0 and <= 255");
    } else throw new ReplyError(SYNTAX_ERROR);
  }
  return options;
}

function decode({ args, cache }: Client): Buffer | Collection {
  const payload = args.at(3).view();
  if (!isReadable(payload, cache.profile))
    throw new ReplyError("ERR DUMP payload version or checksum are wrong");
  try {
    return valueIn(payload, cache);
  } catch (error) {
    throw error instanceof DamagedData ? new ReplyError("ERR Bad data format") : error;
  }
}

function restore(client: Client): void {
  const { args, db, reply, cache } = client;
  const { values, access, settings } = cache;
  const key = args.at(1);
  const { mayReplace, isAbsolute, idleSeconds, frequency } = parseOptions(client);
  // Before 8.8, REPLACE deletes without asking whether the key has expired.
  const countsExpiry = cache.profile.strings.pastDeadline === "counts as expired";
  const old = countsExpiry || !mayReplace ? db.write(key) : db.find(key);
  if (!mayReplace && old !== NO_ENTRY) throw new ReplyError("BUSYKEY Target key name already exists.");
  const ttl = args.int64(2);
  if (ttl < 0) throw new ReplyError("ERR Invalid TTL value, must be >= 0");
  const value = decode(client);
  // A lifetime that overflows wraps round into the past.
  const deadlineMs: Int64 | undefined =
    ttl === 0 ? undefined : (add64(ttl, isAbsolute ? 0 : commandTimeMs(cache)) ?? INT64_MIN);
  const oldType = old === NO_ENTRY ? undefined : values.type(old);
  reply.ok();
  if (deadlineMs !== undefined && isAlreadyOver(cache, deadlineMs)) {
    if (countsExpiry) cache.events.timedOut.emit(1, 0);
    if (oldType) deleteKey(client, old, settings["lazyfree-lazy-server-del"]);
    if (cache.profile.strings.deletesLazily === "in GETDEL") client.propagateAs = () => [["DEL", key.text()]];
    return;
  }
  if (oldType) db.remove(old);
  const entry = db.add(key);
  if (deadlineMs !== undefined) db.setDeadline(entry, deadlineMs, true);
  if (Buffer.isBuffer(value)) values.setString(entry, Slice.of(value));
  else values.setCollection(entry, value);
  db.changed(key, Events.generic, "restore");
  access.restore(entry, idleSeconds, frequency);
  if (oldType) db.announceOverwrite(key, oldType, values.type(entry));
  if (cache.profile.rdb.propagatesDeadline)
    client.propagateAs = () => [["RESTORE", key.text(), `${deadlineMs ?? 0}`, ...args.texts(3), "ABSTTL"]];
}

export const dumpCommands = [
  command("dump", 2, ["readonly"], dump),
  command("restore", -4, ["write", "denyoom"], restore),
];

import { createHash } from "node:crypto";
import type { Client } from "../client.ts";
import { NO_SUCH_KEY, ReplyError } from "../errors.ts";
import type { Database } from "../keyspace/database.ts";
import { persistenceDebugCommands } from "../persistence/commands.ts";
import { replyWith } from "../protocol/reply.ts";
import type { Server } from "../server.ts";
import { type Entry, NO_ENTRY } from "../storage/entries.ts";
import type { Table } from "../storage/table.ts";
import { Slice } from "../support/slice.ts";
import { command, container } from "./command.ts";
import { debugProtocol } from "./debug-protocol.ts";

const NO_DIGEST = "0".repeat(40);
const MAX_POPULATED_KEYS = 50_000_000;

function setActiveExpire({ args, reply, server }: Client): void {
  server.cycle.isEnabled = Boolean(Number.parseInt(args.text(2), 10));
  reply.ok();
}

function sleep({ args, reply, server }: Client): void {
  const seconds = Number.parseFloat(args.text(2));
  if (seconds > 0 && Number.isFinite(seconds)) server.clock.block(seconds * 1000);
  reply.ok();
}

/** It sees an expired key, and leaves it there. Fields that describe an address or a file format are left out. */
function object({ args, db, reply, server }: Client): void {
  const { access, entries, values } = server;
  const entry = db.find(args.at(2));
  if (entry === NO_ENTRY) throw new ReplyError(NO_SUCH_KEY);
  const references = values.isSharedInteger(entry) ? 2 ** 31 - 1 : 1;
  const use = `lru:${entries.access(entry)} lru_seconds_idle:${access.idleSeconds(entry)}`;
  reply.status(`Value at:0x0 refcount:${references} encoding:${values.encodingName(entry)} ${use}`);
}

function populate({ args, db, reply, server }: Client): void {
  const count = args.integer(2);
  const prefix = args.count > 3 ? args.text(3) : "key";
  const length = args.count > 4 ? args.integer(4) : 0;
  if (count < 0 || length < 0) throw new ReplyError("ERR value is out of range, must be positive");
  if (count > MAX_POPULATED_KEYS || length > server.settings["proto-max-bulk-len"]) {
    throw new ReplyError("ERR value is out of range");
  }
  db.keys.reserve(count);
  for (let index = 0; index < count; index++) {
    const key = Slice.of(`${prefix}:${index}`);
    if (db.write(key) !== NO_ENTRY) continue;
    const value = `value:${index}`;
    server.values.setText(
      db.add(key),
      Slice.of(length === 0 ? value : value.padEnd(length, "\0").slice(0, length)),
    );
    db.signalModified(key);
  }
  reply.ok();
}

function sha1(parts: unknown): string {
  return createHash("sha1").update(JSON.stringify(parts)).digest("hex");
}

/** Equal for equal values, whatever their encoding. The digits are not the ones that Redis gives. */
function digestOf({ values }: Server, db: Database, entry: Entry): string {
  const type = values.type(entry);
  const words = values.collection(entry)?.words() ?? [values.string(entry).text()];
  const isPaired = type === "hash" || type === "zset";
  const items = isPaired ? words.flatMap((word, at) => (at % 2 ? [] : sha1([word, words[at + 1]]))) : words;
  return sha1([type, db.hasDeadline(entry), type === "list" ? items : items.toSorted()]);
}

function digestValue({ args, db, reply, server }: Client): void {
  const entries = args.texts(2).map((key) => db.find(Slice.of(key)));
  replyWith(
    reply,
    entries.map((entry) => (entry === NO_ENTRY ? NO_DIGEST : digestOf(server, db, entry))),
  );
}

function digest({ reply, server }: Client): void {
  const keys = server.keyspace.databases.flatMap((db) =>
    Array.from(db.keys.all(), (entry) =>
      sha1([db.id, server.entries.key(entry).text(), digestOf(server, db, entry)]),
    ),
  );
  reply.status(keys.length === 0 ? NO_DIGEST : sha1(keys.sort()));
}

function tableStatistics({ buckets, nextBuckets, isRehashing, size, unmoved }: Table): string {
  const describe = (title: string, bucketCount: number, entries: number): string =>
    `Hash table ${title}:\n` +
    (entries === 0
      ? "No stats available for empty dictionaries\n"
      : ` table size: ${bucketCount}\n number of elements: ${entries}\n`);
  const main = describe("0 stats (main hash table)", buckets.length, isRehashing ? unmoved : size);
  return isRehashing
    ? main + describe("1 stats (rehashing target)", nextBuckets.length, size - unmoved)
    : main;
}

function htstats({ args, reply, server }: Client): void {
  const { keys, deadlines } = server.keyspace.database(args.int64(2));
  reply.verbatim(`[Dictionary HT]\n${tableStatistics(keys)}[Expires HT]\n${tableStatistics(deadlines)}`);
}

export const debugCommands = [
  container("debug", [
    command("set-active-expire", 3, ["admin"], setActiveExpire),
    command("sleep", 3, ["admin"], sleep),
    command("object", 3, ["admin"], object),
    command("populate", -3, ["admin"], populate),
    command("digest", 2, ["admin"], digest),
    command("digest-value", -2, ["admin"], digestValue),
    command("htstats", -3, ["admin"], htstats),
    command("protocol", 3, ["admin"], debugProtocol),
    ...persistenceDebugCommands,
  ]),
];

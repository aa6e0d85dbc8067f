import { createRequire } from "node:module";
import { ReplyError, wrongArity } from "../../base/errors.ts";
import type { Slice } from "../../base/slice.ts";
import { type Entry, NO_ENTRY } from "../../cache/entries.ts";
import type { Client } from "../../server/client.ts";
import { command } from "../../server/command.ts";
import { deleteKey } from "../keys.ts";

const DIGEST_LENGTH = 16;

/** A native module, which few tests need and not every platform has, so it is loaded by the first digest. */
let xxhash: typeof import("@node-rs/xxhash") | undefined;

function digestOf(value: Slice): string {
  xxhash ??= createRequire(import.meta.url)("@node-rs/xxhash");
  return xxhash!.xxh3.xxh64(value.view()).toString(16).padStart(DIGEST_LENGTH, "0");
}

/** Whether IFEQ, IFNE, IFDEQ or IFDNE holds between the key's string and the argument at `index`. */
export function compares({ args, cache }: Client, entry: Entry, comparison: string, index: number): boolean {
  const wantsEqual = comparison.endsWith("eq");
  if (entry === NO_ENTRY) return !wantsEqual;
  const value = cache.values.string(entry);
  if (!comparison.startsWith("ifd")) return value.equals(args.at(index)) === wantsEqual;
  if (args.at(index).length !== DIGEST_LENGTH)
    throw new ReplyError("ERR must be exactly 16 hexadecimal characters");
  return args.is(index, digestOf(value)) === wantsEqual;
}

function deleteIf(client: Client, entry: Entry, holds: boolean, lazily: boolean): void {
  if (holds) deleteKey(client, entry, lazily);
  client.reply.integer(Number(holds));
}

function delex(client: Client): void {
  const { args, db, cache } = client;
  const lazily = cache.settings["lazyfree-lazy-server-del"];
  if (args.count !== 2 && args.count !== 4) throw new ReplyError(wrongArity("delex"));
  const entry = args.count === 2 ? db.findLive(args.at(1), true) : db.read(args.at(1));
  if (args.count === 2 || entry === NO_ENTRY) {
    deleteIf(client, entry, entry !== NO_ENTRY, lazily);
    return;
  }
  if (!cache.values.isString(entry))
    throw new ReplyError("ERR Key should be of string type if conditions are specified");
  const comparison = args.oneOf(2, cache.profile.strings.comparisons);
  if (!comparison) throw new ReplyError("ERR Invalid condition. Use IFEQ, IFNE, IFDEQ, or IFDNE");
  deleteIf(client, entry, compares(client, entry, comparison, 3), lazily);
}

function delifeq(client: Client): void {
  const entry = client.db.write(client.args.at(1));
  deleteIf(client, entry, compares(client, entry, "ifeq", 2), false);
}

function digest({ args, db, reply, cache }: Client): void {
  const entry = db.read(args.at(1));
  if (entry === NO_ENTRY) reply.nil();
  else reply.text(digestOf(cache.values.string(entry)));
}

export const compareCommands = [
  command("delex", -2, ["write", "fast"], delex),
  command("delifeq", 3, ["write", "fast"], delifeq),
  command("digest", 2, ["readonly", "fast"], digest),
];

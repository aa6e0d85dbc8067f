import { ReplyError, wrongArity } from "../../base/errors.ts";
import { parseLongDouble } from "../../base/long-double.ts";
import { integerOf } from "../../base/numbers.ts";
import { NO_ENTRY } from "../../cache/entries.ts";
import type { Client } from "../../server/client.ts";
import { command } from "../../server/command.ts";
import { HashValue } from "../../values/hash.ts";
import { addFloats, addIntegers, floatIn } from "../arithmetic.ts";
import { create, forWriting } from "../held.ts";
import { indexesFrom } from "../parsing.ts";
import { type HeldHash, liveField } from "./fields.ts";

/** Returns how many fields are new. Writing a field clears its deadline. */
function setFields(client: Client): number {
  const { args } = client;
  if (args.count % 2 !== 0) throw new ReplyError(wrongArity(client.command!.name));
  const held = forWriting(client, HashValue) ?? create(client, HashValue);
  const fields = indexesFrom(args, 2, args.count, 2).map((index) => args.text(index));
  client.cache.fields.expireOverwritten(held, fields);
  let added = 0;
  for (const [pair, field] of fields.entries()) {
    if (held.value.set(field, args.text(3 + 2 * pair))) added++;
    held.value.clearDeadline(field);
  }
  held.changed("hset");
  return added;
}

function hmset(client: Client): void {
  setFields(client);
  client.reply.ok();
}

/** The command's hash, created if need be, and the value of its field. */
function editField(client: Client): [HeldHash, string | undefined] {
  const held = forWriting(client, HashValue);
  const old = liveField(client, held, client.args.text(2));
  if (held) client.cache.fields.expireOverwritten(held, [client.args.text(2)]);
  // Expiring the field may have taken the hash with it.
  const exists = held && client.db.find(held.key) !== NO_ENTRY;
  return [exists ? held : create(client, HashValue), old];
}

/** The commands that give a copy the field as it now is, with its deadline. */
function fieldAsItIs({ args, cache }: Client, { value: hash }: HeldHash): string[][] {
  const [key, field] = [args.text(1), args.text(2)];
  const [value, deadlineMs] = [hash.get(field)!, hash.deadlineMs(field)];
  const { passesOnSums } = cache.profile.fields;
  const plain = ["HSET", key, field, value];
  if (passesOnSums === "KEEPTTL") return [["HSETEX", key, "KEEPTTL", "FIELDS", "1", field, value]];
  if (deadlineMs === Infinity) return [plain];
  return passesOnSums === "PXAT"
    ? [["HSETEX", key, "PXAT", `${deadlineMs}`, "FIELDS", "1", field, value]]
    : [plain, ["HPEXPIREAT", key, `${deadlineMs}`, "FIELDS", "1", field]];
}

/** Unlike HSET, it keeps the field's deadline. */
function writeSum({ args, command, cache }: Client, held: HeldHash, sum: string): void {
  held.value.set(args.text(2), sum, cache.profile.collections.incrementsCheckLength);
  held.changed(command!.name);
}

function hsetnx(client: Client): void {
  const [held, old] = editField(client);
  if (old === undefined) {
    held.value.set(client.args.text(2), client.args.text(3));
    held.changed("hset");
    if (client.cache.profile.fields.passesOnAsNamed) client.propagateAs = () => fieldAsItIs(client, held);
  }
  client.reply.integer(Number(old === undefined));
}

function hincrby(client: Client): void {
  const increment = client.args.int64(3);
  const [held, old = "0"] = editField(client);
  const value = integerOf(old);
  if (value === undefined) throw new ReplyError("ERR hash value is not an integer");
  const sum = addIntegers(value, increment);
  writeSum(client, held, `${sum}`);
  if (client.cache.profile.fields.passesOnSums === "PXAT")
    client.propagateAs = () => fieldAsItIs(client, held);
  client.reply.integer(sum);
}

function hincrbyfloat(client: Client): void {
  const { args, reply, cache } = client;
  const increment = floatIn(args.text(3));
  if (increment === "infinite" && cache.profile.options.checksInfiniteIncrementFirst) {
    throw new ReplyError("ERR value is NaN or Infinity");
  }
  const [held, old = "0"] = editField(client);
  const value = parseLongDouble(old);
  if (value === undefined) throw new ReplyError("ERR hash value is not a float");
  const sum = addFloats(value, increment);
  writeSum(client, held, sum);
  client.propagateAs = () => fieldAsItIs(client, held);
  reply.text(sum);
}

function hdel(client: Client): void {
  const held = forWriting(client, HashValue);
  const deleted = client.args
    .texts(2)
    .filter(
      (field) => held && client.cache.fields.isWritable(held.value, field) && held.value.delete(field),
    ).length;
  if (deleted > 0) held!.changed("hdel");
  client.reply.integer(deleted);
}

export const hashWriteCommands = [
  command("hset", -4, ["write", "denyoom", "fast"], (client) => client.reply.integer(setFields(client))),
  command("hmset", -4, ["write", "denyoom", "fast"], hmset),
  command("hsetnx", 4, ["write", "denyoom", "fast"], hsetnx),
  command("hincrby", 4, ["write", "denyoom", "fast"], hincrby),
  command("hincrbyfloat", 4, ["write", "denyoom", "fast"], hincrbyfloat),
  command("hdel", -3, ["write", "fast"], hdel),
];

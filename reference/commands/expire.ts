import { type Int64, toInt64 } from "../base/int64.ts";
import { NO_ENTRY } from "../cache/entries.ts";
import { Events } from "../profiles/event-classes.ts";
import type { Client } from "../server/client.ts";
import { command } from "../server/command.ts";
import {
  applyDeadline,
  CONDITIONS,
  commandTimeMs,
  EX,
  EXAT,
  invalidExpireTime,
  PX,
  PXAT,
  parseConditions,
  type TimeForm,
  toDeadlineMs,
} from "./deadlines.ts";

function deadlineAt(client: Client, form: TimeForm): Int64 {
  const { args, cache } = client;
  const amount = args.int64(2);
  if (cache.profile.options.checksExpireOverflow) return toDeadlineMs(client, amount, form);
  const ms = BigInt.asIntN(64, BigInt(amount) * BigInt(form.unitMs));
  const deadlineMs = BigInt.asIntN(64, ms + BigInt(form.isAbsolute ? 0 : commandTimeMs(cache)));
  if (amount < 0 ? ms > 0 : deadlineMs < 0) throw invalidExpireTime(client);
  return toInt64(deadlineMs)!;
}

function expire(client: Client, form: TimeForm): void {
  const { args, db, reply } = client;
  const conditions = parseConditions(args.texts(3));
  const deadlineMs = deadlineAt(client, form);
  const entry = db.write(args.at(1));
  const holds = (name: string): boolean =>
    CONDITIONS.get(name)!(db.deadlineMs(entry) ?? Infinity, deadlineMs);
  if (entry === NO_ENTRY || !conditions.every(holds)) {
    reply.integer(0);
    return;
  }
  applyDeadline(client, entry, deadlineMs);
  reply.integer(1);
}

function ttl({ args, db, reply, cache }: Client, { unitMs, isAbsolute }: TimeForm): void {
  const entry = db.inspect(args.at(1));
  const deadlineMs = entry === NO_ENTRY ? undefined : db.deadlineMs(entry);
  if (deadlineMs === undefined) {
    reply.integer(entry === NO_ENTRY ? -2 : -1);
    return;
  }
  const leftMs = BigInt(deadlineMs) - BigInt(isAbsolute ? 0 : commandTimeMs(cache));
  const unit = BigInt(unitMs);
  reply.integer(leftMs < 0n ? 0 : toInt64((leftMs + unit / 2n) / unit)!);
}

function persist({ args, db, reply }: Client): void {
  const entry = db.write(args.at(1));
  const hadDeadline = entry !== NO_ENTRY && db.clearDeadline(entry);
  if (hadDeadline) db.changed(args.at(1), Events.generic, "persist");
  reply.integer(Number(hadDeadline));
}

export const expireCommands = [
  command("expire", -3, ["write", "fast"], (client) => expire(client, EX)),
  command("pexpire", -3, ["write", "fast"], (client) => expire(client, PX)),
  command("expireat", -3, ["write", "fast"], (client) => expire(client, EXAT)),
  command("pexpireat", -3, ["write", "fast"], (client) => expire(client, PXAT)),
  command("ttl", 2, ["readonly", "fast"], (client) => ttl(client, EX)),
  command("pttl", 2, ["readonly", "fast"], (client) => ttl(client, PX)),
  command("expiretime", 2, ["readonly", "fast"], (client) => ttl(client, EXAT)),
  command("pexpiretime", 2, ["readonly", "fast"], (client) => ttl(client, PXAT)),
  command("persist", 2, ["write", "fast"], persist),
];

import type { Client } from "../client.ts";
import { ReplyError, wrongArity } from "../errors.ts";
import { Events } from "../keyspace/events.ts";
import { NO_ENTRY } from "../storage/entries.ts";
import { type Int64, toInt64 } from "../support/int64.ts";
import { command } from "./command.ts";
import { EX, EXAT, PX, PXAT, type TimeForm, toDeadlineMs } from "./deadlines.ts";

/** No deadline counts as infinitely late. */
const CONDITIONS = new Map<string, (heldMs: Int64, wantedMs: Int64) => boolean>([
  ["nx", (heldMs) => heldMs === Infinity],
  ["xx", (heldMs) => heldMs !== Infinity],
  ["gt", (heldMs, wantedMs) => wantedMs > heldMs],
  ["lt", (heldMs, wantedMs) => wantedMs < heldMs],
]);

function parseConditions({ args, server, command }: Client): string[] {
  if (args.count > 3 && !server.profile.expireConditions) throw new ReplyError(wrongArity(command!.name));
  const given = args.texts(3);
  const unknown = given.find((option) => !CONDITIONS.has(option.toLowerCase()));
  if (unknown !== undefined) throw new ReplyError(`ERR Unsupported option ${unknown}`);
  const names = given.map((option) => option.toLowerCase());
  if (names.includes("nx") && names.some((name) => name !== "nx")) {
    throw new ReplyError("ERR NX and XX, GT or LT options at the same time are not compatible");
  }
  if (names.includes("gt") && names.includes("lt")) {
    throw new ReplyError("ERR GT and LT options at the same time are not compatible");
  }
  return names;
}

function expire(client: Client, form: TimeForm): void {
  const { args, db, reply, server } = client;
  const conditions = parseConditions(client);
  const deadlineMs = toDeadlineMs(client, args.int64(2), form);
  const key = args.at(1);
  const entry = db.write(key);
  const holds = (name: string): boolean =>
    CONDITIONS.get(name)!(db.deadlineMs(entry) ?? Infinity, deadlineMs);
  if (entry === NO_ENTRY || !conditions.every(holds)) {
    reply.integer(0);
    return;
  }
  if (deadlineMs <= server.nowMs && !server.isLoading && !server.isReplica) {
    db.remove(entry);
    db.changed(key, Events.generic, "del");
    client.propagateAs = [server.settings["lazyfree-lazy-expire"] ? "UNLINK" : "DEL", key.text()];
  } else {
    db.setDeadline(entry, deadlineMs);
    db.changed(key, Events.generic, "expire");
    client.propagateAs = ["PEXPIREAT", key.text(), `${deadlineMs}`];
  }
  reply.integer(1);
}

function ttl({ args, db, reply, server }: Client, { unitMs, isAbsolute }: TimeForm): void {
  const entry = db.inspect(args.at(1));
  const deadlineMs = entry === NO_ENTRY ? undefined : db.deadlineMs(entry);
  if (deadlineMs === undefined) {
    reply.integer(entry === NO_ENTRY ? -2 : -1);
    return;
  }
  const leftMs = BigInt(deadlineMs) - BigInt(isAbsolute ? 0 : server.nowMs);
  const unit = BigInt(unitMs);
  reply.integer(leftMs < 0n ? 0 : toInt64(BigInt.asIntN(64, leftMs + unit / 2n) / unit)!);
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

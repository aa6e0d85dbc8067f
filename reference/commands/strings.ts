import type { Client } from "../client.ts";
import { ReplyError, SYNTAX_ERROR } from "../errors.ts";
import { Events } from "../keyspace/events.ts";
import { type Entry, NO_ENTRY } from "../storage/entries.ts";
import type { Int64 } from "../support/int64.ts";
import type { Slice } from "../support/slice.ts";
import { command } from "./command.ts";
import { EX, EXAT, invalidExpireTime, PX, PXAT, type TimeForm, toDeadlineMs } from "./deadlines.ts";

function replyString({ server, reply }: Client, entry: Entry): void {
  if (entry === NO_ENTRY) reply.nil();
  else reply.bytes(server.values.string(entry));
}

function get(client: Client): void {
  replyString(client, client.db.read(client.args.at(1)));
}

function mget(client: Client): void {
  const { args, db, reply, server } = client;
  reply.array(args.count - 1);
  for (let index = 1; index < args.count; index++) {
    const entry = db.read(args.at(index));
    replyString(client, entry !== NO_ENTRY && server.values.isString(entry) ? entry : NO_ENTRY);
  }
}

function timeFormOf(option: Slice): TimeForm | undefined {
  if (option.is("ex")) return EX;
  if (option.is("px")) return PX;
  if (option.is("exat")) return EXAT;
  return option.is("pxat") ? PXAT : undefined;
}

function positiveDeadlineMs(client: Client, index: number, form: TimeForm): Int64 {
  const amount = client.args.int64(index);
  if (amount <= 0) throw invalidExpireTime(client);
  return toDeadlineMs(client, amount, form);
}

function set(client: Client): void {
  const { args, db, reply, server } = client;
  let ifAbsent = false;
  let ifPresent = false;
  let returnsOld = false;
  let keepsTtl = false;
  let form: TimeForm | undefined;
  let amountIndex = 0;
  for (let index = 3; index < args.count; index++) {
    const option = args.at(index);
    const given = timeFormOf(option);
    if (given && given === (form ?? given) && index + 1 < args.count) {
      form = given;
      amountIndex = ++index;
    } else if (option.is("nx")) ifAbsent = true;
    else if (option.is("xx")) ifPresent = true;
    else if (option.is("get")) returnsOld = true;
    else if (option.is("keepttl")) keepsTtl = true;
    else throw new ReplyError(SYNTAX_ERROR);
  }
  const conflictsWithNx = ifPresent || (returnsOld && !server.profile.setAllowsNxWithGet);
  if ((ifAbsent && conflictsWithNx) || (keepsTtl && form)) throw new ReplyError(SYNTAX_ERROR);
  const deadlineMs = form && positiveDeadlineMs(client, amountIndex, form);

  const key = args.at(1);
  if (returnsOld) get(client);
  const held = db.write(key);
  if (held === NO_ENTRY ? ifPresent : ifAbsent) {
    if (!returnsOld) reply.nil();
    return;
  }
  const entry = held !== NO_ENTRY && (keepsTtl || form) ? held : db.replace(key, held);
  server.values.setString(entry, args.at(2));
  db.changed(key, Events.string, "set");
  if (deadlineMs !== undefined) {
    db.setDeadline(entry, deadlineMs);
    db.notify(Events.generic, "expire", key);
    if (server.propagation.isActive)
      client.propagateAs = ["SET", key.text(), args.text(2), "PXAT", `${deadlineMs}`];
  }
  if (!returnsOld) reply.ok();
}

export const stringCommands = [
  command("get", 2, ["readonly", "fast"], get),
  command("mget", -2, ["readonly", "fast"], mget),
  command("set", -3, ["write", "denyoom"], set),
];

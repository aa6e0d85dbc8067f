import { ReplyError, upToZeroByte } from "../../base/errors.ts";
import type { Held } from "../../cache/held.ts";
import type { Client } from "../../server/client.ts";
import { command, container } from "../../server/command.ts";
import { Group, UNKNOWN } from "../../values/stream/group.ts";
import { StreamValue } from "../../values/stream/stream.ts";
import { create, forWriting } from "../held.ts";
import { unknownForm } from "../parsing.ts";
import { edgeOrIdIn, idIn } from "./ids.ts";
import { Membership } from "./membership.ts";
import { noteBookkeeping } from "./writes.ts";

const NO_STREAM =
  "ERR The XGROUP subcommand requires the key to exist. Note that for CREATE you may want to use the MKSTREAM " +
  "option to create an empty stream automatically.";

/** For XGROUP and XINFO, whose key and group follow the subcommand. */
export function namedGroup({ args }: Client, stream: StreamValue): Group {
  const group = stream.groups.get(args.text(3));
  if (!group)
    throw new ReplyError(
      `NOGROUP No such consumer group '${upToZeroByte(args.text(3))}' for key name '${upToZeroByte(args.text(2))}'`,
    );
  return group;
}

function existing(client: Client): Held<StreamValue> {
  const held = forWriting(client, StreamValue, 2);
  if (!held) throw new ReplyError(NO_STREAM);
  return held;
}

function parseOptions(client: Client): { mayCreate: boolean; entriesRead: number } {
  const { args, cache, command } = client;
  const options = { mayCreate: false, entriesRead: UNKNOWN };
  for (let index = 5; index < args.count; index++) {
    if (command!.name === "create" && args.is(index, "mkstream")) options.mayCreate = true;
    else if (cache.profile.streams.countsEntries && args.is(index, "entriesread") && index + 1 < args.count)
      options.entriesRead = args.integer(++index);
    else throw unknownForm(client);
    if (options.entriesRead < UNKNOWN)
      throw new ReplyError("ERR value for ENTRIESREAD must be positive or -1");
  }
  return options;
}

const capped = ({ cache }: Client, entriesRead: number, { entriesAdded }: StreamValue): number =>
  cache.profile.streams.capsEntriesRead ? Math.min(entriesRead, entriesAdded) : entriesRead;

function createGroup(client: Client): void {
  const { args, reply } = client;
  const { mayCreate, entriesRead } = parseOptions(client);
  const found = mayCreate ? forWriting(client, StreamValue, 2) : existing(client);
  const lastId = args.is(4, "$") ? (found?.value.lastId ?? 0n) : idIn(args.text(4));
  const held = found ?? create(client, StreamValue, 2);
  if (!found) held.db.signalModified(held.key);
  if (held.value.groups.has(args.text(3)))
    throw new ReplyError("BUSYGROUP Consumer Group name already exists");
  held.value.groups.set(args.text(3), new Group(lastId, capped(client, entriesRead, held.value)));
  noteBookkeeping(client, held, "xgroup-create");
  reply.ok();
}

function setId(client: Client): void {
  const { args, reply } = client;
  const { entriesRead } = parseOptions(client);
  const held = existing(client);
  const group = namedGroup(client, held.value);
  group.lastId = args.is(4, "$") ? held.value.lastId : edgeOrIdIn(args.text(4));
  group.entriesRead = capped(client, entriesRead, held.value);
  noteBookkeeping(client, held, "xgroup-setid");
  reply.ok();
}

function destroy(client: Client): void {
  const held = existing(client);
  const existed = held.value.groups.delete(client.args.text(3));
  if (existed) noteBookkeeping(client, held, "xgroup-destroy");
  client.reply.integer(Number(existed));
}

function createConsumer(client: Client): void {
  const { args, reply } = client;
  const held = existing(client);
  const group = namedGroup(client, held.value);
  const isNew = !group.consumers.has(args.text(4));
  if (isNew) new Membership(client, held, group, args.text(3), args.text(4)).appear(true);
  reply.integer(Number(isNew));
}

function deleteConsumer(client: Client): void {
  const { args, reply, cache } = client;
  const held = existing(client);
  const group = namedGroup(client, held.value);
  const pending = [...(group.consumers.get(args.text(4))?.pending.range() ?? [])];
  for (const { id } of pending) group.acknowledge(id);
  if (group.consumers.delete(args.text(4)) || !cache.profile.streams.countsEntries)
    noteBookkeeping(client, held, "xgroup-delconsumer");
  reply.integer(pending.length);
}

export const streamGroupCommands = [
  container("xgroup", [
    command("create", -5, ["write", "denyoom"], createGroup),
    command("setid", -5, ["write"], setId),
    command("destroy", 4, ["write"], destroy),
    command("createconsumer", 5, ["write", "denyoom"], createConsumer),
    command("delconsumer", 5, ["write"], deleteConsumer),
  ]),
];

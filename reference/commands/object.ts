import type { Client } from "../client.ts";
import { ReplyError, SYNTAX_ERROR } from "../errors.ts";
import { keyBytes, OBJECT_BYTES } from "../memory/model.ts";
import type { Server } from "../server.ts";
import { type Entry, NO_ENTRY } from "../storage/entries.ts";
import { type CommandSpec, command, container } from "./command.ts";

const SHARED_REFCOUNT = 2 ** 31 - 1;
const SWITCHING_NOTE =
  "Please note that when switching between policies at runtime LRU and LFU data will take some time to adjust.";

function inspection(name: string, describe: (client: Client, entry: Entry) => void): CommandSpec {
  return command(name, 3, ["readonly"], (client) => {
    const entry = client.db.inspect(client.args.at(2), false);
    if (entry === NO_ENTRY) client.reply.nil();
    else describe(client, entry);
  });
}

function idletime({ reply, server }: Client, entry: Entry): void {
  if (server.policy.order === "lfu") {
    throw new ReplyError(`ERR An LFU maxmemory policy is selected, idle time not tracked. ${SWITCHING_NOTE}`);
  }
  reply.integer(server.access.idleSeconds(entry));
}

function freq({ reply, server }: Client, entry: Entry): void {
  if (server.policy.order !== "lfu") {
    throw new ReplyError(
      `ERR An LFU maxmemory policy is not selected, access frequency not tracked. ${SWITCHING_NOTE}`,
    );
  }
  reply.integer(server.access.frequency(entry));
}

function valueUsage({ entries, values, profile }: Server, entry: Entry): number {
  if (values.encodingName(entry) === "embstr" && !profile.strings.usageIsRounded) {
    // Redis 6.2 counts two bytes beside the object and the text, where four are allocated.
    return OBJECT_BYTES + 2 + values.string(entry).length;
  }
  return Math.max(entries.valueMemory(entry), OBJECT_BYTES);
}

/** It counts neither the deadline nor buckets, and does not expire the key. */
function memoryUsage({ args, db, reply, server }: Client): void {
  for (let index = 3; index < args.count; index += 2) {
    const isValid = args.is(index, "samples") && index + 1 < args.count && args.int64(index + 1) >= 0;
    if (!isValid) throw new ReplyError(SYNTAX_ERROR);
  }
  const entry = db.find(args.at(2));
  if (entry === NO_ENTRY) reply.nil();
  else reply.integer(keyBytes(args.at(2).length) + valueUsage(server, entry));
}

export const objectCommands = [
  container("object", [
    inspection("encoding", ({ reply, server }, entry) => reply.text(server.values.encodingName(entry))),
    inspection("refcount", ({ reply, server }, entry) =>
      reply.integer(server.values.isSharedInteger(entry) ? SHARED_REFCOUNT : 1),
    ),
    inspection("idletime", idletime),
    inspection("freq", freq),
  ]),
  container("memory", [command("usage", -3, ["readonly"], memoryUsage)]),
];

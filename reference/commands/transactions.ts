import type { Client } from "../client.ts";
import { Transaction } from "../clients/transaction.ts";
import { ReplyError } from "../errors.ts";
import { command } from "./command.ts";

function multi(client: Client): void {
  if (client.transaction) throw new ReplyError("ERR MULTI calls can not be nested");
  client.transaction = new Transaction();
  client.reply.ok();
}

function runQueued(client: Client, transaction: Transaction): void {
  const { args, command, reply, server } = client;
  // The transaction's own writes are no reason for it to fail.
  server.watches.clear(client);
  reply.array(transaction.queued.length);
  for (const queued of transaction.queued) {
    client.args = queued.args;
    client.command = queued.command;
    server.dispatcher.execute(client, queued.command);
  }
  client.args = args;
  client.command = command;
}

function exec(client: Client): void {
  const { transaction, reply, server } = client;
  if (!transaction) throw new ReplyError("ERR EXEC without MULTI");
  try {
    if (transaction.isDoomed)
      throw new ReplyError("EXECABORT Transaction discarded because of previous errors.");
    if (server.watches.isBroken(client)) reply.nilArray();
    else runQueued(client, transaction);
  } finally {
    server.watches.endTransaction(client);
  }
}

function discard(client: Client): void {
  if (!client.transaction) throw new ReplyError("ERR DISCARD without MULTI");
  client.server.watches.endTransaction(client);
  client.reply.ok();
}

function watch(client: Client): void {
  const { args, reply, server } = client;
  if (client.transaction) throw new ReplyError("ERR WATCH inside MULTI is not allowed");
  for (let index = 1; index < args.count; index++) server.watches.add(client, args.at(index));
  reply.ok();
}

function unwatch(client: Client): void {
  client.server.watches.clear(client);
  client.reply.ok();
}

export const transactionCommands = [
  command("multi", 1, ["fast"], multi),
  command("exec", 1, [], exec),
  command("discard", 1, ["fast"], discard),
  command("watch", -2, ["fast"], watch),
  command("unwatch", 1, ["fast"], unwatch),
];

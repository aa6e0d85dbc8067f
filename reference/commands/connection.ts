import type { Client } from "../client.ts";
import { ReplyError, SYNTAX_ERROR, wrongArity } from "../errors.ts";
import { replyWith } from "../protocol/reply.ts";
import { command } from "./command.ts";

function ping({ args, reply, subscriptions }: Client): void {
  if (args.count > 2) throw new ReplyError(wrongArity("ping"));
  if (subscriptions > 0 && reply.protocol === 2)
    replyWith(reply, ["pong", args.count > 1 ? args.text(1) : ""]);
  else if (args.count > 1) reply.bytes(args.at(1));
  else reply.status("PONG");
}

function select(client: Client): void {
  client.db = client.server.keyspace.database(client.args.int64(1));
  client.reply.ok();
}

function authenticate(client: Client, user: string, password: string): void {
  const { requirepass } = client.server.settings;
  if (user !== "default" || (requirepass !== "" && password !== requirepass)) {
    throw new ReplyError("WRONGPASS invalid username-password pair or user is disabled.");
  }
  client.isAuthenticated = true;
}

function auth(client: Client): void {
  const { args, reply, server } = client;
  if (args.count > 3) throw new ReplyError(SYNTAX_ERROR);
  if (args.count === 2 && server.settings.requirepass === "") {
    throw new ReplyError(
      "ERR AUTH <password> called without any password configured for the default user. " +
        "Are you sure your configuration is correct?",
    );
  }
  authenticate(client, args.count === 3 ? args.text(1) : "default", args.text(args.count - 1));
  reply.ok();
}

export const connectionCommands = [
  command("ping", -1, ["fast"], ping),
  command("echo", 2, ["fast"], ({ args, reply }) => reply.bytes(args.at(1))),
  command("select", 2, ["fast"], select),
  command("auth", -2, ["fast", "no_auth"], auth),
];

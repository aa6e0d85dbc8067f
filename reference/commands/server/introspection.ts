import { ReplyError, SYNTAX_ERROR } from "../../base/errors.ts";
import { replyWith } from "../../base/resp/reply.ts";
import type { Client } from "../../server/client.ts";
import type { Command } from "../../server/command.ts";
import { keyPositions } from "../../server/key-positions.ts";
import type { Server } from "../../server/server.ts";
import { commandsOn, type Family } from "../server-command.ts";

type Parts = Pick<Server, "commands">;

function describe(client: Client, described: Command): void {
  const { reply, cache } = client;
  const { firstClassSubcommands } = cache.profile;
  reply.array(firstClassSubcommands ? 10 : 7);
  reply.text(described.fullName);
  reply.integer(described.arity);
  reply.set(described.flags.length);
  for (const flag of described.flags) reply.status(flag);
  for (const position of keyPositions(described)) reply.integer(position);
  // Access categories, then tips and key specifications, which serve ACLs and clusters.
  reply.set(0);
  if (!firstClassSubcommands) return;
  reply.set(0);
  reply.set(0);
  reply.array(described.subcommands.length);
  for (const subcommand of described.subcommands) describe(client, subcommand);
}

function info(client: Client, { commands }: Parts): void {
  const { args, reply } = client;
  const names = args.texts(2);
  const asked = names.length > 0 ? names.map((name) => commands.named(name.toLowerCase())) : commands.all;
  reply.array(asked.length);
  for (const each of asked) {
    if (each) describe(client, each);
    else reply.nil();
  }
}

function bare(client: Client, parts: Parts): void {
  if (client.args.count > 1)
    throw new ReplyError(`ERR unknown subcommand '${client.args.text(1)}'. Try COMMAND HELP.`);
  info(client, parts);
}

function list({ args, reply }: Client, { commands }: Parts): void {
  if (args.count > 2) throw new ReplyError(SYNTAX_ERROR);
  replyWith(
    reply,
    commands.withSubcommands().map(({ fullName }) => fullName),
  );
}

/** There is no COMMAND DOCS: without it, redis-cli shows the help that it has built in. */
export const introspectionCommands: Family<Parts> = (parts) => {
  const command = commandsOn(parts);
  return [
    {
      ...command("command", -1, [], bare),
      subcommands: [
        command("count", 2, [], ({ reply }, { commands }) => reply.integer(commands.all.length)),
        command("info", -2, [], info),
        command("list", -2, [], list),
      ],
    },
  ];
};

import type { Client } from "../client.ts";
import { ReplyError, SYNTAX_ERROR } from "../errors.ts";
import { Stats } from "../info/stats.ts";
import { replyWith } from "../protocol/reply.ts";
import type { Server } from "../server.ts";
import type { SettingName } from "../settings/definitions.ts";
import { InvalidValue } from "../settings/kinds.ts";
import { matchesGlob } from "../support/glob.ts";
import { command, container } from "./command.ts";

function checkCount({ args, server }: Client, single: number): void {
  if (server.profile.variadicConfig || args.count === single) return;
  throw new ReplyError(
    `ERR Unknown subcommand or wrong number of arguments for '${args.text(1)}'. Try CONFIG HELP.`,
  );
}

function get(client: Client): void {
  checkCount(client, 3);
  const { config } = client.server;
  const patterns = client.args.texts(2).map((pattern) => pattern.toLowerCase());
  const matching = config.names().filter((name) => patterns.some((pattern) => matchesGlob(pattern, name)));
  // A name that was given in full comes back as it was spelt.
  const spellings = client.server.profile.variadicConfig ? client.args.texts(2) : [];
  const names = matching.map((name) => spellings[patterns.indexOf(name)] ?? name);
  replyWith(client.reply, Object.fromEntries(names.map((name) => [name, config.get(config.resolve(name)!)])));
}

function resolve({ config, profile }: Server, given: string): SettingName {
  const name = config.resolve(given);
  if (name && (profile.variadicConfig || !config.isFixed(name))) return name;
  throw new ReplyError(
    profile.variadicConfig
      ? `ERR Unknown option or number of arguments for CONFIG SET - '${given}'`
      : `ERR Unsupported CONFIG parameter: ${given}`,
  );
}

function setFailed({ profile }: Server, given: string, value: string, reason: string): ReplyError {
  return new ReplyError(
    profile.variadicConfig
      ? `ERR CONFIG SET failed (possibly related to argument '${given}') - ${reason}`
      : `ERR Invalid argument '${value}' for CONFIG SET '${given}'${reason && ` - ${reason.replace("(s)", "")}`}`,
  );
}

/** Sets all of the pairs or none. */
function set(client: Client): void {
  checkCount(client, 4);
  const { args, reply, server } = client;
  if (args.count % 2 !== 0) throw new ReplyError(SYNTAX_ERROR);
  const changes = new Map<SettingName, { given: string; value: string }>();
  for (let index = 2; index < args.count; index += 2) {
    const [given, value] = [args.text(index), args.text(index + 1)];
    const name = resolve(server, given);
    if (changes.has(name)) throw setFailed(server, given, value, "duplicate parameter");
    changes.set(name, { given, value });
  }
  for (const [name, { given, value }] of changes) {
    try {
      server.config.parse(name, value);
    } catch (error) {
      throw error instanceof InvalidValue ? setFailed(server, given, value, error.message) : error;
    }
  }
  for (const [name, { value }] of changes) server.config.set(name, value);
  reply.ok();
}

function resetstat({ reply, server }: Client): void {
  server.stats = new Stats();
  for (const each of server.commands.withSubcommands()) each.resetStatistics();
  reply.ok();
}

export const configCommands = [
  container("config", [
    command("get", -3, ["admin"], get),
    command("set", -4, ["admin"], set),
    command("rewrite", 2, ["admin"], () => {
      throw new ReplyError("ERR The server is running without a config file");
    }),
    command("resetstat", 2, ["admin"], resetstat),
  ]),
];

import { ReplyError, SYNTAX_ERROR } from "../../base/errors.ts";
import { matchesGlob } from "../../base/glob.ts";
import { replyWith } from "../../base/resp/reply.ts";
import { InvalidValue } from "../../base/setting-kinds.ts";
import type { Cache } from "../../cache/cache.ts";
import type { SettingName } from "../../profiles/settings.ts";
import type { Client } from "../../server/client.ts";
import { container } from "../../server/command.ts";
import type { Config } from "../../server/config.ts";
import type { Server } from "../../server/server.ts";
import { unknownForm } from "../parsing.ts";
import { commandsOn, type Family } from "../server-command.ts";

type Parts = Pick<Server, "config" | "stats" | "dispatcher" | "scripts">;

function checkCount(client: Client, single: number): void {
  if (!client.cache.profile.variadicConfig && client.args.count !== single) throw unknownForm(client);
}

function get(client: Client, { config }: Parts): void {
  checkCount(client, 3);
  const patterns = client.args.texts(2).map((pattern) => pattern.toLowerCase());
  const matching = config.names().filter((name) => patterns.some((pattern) => matchesGlob(pattern, name)));
  // A name that was given in full comes back as it was spelt.
  const spellings = client.cache.profile.variadicConfig ? client.args.texts(2) : [];
  const names = matching.map((name) => spellings[patterns.indexOf(name)] ?? name);
  replyWith(client.reply, Object.fromEntries(names.map((name) => [name, config.get(config.resolve(name)!)])));
}

function resolve({ profile }: Cache, config: Config, given: string): SettingName {
  const name = config.resolve(given);
  if (name && (profile.variadicConfig || !config.isFixed(name))) return name;
  throw new ReplyError(
    profile.variadicConfig
      ? `ERR Unknown option or number of arguments for CONFIG SET - '${given}'`
      : `ERR Unsupported CONFIG parameter: ${given}`,
  );
}

function setFailed({ profile }: Cache, given: string, value: string, reason: string): ReplyError {
  return new ReplyError(
    profile.variadicConfig
      ? `ERR CONFIG SET failed (possibly related to argument '${given}') - ${reason}`
      : `ERR Invalid argument '${value}' for CONFIG SET '${given}'${reason && ` - ${reason.replace("(s)", "")}`}`,
  );
}

/** Sets all of the pairs or none. */
function set(client: Client, { config }: Parts): void {
  checkCount(client, 4);
  const { args, reply, cache } = client;
  if (args.count % 2 !== 0) throw new ReplyError(SYNTAX_ERROR);
  const changes = new Map<SettingName, { given: string; value: string }>();
  for (let index = 2; index < args.count; index += 2) {
    const [given, value] = [args.text(index), args.text(index + 1)];
    const name = resolve(cache, config, given);
    if (changes.has(name)) throw setFailed(cache, given, value, "duplicate parameter");
    changes.set(name, { given, value });
  }
  for (const [name, { given, value }] of changes) {
    try {
      config.parse(name, value);
    } catch (error) {
      throw error instanceof InvalidValue ? setFailed(cache, given, value, error.message) : error;
    }
  }
  for (const [name, { value }] of changes) config.set(name, value);
  reply.ok();
}

function resetstat({ reply }: Client, { stats, dispatcher, scripts }: Parts): void {
  scripts.evicted = 0;
  stats.reset();
  dispatcher.resetStatistics();
  reply.ok();
}

export const configCommands: Family<Parts> = (parts) => {
  const command = commandsOn(parts);
  return [
    container("config", [
      command("get", -3, ["admin"], get),
      command("set", -4, ["admin"], set),
      command("rewrite", 2, ["admin"], () => {
        throw new ReplyError("ERR The server is running without a config file");
      }),
      command("resetstat", 2, ["admin"], resetstat),
    ]),
  ];
};

import { ReplyError } from "../base/errors.ts";
import { matchesGlob } from "../base/glob.ts";
import { type Reply, replyWith } from "../base/resp/reply.ts";
import type { Client } from "../server/client.ts";
import { type CommandSpec, container } from "../server/command.ts";
import { type Library, libraryName } from "../server/scripts/library.ts";
import type { RunParts } from "../server/scripts/script-run.ts";
import type { Server } from "../server/server.ts";
import { isReadable, librariesIn, payloadOfLibraries } from "../values/rdb/payload.ts";
import { DamagedData, UnknownRecord } from "../values/rdb/reader.ts";
import { unknownForm } from "./parsing.ts";
import { countKeys, effectsOfFlags, nothingToKill, runScript } from "./running-scripts.ts";
import { commandsOn, type Family } from "./server-command.ts";

type Parts = RunParts & Pick<Server, "libraries" | "monitors">;

function call(client: Client, parts: Parts, isReadOnly: boolean): void {
  const { libraries, monitors } = parts;
  if (monitors.isActive) monitors.show(client, client.args);
  const called = libraries.find(client.args.text(1));
  if (!called) throw new ReplyError("ERR Function not found");
  const keyCount = countKeys(client.args, "ERR Bad number of keys provided");
  runScript(client, parts, libraries.interpreter, called, keyCount, isReadOnly);
}

function load({ args, reply, cache }: Client, { libraries }: Parts): void {
  const unknown = args.texts(2).find((word, at) => at + 3 < args.count && word.toLowerCase() !== "replace");
  if (unknown !== undefined) throw new ReplyError(`ERR Unknown option given: ${unknown}`);
  const [text, mayReplace] = [args.text(args.count - 1), args.count > 3];
  const name = libraryName(text);
  if (!mayReplace && libraries.named(name)) throw new ReplyError(`ERR Library '${name}' already exists`);
  libraries.add([text], "replace");
  cache.state.changes++;
  reply.text(name);
}

function remove({ args, reply, cache }: Client, { libraries }: Parts): void {
  const library = libraries.named(args.text(2));
  if (!library) throw new ReplyError("ERR Library not found");
  libraries.remove(library);
  cache.state.changes++;
  reply.ok();
}

function flush(client: Client, { libraries }: Parts): void {
  const { args, reply, cache } = client;
  if (args.count > 3) throw unknownForm(client);
  if (args.count === 3 && !args.oneOf(2, ["sync", "async"]))
    throw new ReplyError("ERR FUNCTION FLUSH only supports SYNC|ASYNC option");
  libraries.flush();
  cache.state.changes++;
  reply.ok();
}

function describe(reply: Reply, { name, code, functions }: Library, withCode: boolean): void {
  const write = (...words: (string | null)[]): void => {
    for (const word of words) replyWith(reply, word);
  };
  reply.map(withCode ? 4 : 3);
  write("library_name", name, "engine", "LUA", "functions");
  reply.array(functions.length);
  for (const { functionName, description, flags } of functions) {
    reply.map(3);
    write("name", functionName, "description", description, "flags");
    reply.set(flags.length);
    for (const flag of flags) reply.status(flag);
  }
  if (withCode) write("library_code", code.text);
}

function list({ args, reply }: Client, { libraries }: Parts): void {
  let withCode = false;
  let pattern: string | undefined;
  for (let index = 2; index < args.count; index++) {
    if (!withCode && args.is(index, "withcode")) withCode = true;
    else if (pattern !== undefined || !args.is(index, "libraryname"))
      throw new ReplyError(`ERR Unknown argument ${args.text(index)}`);
    else if (++index === args.count) throw new ReplyError("ERR library name argument was not given");
    else pattern = args.text(index).toLowerCase();
  }
  const listed = libraries.all.filter(({ name }) => matchesGlob(pattern ?? "*", name.toLowerCase()));
  reply.array(listed.length);
  for (const library of listed) describe(reply, library, withCode);
}

function stats({ reply }: Client, { libraries }: Parts): void {
  const counts = { libraries_count: libraries.all.length, functions_count: libraries.functionCount };
  replyWith(reply, { running_script: null, engines: { LUA: counts } });
}

function dump({ reply, cache }: Client, { libraries }: Parts): void {
  reply.text(payloadOfLibraries(libraries.texts, cache));
}

function decode({ args, cache }: Client): string[] {
  const payload = args.at(2).view();
  if (!isReadable(payload, cache.profile))
    throw new ReplyError("ERR DUMP payload version or checksum are wrong");
  try {
    return librariesIn(payload);
  } catch (error) {
    if (error instanceof UnknownRecord) throw new ReplyError("ERR given type is not a function");
    throw error instanceof DamagedData ? new ReplyError("ERR Failed loading library payload") : error;
  }
}

function restore(client: Client, { libraries }: Parts): void {
  const { args, reply, cache } = client;
  if (args.count > 4) throw unknownForm(client);
  const policy = args.count === 3 ? "append" : args.oneOf(3, ["append", "replace", "flush"]);
  if (!policy)
    throw new ReplyError("ERR Wrong restore policy given, value should be either FLUSH, APPEND or REPLACE.");
  libraries.add(decode(client), policy);
  cache.state.changes++;
  reply.ok();
}

export const functionCommands: Family<Parts> = (parts) => {
  const command = commandsOn(parts);
  const calling = (name: string, isReadOnly: boolean): CommandSpec => ({
    ...command(name, -3, [isReadOnly ? "readonly" : "may_replicate"], (client) =>
      call(client, parts, isReadOnly),
    ),
    effectsOf: (args) => effectsOfFlags(parts.libraries.find(args.text(1))?.flags),
  });
  return [
    calling("fcall", false),
    calling("fcall_ro", true),
    container("function", [
      command("load", -3, ["write", "denyoom"], load),
      command("delete", 3, ["write"], remove),
      command("flush", -2, ["write"], flush),
      command("restore", -3, ["write", "denyoom"], restore),
      command("dump", 2, [], dump),
      command("list", -2, [], list),
      command("stats", 2, [], stats),
      command("kill", 2, [], nothingToKill),
    ]),
  ];
};

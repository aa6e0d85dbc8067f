import { ReplyError, SYNTAX_ERROR } from "../base/errors.ts";
import type { Arguments } from "../base/resp/arguments.ts";
import { replyWith } from "../base/resp/reply.ts";
import type { Client } from "../server/client.ts";
import { type CommandSpec, container, type Effects } from "../server/command.ts";
import { EVERYONE } from "../server/propagation.ts";
import { declaredFlags, type Script } from "../server/scripts/script.ts";
import { writeResult } from "../server/scripts/script-result.ts";
import { type RunParts, ScriptRun } from "../server/scripts/script-run.ts";
import type { Server } from "../server/server.ts";
import { indexesFrom } from "./parsing.ts";
import { commandsOn, type Family } from "./server-command.ts";

type Parts = RunParts & Pick<Server, "scripts" | "cache">;

function known({ args, cache }: Client, { scripts }: Parts, index: number): Script {
  const script = scripts.find(args.text(index));
  if (!script) throw new ReplyError(cache.profile.scripts.wording.unknownScript);
  return script;
}

/** From 7.0, the error of a call is not counted again when the script passes it on. */
function countFailure(
  { command, cache }: Client,
  { commands, scripts, stats }: Parts,
  message: string,
): void {
  const { lastError } = scripts.interpreter.writer;
  commands.named(command!.fullName)!.failedCalls++;
  if (!(cache.profile.scripts.raisesTables && lastError && message.startsWith(lastError)))
    stats.countError(message);
}

function evaluate(client: Client, parts: Parts, isBySha: boolean, isReadOnly: boolean): void {
  const { args, reply, cache } = client;
  const { scripts, propagation } = parts;
  if (isBySha && args.at(1).length !== 40) known(client, parts, 1);
  const keyCount = args.integer(2);
  if (keyCount > args.count - 3)
    throw new ReplyError("ERR Number of keys can't be greater than number of args");
  if (keyCount < 0) throw new ReplyError("ERR Number of keys can't be negative");
  const script = isBySha ? known(client, parts, 1) : scripts.add(args.text(1), true);
  const onlyReads = script.flags?.includes("no-writes");
  if (isReadOnly && onlyReads === false)
    throw new ReplyError("ERR Can not execute a script with write flag using *_ro command.");
  scripts.noteUse(script);
  const { interpreter, timeLimitMs } = scripts;
  const run = new ScriptRun(parts, client, interpreter.writer, script, onlyReads || isReadOnly);
  const words = indexesFrom(args, 3).map((index) => args.at(index).view());
  try {
    const result = interpreter.run(script, timeLimitMs, run, words, keyCount);
    writeResult(reply, result, cache.profile.replies.doubles);
    if (result[0] === "error") countFailure(client, parts, result[1]!);
  } finally {
    propagation.audience = EVERYONE;
  }
}

/** A script that declares its flags is refused or held back before it starts, as a command is. */
function declaredEffects({ scripts, cache }: Parts, args: Arguments, isBySha: boolean): Effects | undefined {
  try {
    const flags = isBySha ? scripts.find(args.text(1))?.flags : declaredFlags(args.text(1), cache.profile);
    const isWrite = !flags?.includes("no-writes");
    return flags && { isWrite, growsMemory: isWrite && !flags.includes("allow-oom"), mayReplicate: false };
  } catch {
    // The command itself reports a malformed first line.
    return undefined;
  }
}

function flush({ args, reply }: Client, { scripts }: Parts): void {
  if (args.count > (args.oneOf(2, ["sync", "async"]) ? 3 : 2))
    throw new ReplyError("ERR SCRIPT FLUSH only support SYNC|ASYNC option");
  scripts.flush();
  reply.ok();
}

function exists({ args, reply }: Client, { scripts }: Parts): void {
  replyWith(
    reply,
    args.texts(2).map((sha) => Number(scripts.find(sha) !== undefined)),
  );
}

/** Test harnesses send this to make sure that no function is loaded, which is so. */
function flushFunctions({ args, reply }: Client): void {
  if (args.count > (args.oneOf(2, ["sync", "async"]) ? 3 : 2)) throw new ReplyError(SYNTAX_ERROR);
  reply.ok();
}

export const scriptCommands: Family<Parts> = (parts) => {
  const command = commandsOn(parts);
  const evaluation = (name: string): CommandSpec => {
    const [isBySha, isReadOnly] = [name.includes("sha"), name.endsWith("_ro")];
    const run = (client: Client): void => evaluate(client, parts, isBySha, isReadOnly);
    return {
      ...command(name, -3, [isReadOnly ? "readonly" : "may_replicate"], run),
      effectsOf: (args) => declaredEffects(parts, args, isBySha),
    };
  };
  return [
    ...["eval", "evalsha", "eval_ro", "evalsha_ro"].map(evaluation),
    container("script", [
      command("load", 3, [], ({ args, reply }, { scripts }) =>
        reply.text(scripts.add(args.text(2), false).sha),
      ),
      command("exists", -3, [], exists),
      command("flush", -2, [], flush),
      command("show", 3, [], (client) => client.reply.text(known(client, parts, 2).text)),
      // The engine runs one thing at a time, so no script is running when this arrives.
      command("kill", 2, [], () => {
        throw new ReplyError("NOTBUSY No scripts in execution right now.");
      }),
    ]),
    container("function", [command("flush", -2, [], flushFunctions)]),
  ];
};

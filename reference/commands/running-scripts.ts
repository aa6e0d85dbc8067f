import { ReplyError } from "../base/errors.ts";
import type { Arguments } from "../base/resp/arguments.ts";
import type { Client } from "../server/client.ts";
import type { Effects } from "../server/command.ts";
import { EVERYONE } from "../server/propagation.ts";
import type { Interpreter } from "../server/scripts/interpreter.ts";
import type { Script } from "../server/scripts/script.ts";
import { writeResult } from "../server/scripts/script-result.ts";
import { type RunParts, ScriptRun } from "../server/scripts/script-run.ts";
import { indexesFrom } from "./parsing.ts";

/** What EVAL and FCALL share. */

export function countKeys(args: Arguments, notANumber?: string): number {
  const keyCount = args.integer(2, notANumber);
  if (keyCount > args.count - 3)
    throw new ReplyError("ERR Number of keys can't be greater than number of args");
  if (keyCount < 0) throw new ReplyError("ERR Number of keys can't be negative");
  return keyCount;
}

/** From 7.0, the error of a call is not counted again when the script passes it on. */
function countFailure(
  { command, cache }: Client,
  { commands, stats }: RunParts,
  { writer: { lastError } }: Interpreter,
  message: string,
): void {
  commands.named(command!.fullName)!.failedCalls++;
  if (!(cache.profile.scripts.raisesTables && lastError && message.startsWith(lastError)))
    stats.countError(message);
}

export function runScript(
  client: Client,
  parts: RunParts,
  interpreter: Interpreter,
  script: Script,
  keyCount: number,
  isReadOnly: boolean,
): void {
  const { args, reply, cache } = client;
  const onlyReads = script.flags?.includes("no-writes");
  if (isReadOnly && onlyReads === false)
    throw new ReplyError("ERR Can not execute a script with write flag using *_ro command.");
  const run = new ScriptRun(parts, client, interpreter.writer, script, onlyReads || isReadOnly);
  const words = indexesFrom(args, 3).map((index) => args.at(index).view());
  try {
    const result = interpreter.run(script, run, words, keyCount);
    writeResult(reply, result, cache.profile.replies.doubles);
    if (result[0] === "error") countFailure(client, parts, interpreter, result[1]!);
  } finally {
    parts.propagation.audience = EVERYONE;
  }
}

/** A script that declares its flags is refused or held back before it starts, as a command is. */
export function effectsOfFlags(flags: Script["flags"]): Effects | undefined {
  const isWrite = !flags?.includes("no-writes");
  return flags && { isWrite, growsMemory: isWrite && !flags.includes("allow-oom"), mayReplicate: false };
}

/** The engine runs one thing at a time, so no script is running when a KILL arrives. */
export function nothingToKill(): never {
  throw new ReplyError("NOTBUSY No scripts in execution right now.");
}

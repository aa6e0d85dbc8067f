import { ReplyError } from "../base/errors.ts";
import type { Arguments } from "../base/resp/arguments.ts";
import { replyWith } from "../base/resp/reply.ts";
import type { Client } from "../server/client.ts";
import { type CommandSpec, container, type Effects } from "../server/command.ts";
import { declaredFlags, type Script } from "../server/scripts/script.ts";
import type { RunParts } from "../server/scripts/script-run.ts";
import type { Server } from "../server/server.ts";
import { countKeys, effectsOfFlags, nothingToKill, runScript } from "./running-scripts.ts";
import { commandsOn, type Family } from "./server-command.ts";

type Parts = RunParts & Pick<Server, "scripts" | "cache" | "monitors">;

function known({ args, cache }: Client, { scripts }: Parts, index: number): Script {
  const script = scripts.find(args.text(index));
  if (!script) throw new ReplyError(cache.profile.scripts.wording.unknownScript);
  return script;
}

function evaluate(client: Client, parts: Parts, isBySha: boolean, isReadOnly: boolean): void {
  const { args } = client;
  const { scripts, monitors } = parts;
  if (monitors.isActive) monitors.show(client, args);
  if (isBySha && args.at(1).length !== 40) known(client, parts, 1);
  const keyCount = countKeys(args);
  const script = isBySha ? known(client, parts, 1) : scripts.add(args.text(1), true);
  scripts.noteUse(script);
  runScript(client, parts, scripts.interpreter, script, keyCount, isReadOnly);
}

function declaredEffects({ scripts, cache }: Parts, args: Arguments, isBySha: boolean): Effects | undefined {
  try {
    return effectsOfFlags(
      isBySha ? scripts.find(args.text(1))?.flags : declaredFlags(args.text(1), cache.profile),
    );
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
      command("kill", 2, [], nothingToKill),
    ]),
  ];
};

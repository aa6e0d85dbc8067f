import { OUT_OF_MEMORY, READ_ONLY } from "../../base/errors.ts";
import type { Arguments } from "../../base/resp/arguments.ts";
import { Client } from "../client.ts";
import type { Command } from "../command.ts";
import type { CommandTable } from "../command-table.ts";
import type { Dispatcher } from "../dispatcher.ts";
import { lackOf } from "../lacking.ts";
import type { Propagation } from "../propagation.ts";
import type { Stats } from "../stats.ts";
import type { ScriptHost } from "./interpreter.ts";
import type { LuaWriter } from "./lua-writer.ts";
import type { Script } from "./script.ts";

/** Beside every administrative command, and those that need no password. */
const NOT_IN_SCRIPTS =
  /^(client|script|function|eval.*|fcall.*|multi|exec|discard|(un)?watch|[ps]?(un)?subscribe|role)$/;

export interface RunParts {
  readonly commands: CommandTable;
  readonly dispatcher: Dispatcher;
  readonly propagation: Propagation;
  readonly stats: Stats;
}

/** One run of a script: Redis's rules for the commands that it calls. Their effects are propagated, not the script. */
export class ScriptRun implements ScriptHost {
  private readonly client: Client;
  /** A script that has begun to write must be able to finish, so memory stops only its first write. */
  private mayGrow: boolean;

  constructor(
    private readonly parts: RunParts,
    caller: Client,
    writer: LuaWriter,
    { flags }: Script,
    private readonly isReadOnly: boolean,
  ) {
    this.client = new Client(caller.id, caller.cache, writer);
    this.client.db = caller.db;
    this.client.isScript = true;
    this.mayGrow =
      flags?.includes("allow-oom") || flags?.includes("no-writes") === false || !parts.dispatcher.wasFull;
  }

  call(args: Arguments): void {
    const { commands, dispatcher, stats } = this.parts;
    const command = args.count > 0 ? commands.resolve(args) : undefined;
    const refusal = this.refusal(command, args);
    if (refusal === undefined) {
      this.mayGrow ||= command!.isWrite;
      const { loop, state, profile } = this.client.cache;
      loop.clock.spend(profile.costs.scriptCallUs / 1000);
      state.preciseNowMs = loop.clock.now();
      dispatcher.execute(this.client, command!, args);
      return;
    }
    if (command) command.rejectedCalls++;
    stats.countError(refusal);
    this.client.reply.error(refusal);
  }

  knows(command: string): boolean {
    return this.parts.commands.named(command.toLowerCase()) !== undefined;
  }

  setAudience(bits: number): void {
    this.parts.propagation.audience = bits;
  }

  private refusal(command: Command | undefined, args: Arguments): string | undefined {
    const { profile, state, settings } = this.client.cache;
    const { wording, refusedCommands } = profile.scripts;
    if (args.count === 0) return wording.refusal(wording.noArguments);
    if (!command || (command.isContainer && args.count > 1))
      return lackOf(args, profile) ?? wording.refusal(wording.unknownCommand);
    if (!command.accepts(args.count) || command.isContainer) return wording.refusal(wording.wrongArity);
    const { name } = command.parent ?? command;
    if (
      command.flags.includes("admin") ||
      command.isOpen ||
      NOT_IN_SCRIPTS.test(name) ||
      refusedCommands.includes(name)
    )
      return wording.refusal(wording.notAllowed);
    const lacksMemory = command.growsMemory && !this.mayGrow;
    if (lacksMemory && profile.scripts.checksMemoryFirst) return OUT_OF_MEMORY;
    if (this.isReadOnly && (command.isWrite || command.mayReplicate))
      return "ERR Write commands are not allowed from read-only scripts.";
    if (command.isWrite && state.isReplica && settings["replica-read-only"])
      return wording.serverError(READ_ONLY);
    return lacksMemory ? wording.serverError(OUT_OF_MEMORY) : undefined;
  }
}

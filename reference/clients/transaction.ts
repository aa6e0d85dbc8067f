import type { Command } from "../commands/command.ts";
import type { Arguments } from "../protocol/arguments.ts";

/** What a client has sent since MULTI. */
export class Transaction {
  readonly queued: { readonly command: Command; readonly args: Arguments }[] = [];
  /** A command was refused instead of queued, so EXEC will fail. */
  isDoomed = false;
  growsMemory = false;
  isWrite = false;

  add(command: Command, args: Arguments): void {
    if (this.isDoomed) return;
    this.queued.push({ command, args: args.copy() });
    this.growsMemory ||= command.growsMemory;
    this.isWrite ||= command.isWrite;
  }
}

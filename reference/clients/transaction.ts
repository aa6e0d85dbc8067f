import type { Command } from "../commands/command.ts";
import type { Arguments } from "../protocol/arguments.ts";

const ARGUMENT_BYTES = 256;

/** What a client has sent since MULTI. */
export class Transaction {
  readonly queued: { readonly command: Command; readonly args: Arguments }[] = [];
  /** A command was refused instead of queued, so EXEC will fail. */
  isDoomed = false;
  /** Roughly what the queue takes. */
  bytes = 0;
  growsMemory = false;
  isWrite = false;

  add(command: Command, args: Arguments): void {
    if (this.isDoomed) return;
    this.queued.push({ command, args: args.copy() });
    for (let index = 0; index < args.count; index++) this.bytes += ARGUMENT_BYTES + args.at(index).length;
    this.growsMemory ||= command.growsMemory;
    this.isWrite ||= command.isWrite;
  }
}

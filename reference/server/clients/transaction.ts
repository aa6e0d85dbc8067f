import type { Arguments } from "../../base/resp/arguments.ts";
import type { Client } from "../client.ts";
import type { Command, Effects } from "../command.ts";
import type { Clients } from "./clients.ts";
import type { Watches } from "./watches.ts";

const ARGUMENT_BYTES = 256;

/** What a client has sent since MULTI. */
export class Transaction implements Effects {
  readonly queued: { readonly command: Command; readonly args: Arguments }[] = [];
  /** A command was refused instead of queued, so EXEC will fail. */
  isDoomed = false;
  /** Roughly what the queue takes. */
  bytes = 0;
  growsMemory = false;
  isWrite = false;
  mayReplicate = false;

  add(command: Command, args: Arguments): void {
    if (this.isDoomed) return;
    this.queued.push({ command, args: args.copy() });
    for (let index = 0; index < args.count; index++) this.bytes += ARGUMENT_BYTES + args.at(index).length;
    const effects = command.effectsOf?.(args) ?? command;
    this.growsMemory ||= effects.growsMemory;
    this.isWrite ||= effects.isWrite;
    this.mayReplicate ||= effects.mayReplicate;
  }
}

/** The transactions that are open. */
export class Transactions {
  private readonly open = new Map<Client, Transaction>();

  constructor(
    private readonly watches: Watches,
    clients: Clients,
  ) {
    clients.reset.on((client) => this.end(client));
  }

  of(client: Client): Transaction | undefined {
    return client.isInTransaction ? this.open.get(client) : undefined;
  }

  begin(client: Client): void {
    this.open.set(client, new Transaction());
    client.isInTransaction = true;
  }

  end(client: Client): void {
    this.open.delete(client);
    client.isInTransaction = false;
    this.watches.clear(client);
  }
}

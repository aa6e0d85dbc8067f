import type { Client } from "./client.ts";
import type { Command } from "./commands/command.ts";
import { OUT_OF_MEMORY, READ_ONLY, ReplyError, wrongArity } from "./errors.ts";
import type { Arguments } from "./protocol/arguments.ts";
import type { Server } from "./server.ts";

const QUOTED_LENGTH = 128;
const ENDS_TRANSACTION = new Set(["exec", "discard", "quit", "reset"]);
const NEVER_QUEUED = new Set([...ENDS_TRANSACTION, "multi", "watch"]);
const FOR_SUBSCRIBERS = new Set([
  "subscribe",
  "psubscribe",
  "unsubscribe",
  "punsubscribe",
  "ping",
  "quit",
  "reset",
]);

/** Takes a request through Redis's checks, in Redis's order, and runs it. */
export class Dispatcher {
  constructor(protected readonly server: Server) {}

  dispatch(client: Client, args: Arguments): void {
    const { server } = this;
    const command = server.commands.resolve(args);
    server.nowMs = Math.floor(server.preciseNowMs);
    server.currentClient = client;
    client.args = args;
    client.command = command;
    const refusal = command ? this.refusal(client, command) : this.unknownCommand(args);
    if (refusal !== undefined) this.refuse(client, refusal);
    else if (client.transaction && !NEVER_QUEUED.has(command!.fullName)) {
      client.transaction.add(command!, args);
      client.reply.status("QUEUED");
      if (client.transaction.bytes > server.settings["client-query-buffer-limit"]) client.transport?.close();
    } else this.execute(client, command!);
    server.blocking.serveReady();
    server.pubsub.deliverHeld();
    server.currentClient = undefined;
  }

  /** Runs a command that has passed the checks, on `client.args`. */
  execute(client: Client, command: Command): void {
    const { server } = this;
    const { changes, preciseNowMs: startMs } = server;
    try {
      command.run(client);
    } catch (error) {
      if (!(error instanceof ReplyError)) throw error;
      command.failedCalls++;
      this.sendError(client, error.message);
    }
    // One reading of the clock serves as this command's end and the next one's start.
    server.preciseNowMs = server.clock.now();
    const elapsedMs = server.preciseNowMs - startMs;
    command.calls++;
    command.totalMs += elapsedMs;
    server.stats.commandsProcessed++;
    server.latency.record(command.isFast ? "fast-command" : "command", elapsedMs);
    server.memory.notePeak();
    if (command.isWrite && server.changes !== changes && server.propagation.isActive) {
      server.propagation.send(client.db.id, client.propagateAs ?? client.args.texts());
    }
    client.propagateAs = undefined;
  }

  /** Eviction happens here, before the command, whether or not the command needs memory. */
  private refusal(client: Client, command: Command): string | undefined {
    const { server } = this;
    if (!command.accepts(client.args.count) || command.isContainer) return this.misuse(client.args, command);
    if (client.needsAuthentication && !command.isOpen) return "NOAUTH Authentication required.";
    if (client.transaction && server.profile.transactions.refusedCommands.includes(command.fullName)) {
      return "ERR Command not allowed inside a transaction";
    }
    const hasRoom = server.evictor.makeRoom();
    if (client.isPrimary) return undefined;
    // EXEC answers for the commands that it would run.
    const work = client.transaction && command.fullName === "exec" ? client.transaction : command;
    if (!hasRoom && (work.growsMemory || this.queueingNeedsMemory(client, command))) return OUT_OF_MEMORY;
    if (work.isWrite && server.isReplica && server.settings["replica-read-only"]) return READ_ONLY;
    if (client.subscriptions > 0 && client.reply.protocol === 2 && !FOR_SUBSCRIBERS.has(command.fullName)) {
      const allowed = server.profile.replies.subscriberCommands;
      return `ERR Can't execute '${command.fullName}': only ${allowed} are allowed in this context`;
    }
    return undefined;
  }

  private queueingNeedsMemory({ transaction }: Client, { fullName }: Command): boolean {
    return (
      transaction !== undefined &&
      this.server.profile.transactions.queueNeedsMemory &&
      !ENDS_TRANSACTION.has(fullName)
    );
  }

  private refuse(client: Client, message: string): void {
    if (client.command) client.command.rejectedCalls++;
    if (client.transaction) client.transaction.isDoomed = true;
    if (client.command?.fullName === "exec") {
      this.server.watches.endTransaction(client);
      this.sendError(client, `EXECABORT Transaction discarded because of: ${message.replace(/^ERR /, "")}`);
    } else this.sendError(client, message);
  }

  private sendError(client: Client, message: string): void {
    this.server.stats.countError(message);
    client.reply.error(message);
  }

  /** A wrong number of arguments, or a subcommand that does not exist. */
  private misuse(args: Arguments, command: Command): string {
    const { firstClassSubcommands } = this.server.profile;
    const container = command.isContainer ? command : command.parent;
    if (!container || args.count < 2 || (firstClassSubcommands && command.parent)) {
      return wrongArity(command.fullName);
    }
    const problem = firstClassSubcommands
      ? "unknown subcommand"
      : "Unknown subcommand or wrong number of arguments for";
    return `ERR ${problem} '${args.text(1).slice(0, QUOTED_LENGTH).split("\0", 1)[0]}'. Try ${container.name.toUpperCase()} HELP.`;
  }

  unknownCommand(args: Arguments): string {
    const [quote, separator] = this.server.profile.quotesCommandNames ? ["'", " "] : ["`", ", "];
    const quoted = (index: number, room: number): string =>
      quote + args.text(index).slice(0, room).split("\0", 1)[0] + quote;
    let shown = "";
    for (let index = 1; index < args.count && shown.length < QUOTED_LENGTH; index++) {
      shown += quoted(index, QUOTED_LENGTH - shown.length) + separator;
    }
    return `ERR unknown command ${quoted(0, QUOTED_LENGTH)}, with args beginning with: ${shown}`;
  }
}

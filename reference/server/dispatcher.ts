import { OUT_OF_MEMORY, READ_ONLY, ReplyError, wrongArity } from "../base/errors.ts";
import type { Arguments } from "../base/resp/arguments.ts";
import type { Cache } from "../cache/cache.ts";
import { OBJECT_BYTES } from "../cache/memory/models.ts";
import { stringBlockBytes } from "../values/allocation.ts";
import type { Client, Wish } from "./client.ts";
import type { Blocking } from "./clients/blocking.ts";
import type { Clients } from "./clients/clients.ts";
import type { Monitors } from "./clients/monitors.ts";
import type { Pause } from "./clients/pause.ts";
import type { Tracking } from "./clients/tracking.ts";
import type { Transaction, Transactions } from "./clients/transaction.ts";
import type { Command, Effects } from "./command.ts";
import type { CommandTable } from "./command-table.ts";
import { lackOf } from "./lacking.ts";
import type { LatencyMonitor } from "./latency.ts";
import type { Propagation } from "./propagation.ts";
import type { Stats } from "./stats.ts";

const QUOTED_LENGTH = 128;
const ENDS_TRANSACTION = new Set(["exec", "discard", "quit", "reset"]);
const NEVER_QUEUED = new Set([...ENDS_TRANSACTION, "multi", "watch"]);
const FOR_SUBSCRIBERS = new Set([
  "subscribe",
  "psubscribe",
  "unsubscribe",
  "punsubscribe",
  "ssubscribe",
  "sunsubscribe",
  "ping",
  "quit",
  "reset",
]);

/** What Redis allocates for a command's latency histogram, at its first call. */
export const HISTOGRAM_BYTES = 24_688;

/** A string's block is at most a quarter longer than the string, and this. */
const MOST_BLOCK_OVERHEAD_BYTES = 13;

/** Every client has this much room for replies to begin with. */
const REPLY_BUFFER_BYTES = 16_384;

export interface DispatcherParts {
  readonly cache: Cache;
  readonly commands: CommandTable;
  readonly clients: Clients;
  readonly transactions: Transactions;
  readonly blocking: Blocking;
  readonly pause: Pause;
  readonly tracking: Tracking;
  readonly monitors: Monitors;
  readonly propagation: Propagation;
  readonly stats: Stats;
  readonly latency: LatencyMonitor;
}

/** EXEC answers for the commands that it would run. */
const effectsOf = (command: Command, args: Arguments, transaction: Transaction | undefined): Effects =>
  transaction && command.fullName === "exec" ? transaction : (command.effectsOf?.(args) ?? command);

/** Takes a request through Redis's checks, in Redis's order, and runs it. */
export class Dispatcher {
  /** Whether memory was over the limit, with nothing to evict, when the running request came. */
  wasFull = false;
  private readonly cache: Cache;

  constructor(private readonly parts: DispatcherParts) {
    this.cache = parts.cache;
  }

  dispatch(client: Client, args: Arguments, command = this.parts.commands.resolve(args)): void {
    const { clients, blocking, tracking } = this.parts;
    const { state } = this.cache;
    state.requestMs = state.preciseNowMs;
    state.nowMs = Math.floor(state.preciseNowMs);
    clients.serve(client);
    if (command !== undefined && this.needsNoChecks(client, command, args))
      this.execute(client, command, args);
    else this.check(client, command, args);
    if (tracking.isActive) tracking.endRequest(client, command);
    clients.deliverHeld();
    blocking.serveReady();
    clients.rest();
  }

  /** As is true of most requests. */
  private needsNoChecks(client: Client, command: Command, args: Arguments): boolean {
    const { state, evictor } = this.cache;
    const isPlain = client.isAuthenticated && !client.isInTransaction && client.subscriptions === 0;
    return (
      isPlain &&
      !client.isMonitor &&
      !state.isReplica &&
      !state.isPaused &&
      command.accepts(args.count) &&
      !command.isContainer &&
      (evictor.isIdle || this.surelyFits(client, args))
    );
  }

  /** Whether `makeRoom` would do nothing, by a bound that is quicker to work out than its sum. */
  private surelyFits({ reply }: Client, args: Arguments): boolean {
    let bytes = reply.pendingBytes ?? 0;
    for (let index = 0; index < args.count; index++) {
      const { length } = args.at(index);
      bytes += OBJECT_BYTES + MOST_BLOCK_OVERHEAD_BYTES + length + (length >> 2);
    }
    return !this.wasFull && this.cache.evictor.wouldRest(bytes);
  }

  private check(client: Client, command: Command | undefined, args: Arguments): void {
    const transaction = this.parts.transactions.of(client);
    client.args = args;
    client.command = command;
    const refusal = command ? this.refusal(client, command, transaction) : this.unknownCommand(args);
    if (refusal !== undefined) this.refuse(client, command, refusal);
    else if (!client.isPrimary && this.parts.pause.holds(client, effectsOf(command!, args, transaction)))
      this.postpone(client, command!, args.copy());
    else if (transaction && !NEVER_QUEUED.has(command!.fullName)) {
      transaction.add(command!, args);
      client.reply.status("QUEUED");
      if (transaction.bytes > this.cache.settings["client-query-buffer-limit"]) client.transport?.close();
    } else this.execute(client, command!, args);
  }

  /** Runs a command that has passed the checks. A retry is that of a command which had to wait. */
  execute(client: Client, command: Command, args: Arguments, isRetry = false): void {
    const { state, loop, memory } = this.cache;
    const { changes, preciseNowMs: startMs } = state;
    // Storing a reference costs a write barrier, and they are mostly the same ones.
    if (client.args !== args) client.args = args;
    if (client.command !== command) client.command = command;
    try {
      command.run(client);
    } catch (error) {
      this.fail(client, command, error);
    }
    // One reading of the clock serves as this command's end and the next one's start.
    state.preciseNowMs = loop.clock.now();
    this.countCall(command, state.preciseNowMs - startMs);
    memory.notePeak();
    if (
      this.parts.propagation.isActive &&
      state.changes !== changes &&
      (command.isWrite || client.propagateAs)
    )
      this.propagate(client, args);
    client.propagateAs = undefined;
    if (this.parts.tracking.isActive) this.parts.tracking.noteReads(client, command, args);
    if (this.parts.monitors.isActive && !isRetry) this.parts.monitors.noteCommand(client, command, args);
    if (client.wish) this.block(client, client.wish, command);
  }

  private postpone(client: Client, command: Command, args: Arguments): void {
    if (client.transport) this.parts.pause.postpone(client, () => this.dispatch(client, args));
    else
      this.refuse(
        client,
        command,
        "ERR clients are paused, and engine.call cannot wait: send CLIENT UNPAUSE first",
      );
  }

  private fail(client: Client, command: Command, error: unknown): void {
    if (!(error instanceof ReplyError)) throw error;
    command.failedCalls++;
    this.sendError(client, error.message);
  }

  private propagate(client: Client, args: Arguments): void {
    for (const words of client.propagateAs?.() ?? [args.texts()])
      this.parts.propagation.send(client.db.id, words);
  }

  private block(client: Client, wish: Wish, command: Command): void {
    this.parts.blocking.block(client, wish, (outcome) =>
      outcome instanceof ReplyError
        ? this.fail(client, command, outcome)
        : this.execute(client, command, outcome, true),
    );
  }

  private countCall(command: Command, elapsedMs: number): void {
    const { settings } = this.cache;
    command.calls++;
    command.totalMs += elapsedMs;
    this.parts.stats.counts.commandsProcessed++;
    if (elapsedMs >= 1) this.parts.latency.record(command.isFast ? "fast-command" : "command", elapsedMs);
    if (settings["latency-tracking"])
      (command.histogram ?? this.newHistogram(command))[32 - Math.clz32(elapsedMs * 1000)]!++;
  }

  private newHistogram(command: Command): Float64Array {
    this.cache.memory.add(HISTOGRAM_BYTES);
    command.histogram = new Float64Array(33);
    return command.histogram;
  }

  /** Gives back the histograms' memory too. */
  resetStatistics(): void {
    for (const command of this.parts.commands.withSubcommands()) {
      if (command.histogram) this.cache.memory.add(-HISTOGRAM_BYTES);
      command.resetStatistics();
    }
  }

  /**
   * Redis has read the arguments into memory by the time it evicts, so a large write can fail where a small one fits.
   * The replies to a pipeline's earlier commands are in memory too.
   */
  private makeRoom({ args, reply }: Client): boolean {
    const { settings, memory, evictor } = this.cache;
    let bytes = Math.max((reply.pendingBytes ?? 0) - REPLY_BUFFER_BYTES, 0);
    for (let index = settings.maxmemory > 0 ? 0 : args.count; index < args.count; index++)
      bytes += OBJECT_BYTES + stringBlockBytes(args.at(index).length);
    memory.add(bytes);
    const hasRoom = evictor.makeRoom();
    memory.add(-bytes);
    return hasRoom;
  }

  /** Eviction happens here, before the command, whether or not the command needs memory. */
  private refusal(
    client: Client,
    command: Command,
    transaction: Transaction | undefined,
  ): string | undefined {
    const { profile, state, settings } = this.cache;
    if (!command.accepts(client.args.count) || command.isContainer) return this.misuse(client.args, command);
    if (client.needsAuthentication && !command.isOpen) return "NOAUTH Authentication required.";
    if (transaction && profile.transactions.refusedCommands.includes(command.fullName)) {
      const name = profile.transactions.namesRefusedCommand ? ` '${command.fullName}'` : "";
      return `ERR Command${name} not allowed inside a transaction`;
    }
    const hasRoom = this.makeRoom(client);
    this.wasFull = !hasRoom;
    // A client has to learn that its cached key was evicted before it gets the reply.
    this.parts.clients.deliverHeld();
    if (client.isPrimary) return undefined;
    const work = effectsOf(command, client.args, transaction);
    if (!hasRoom && (work.growsMemory || (transaction && this.queueingNeedsMemory(command))))
      return OUT_OF_MEMORY;
    if (work.isWrite && state.isReplica && settings["replica-read-only"]) return READ_ONLY;
    if (client.subscriptions > 0 && client.reply.protocol === 2 && !FOR_SUBSCRIBERS.has(command.fullName)) {
      const allowed = profile.replies.subscriberCommands;
      return `ERR Can't execute '${command.fullName}': only ${allowed} are allowed in this context`;
    }
    const usesKeys = command.isWrite || command.mayReplicate || command.flags.includes("readonly");
    return client.isMonitor && usesKeys ? profile.replies.monitorUsesKeys : undefined;
  }

  private queueingNeedsMemory({ fullName }: Command): boolean {
    return this.cache.profile.transactions.queueNeedsMemory && !ENDS_TRANSACTION.has(fullName);
  }

  private refuse(client: Client, command: Command | undefined, message: string): void {
    const { transactions } = this.parts;
    const transaction = transactions.of(client);
    if (command) command.rejectedCalls++;
    if (transaction) transaction.isDoomed = true;
    if (command?.fullName === "exec") {
      transactions.end(client);
      this.sendError(client, `EXECABORT Transaction discarded because of: ${message.replace(/^ERR /, "")}`);
    } else this.sendError(client, message);
  }

  private sendError(client: Client, message: string): void {
    this.parts.stats.countError(message);
    client.reply.error(message);
  }

  /** A wrong number of arguments, or a subcommand that does not exist. */
  private misuse(args: Arguments, command: Command): string {
    const { firstClassSubcommands } = this.cache.profile;
    const container = command.isContainer ? command : command.parent;
    if (!container || args.count < 2 || (firstClassSubcommands && command.parent)) {
      return wrongArity(command.fullName);
    }
    const lack = lackOf(args, this.cache.profile);
    if (lack) return lack;
    const problem = firstClassSubcommands
      ? "unknown subcommand"
      : "Unknown subcommand or wrong number of arguments for";
    return `ERR ${problem} '${args.text(1).slice(0, QUOTED_LENGTH).split("\0", 1)[0]}'. Try ${container.name.toUpperCase()} HELP.`;
  }

  private unknownCommand(args: Arguments): string {
    const lack = lackOf(args, this.cache.profile);
    if (lack) return lack;
    const [quote, separator] = this.cache.profile.quotesCommandNames ? ["'", " "] : ["`", ", "];
    const quoted = (index: number, room: number): string =>
      quote + args.text(index).slice(0, room).split("\0", 1)[0] + quote;
    if (args.count === 1 && !this.cache.profile.replies.listsAbsentArguments)
      return `ERR unknown command ${quoted(0, QUOTED_LENGTH)}`;
    let shown = "";
    for (let index = 1; index < args.count && shown.length < QUOTED_LENGTH; index++) {
      shown += quoted(index, QUOTED_LENGTH - shown.length) + separator;
    }
    return `ERR unknown command ${quoted(0, QUOTED_LENGTH)}, with args beginning with: ${shown}`;
  }
}

import { type Argument, ArgumentEncoder } from "./base/resp/argument-encoder.ts";
import { Arguments } from "./base/resp/arguments.ts";
import { ValueWriter } from "./base/resp/value-writer.ts";
import type { Cache } from "./cache/cache.ts";
import { Engine } from "./engine.ts";
import type { EngineOptions } from "./engine-options.ts";
import type { SettingName } from "./profiles/settings.ts";
import type { Client } from "./server/client.ts";
import type { Command } from "./server/command.ts";
import { changeBytes } from "./server/persistence/disk.ts";
import type { Server } from "./server/server.ts";
import type { Stats } from "./server/stats.ts";

class UnreadReplies extends ValueWriter {
  override bytes(): void {}
  override text(): void {}
  override error(): void {}
  override array(): void {}
}

/** A client that reads no replies. Its owner begins and ends the passes of the event loop. */
export class QuietClient {
  private readonly client: Client;
  private readonly encoder = new ArgumentEncoder();

  constructor(private readonly server: Server) {
    this.client = server.clients.create(new UnreadReplies());
  }

  /** Unlike SELECT, this does not count as a command. */
  select(database: number): void {
    this.client.db = this.server.cache.keyspace.database(database);
  }

  /** The result holds until the next `encode` or `call`. */
  encode(command: readonly Argument[]): Arguments {
    return this.encoder.encode(command);
  }

  send(args: Arguments, command: Command | undefined): void {
    this.server.dispatcher.dispatch(this.client, args, command);
  }

  call(command: readonly [string, ...Argument[]]): void {
    this.send(this.encode(command), this.server.commands.spelt(command[0]));
  }
}

/** An engine for programs that load its cache directly, or measure it. */
export class OpenEngine extends Engine {
  /** The keys, their memory, and the events that tell what happens to them. */
  readonly cache: Cache = this.server.cache;

  /** An engine in which `fault` has changed a part, to prove that a check notices. */
  static withFault(options: EngineOptions, fault: (parts: Server, engine: Engine) => void): Engine {
    const engine = new OpenEngine(options);
    fault(engine.server, engine);
    return engine;
  }

  /** The counters of INFO. */
  get counts(): Readonly<Stats["counts"]> {
    return this.server.stats.counts;
  }

  /** Unlike CONFIG SET, this does not count as a command. */
  configure(name: SettingName, value: string | number): void {
    this.server.config.set(name, String(value));
  }

  /** The command or subcommand that these words ask for, if this release has it. */
  commandFor(words: readonly string[]): Command | undefined {
    const { commands } = this.server;
    return commands.spelt(words[0] ?? "") ?? commands.resolve(Arguments.of(words.slice(0, 2)));
  }

  quietClient(): QuietClient {
    return new QuietClient(this.server);
  }

  /** Tells the size of each change that a replica would be sent. The result stops that. */
  onChange(listener: (bytes: number) => void): () => void {
    return this.server.propagation.changes.on((change) => listener(changeBytes(change)));
  }
}

import { ReplyError } from "./base/errors.ts";
import { SeededRandom } from "./base/random.ts";
import { type Argument, ArgumentEncoder } from "./base/resp/argument-encoder.ts";
import { type ReplyValue, ValueWriter } from "./base/resp/value-writer.ts";
import { VirtualClock } from "./base/time/virtual-clock.ts";
import { commandsOf } from "./commands/index.ts";
import {
  chooseClock,
  chooseProfile,
  ENGINE_OPTIONS,
  type EngineOptions,
  refuseUnknownOptions,
} from "./engine-options.ts";
import { listen, type Listener as OpenPort } from "./net/listener.ts";
import type { Client } from "./server/client.ts";
import type { Handler } from "./server/command.ts";
import { Disk } from "./server/persistence/disk.ts";
import type { ReplicationLink } from "./server/replication/link.ts";
import { Server } from "./server/server.ts";

export interface Listener extends OpenPort, AsyncDisposable {}

/** A model of one Redis server. */
export class Engine implements Disposable, AsyncDisposable {
  protected readonly server: Server;
  private readonly encoder = new ArgumentEncoder();
  private readonly writer = new ValueWriter();
  private readonly client: Client;
  /** Absent where the clock is the process's, or one that other engines may share. */
  private readonly ownClock: VirtualClock | undefined;
  private readonly ports = new Set<OpenPort>();
  private closing: Promise<void> | undefined;

  constructor(options: EngineOptions = {}) {
    refuseUnknownOptions("new Engine", options, ENGINE_OPTIONS);
    const { seed = 1, settings = {}, disk = new Disk(), replacements, longestKeptString } = options;
    if (!Number.isSafeInteger(seed)) throw new RangeError(`The seed has to be an integer, not ${seed}`);
    const profile = chooseProfile(options.profile ?? "7.2");
    const random = new SeededRandom(seed);
    const clock = chooseClock(options);
    this.ownClock = clock !== options.clock && clock instanceof VirtualClock ? clock : undefined;
    this.server = new Server({ profile, clock, random, replacements, longestKeptString }, disk);
    this.server.commands.define(commandsOf(this.server), profile);
    this.client = this.server.clients.create(this.writer);
    try {
      this.server.config.setAll(settings);
      if (options.asReplica) this.server.cache.setRole(true);
      this.server.persistence.open();
    } catch (error) {
      this.server.close();
      throw error;
    }
  }

  /** Runs a command. An error reply is thrown as a `ReplyError`. `Reply` states what you expect, and is not checked. */
  call<Reply extends ReplyValue = ReplyValue>(...command: Argument[]): Reply {
    return this.run(command, false) as Reply;
  }

  /** Like `call`, with strings as Buffers. */
  callBuffer<Reply extends ReplyValue<Buffer> = ReplyValue<Buffer>>(...command: Argument[]): Reply {
    return this.run(command, true) as Reply;
  }

  /** Lets time pass on the virtual clock, with the ticks, cycles and timeouts that fall in it. */
  advance(ms: number): void {
    const { clock } = this.server.cache.loop;
    if (!(clock instanceof VirtualClock))
      throw new Error('Only the virtual clock can be advanced. With clock: "real", advance your fake timers');
    clock.advance(ms);
  }

  /** Fractional milliseconds since the epoch. */
  now(): number {
    return this.server.cache.loop.clock.now();
  }

  /**
   * Empties every database, zeroes INFO's counters, and puts the engine's own virtual clock back to its start.
   * Connections, settings, scripts and functions stay.
   */
  reset(): void {
    const { cache, pause, persistence } = this.server;
    if (cache.state.isReplica) throw new Error("A replica has its primary's data. Reset the primary");
    // First, so that the writes that it held back come before the flush.
    pause.end();
    // `call` may have been left in a transaction or in another database.
    this.call("RESET");
    this.call("FLUSHALL", "SYNC");
    this.ownClock?.rewind();
    // These hold times, which may now lie in the future.
    cache.loop.readClock();
    cache.access.tick(cache.state.nowMs);
    cache.applySetting("keyfall-expiry-strategy");
    persistence.lastSaveMs = cache.state.nowMs;
    this.call("CONFIG", "RESETSTAT");
  }

  /** Serves any Redis client on 127.0.0.1, by default on a free port. */
  async listen(options: { readonly port?: number } = {}): Promise<Listener> {
    refuseUnknownOptions("listen", options, ["port"]);
    const open = await listen(this.server, options.port ?? 0);
    const close = async (): Promise<void> => {
      await open.close();
      this.ports.delete(open);
    };
    if (this.closing) {
      await close();
      throw new Error("The engine is closed");
    }
    this.ports.add(open);
    this.server.replication.port = open.port;
    return { port: open.port, url: open.url, close, [Symbol.asyncDispose]: close };
  }

  /** Makes this engine a replica of `primary`, with a copy of its data. They have to share a clock. */
  follow(primary: Engine): ReplicationLink {
    return this.server.replication.follow(primary.server.replication);
  }

  /** At once stops the timers, frees Lua's memory and drops the connections. It resolves when the ports are free. */
  close(): Promise<void> {
    this.server.close();
    this.closing ??= Promise.all([...this.ports].map((open) => open.close())).then(() => {});
    return this.closing;
  }

  [Symbol.dispose](): void {
    void this.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  /** Puts `handler` in the place of a command, such as "exists" or "config|set", for every client. */
  intercept(name: string, handler: (client: Client, original: Handler) => void): this {
    const command = this.server.commands.named(name.toLowerCase());
    if (!command) throw new RangeError(`Unknown command "${name}"`);
    const original = command.run;
    command.run = (client) => handler(client, original);
    return this;
  }

  private run(command: readonly Argument[], wantsBuffers: boolean): ReplyValue<string | Buffer> {
    if (command.length === 0) throw new TypeError("A command needs a name");
    const { server, writer } = this;
    writer.wantsBuffers = wantsBuffers;
    const name = command[0];
    const args = this.encoder.encode(command);
    server.cache.loop.beginPass();
    server.dispatcher.dispatch(
      this.client,
      args,
      typeof name === "string" ? server.commands.spelt(name) : undefined,
    );
    const reply = writer.take();
    server.cache.loop.endPass();
    if (typeof reply === "object" && reply instanceof ReplyError) throw reply;
    return reply;
  }
}

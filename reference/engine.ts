import { ReplyError } from "./base/errors.ts";
import { SeededRandom } from "./base/random.ts";
import { type Argument, ArgumentEncoder } from "./base/resp/argument-encoder.ts";
import { type ReplyValue, ValueWriter } from "./base/resp/value-writer.ts";
import type { Clock } from "./base/time/clock.ts";
import { RealClock } from "./base/time/real-clock.ts";
import { VirtualClock } from "./base/time/virtual-clock.ts";
import type { Replacements } from "./cache/cache.ts";
import { commandsOf } from "./commands/index.ts";
import { type Listener, listen } from "./net/listener.ts";
import type { Profile } from "./profiles/profile.ts";
import { PROFILE_NAMES, PROFILES, type ProfileName } from "./profiles/releases.ts";
import type { Client } from "./server/client.ts";
import type { Handler } from "./server/command.ts";
import { Disk } from "./server/persistence/disk.ts";
import type { ReplicationLink } from "./server/replication/link.ts";
import { Server } from "./server/server.ts";

export interface EngineOptions {
  /** The release to model. Default "7.2". */
  readonly profile?: ProfileName | Profile;
  /** Decides the hash order and every random choice. Default 1. */
  readonly seed?: number;
  /** Default "virtual". "real" is the time of the process, and so follows a test's fake timers. */
  readonly clock?: "virtual" | "real" | Clock;
  /** Where the virtual clock starts, in milliseconds since the epoch. Default: the present. */
  readonly startMs?: number;
  /** As for CONFIG SET. */
  readonly settings?: Readonly<Record<string, string | number>>;
  /** Holds the snapshot and the log. An engine loads what an earlier one left there. */
  readonly disk?: Disk;
  /** Starts as a replica whose primary is out of reach, until `follow` gives it one. */
  readonly asReplica?: boolean;
  /** Longer strings take memory as usual, but are not kept and read as empty. Default: all are kept. */
  readonly longestKeptString?: number;
  /** Inner parts to use in place of the usual ones. They may change between releases. */
  readonly replacements?: Replacements;
}

function chooseProfile(profile: ProfileName | Profile): Profile {
  if (typeof profile === "object") return profile;
  if (PROFILE_NAMES.includes(profile)) return PROFILES[profile];
  throw new RangeError(`Unknown profile "${profile}". Known: ${PROFILE_NAMES.join(", ")}`);
}

function chooseClock({ clock = "virtual", startMs }: EngineOptions): Clock {
  if (startMs !== undefined && !(clock === "virtual" && startMs >= 0 && startMs <= Number.MAX_SAFE_INTEGER)) {
    throw new RangeError("startMs has to be a time since the epoch, and needs the virtual clock");
  }
  if (clock === "virtual") return new VirtualClock(startMs);
  if (clock === "real") return new RealClock();
  if (typeof clock === "object") return clock;
  throw new RangeError(`Unknown clock "${clock}". Known: virtual, real`);
}

/** A model of one Redis server. */
export class Engine {
  protected readonly server: Server;
  private readonly encoder = new ArgumentEncoder();
  private readonly writer = new ValueWriter();
  private readonly client: Client;

  constructor(options: EngineOptions = {}) {
    const { seed = 1, settings = {}, disk = new Disk(), replacements, longestKeptString } = options;
    if (!Number.isSafeInteger(seed)) throw new RangeError(`The seed has to be an integer, not ${seed}`);
    const profile = chooseProfile(options.profile ?? "7.2");
    const random = new SeededRandom(seed);
    this.server = new Server(
      { profile, clock: chooseClock(options), random, replacements, longestKeptString },
      disk,
    );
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

  /** Runs a command. An error reply is thrown as a `ReplyError`. */
  call(...command: Argument[]): ReplyValue {
    return this.run(command, false) as ReplyValue;
  }

  /** Like `call`, with strings as Buffers. */
  callBuffer(...command: Argument[]): ReplyValue<Buffer> {
    return this.run(command, true) as ReplyValue<Buffer>;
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

  /** Serves any Redis client on 127.0.0.1, by default on a free port. */
  async listen({ port = 0 }: { readonly port?: number } = {}): Promise<Listener> {
    const listener = await listen(this.server, port);
    this.server.replication.port = listener.port;
    return listener;
  }

  /** Makes this engine a replica of `primary`, with a copy of its data. They have to share a clock. */
  follow(primary: Engine): ReplicationLink {
    return this.server.replication.follow(primary.server.replication);
  }

  /** Stops the timers, and frees Lua's memory. */
  close(): void {
    this.server.close();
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

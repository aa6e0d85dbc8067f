import type { Arguments } from "../base/resp/arguments.ts";
import type { Client, CommandFacts } from "./client.ts";

export type Handler = (client: Client) => void;

/** As COMMAND reports them. `denyoom` commands are refused when memory is full. */
export type Flag =
  "write" | "readonly" | "denyoom" | "fast" | "admin" | "pubsub" | "blocking" | "no_auth" | "may_replicate";

/** What decides whether a request is refused or held back. */
export interface Effects {
  readonly isWrite: boolean;
  readonly growsMemory: boolean;
  /** Though not a write itself. */
  readonly mayReplicate: boolean;
}

export interface CommandSpec {
  /** Lower case. */
  readonly name: string;
  /** The number of arguments, the name included; negative for "at least". */
  readonly arity: number;
  readonly flags: readonly Flag[];
  /** A command has a handler, subcommands, or both: then the handler serves the bare name. */
  readonly run?: Handler;
  readonly subcommands?: readonly CommandSpec[];
  /** For a command whose arguments can say more than its flags. */
  readonly effectsOf?: (args: Arguments) => Effects | undefined;
}

export function command(name: string, arity: number, flags: readonly Flag[], run: Handler): CommandSpec {
  return { name, arity, flags, run };
}

export function container(name: string, subcommands: readonly CommandSpec[]): CommandSpec {
  return { name, arity: -2, flags: [], subcommands };
}

function nothingToRun(): never {
  throw new Error("A container runs only through its subcommands");
}

/** A command of one server, with its statistics. */
export class Command implements CommandFacts, Effects {
  readonly name: string;
  /** Such as `config|set`. */
  readonly fullName: string;
  readonly arity: number;
  readonly flags: readonly Flag[];
  readonly isWrite: boolean;
  readonly isFast: boolean;
  readonly growsMemory: boolean;
  readonly mayReplicate: boolean;
  readonly effectsOf: CommandSpec["effectsOf"];
  /** Allowed before AUTH. */
  readonly isOpen: boolean;
  readonly isContainer: boolean;
  readonly subcommands: Command[] = [];
  run: Handler;
  calls = 0;
  totalMs = 0;
  rejectedCalls = 0;
  failedCalls = 0;
  /** With `latency-tracking`: at each index, the calls that took up to two to its power of microseconds. */
  histogram: Float64Array | undefined;

  constructor(
    { name, arity, flags, run, effectsOf }: CommandSpec,
    readonly parent?: Command,
  ) {
    this.name = name;
    this.fullName = parent ? `${parent.name}|${name}` : name;
    this.arity = arity;
    this.flags = flags;
    this.isWrite = flags.includes("write");
    this.isFast = flags.includes("fast");
    this.growsMemory = flags.includes("denyoom");
    this.mayReplicate = flags.includes("may_replicate");
    this.effectsOf = effectsOf;
    this.isOpen = flags.includes("no_auth");
    this.isContainer = run === undefined;
    this.run = run ?? nothingToRun;
  }

  accepts(argumentCount: number): boolean {
    return this.arity >= 0 ? argumentCount === this.arity : argumentCount >= -this.arity;
  }

  resetStatistics(): void {
    this.calls = this.totalMs = this.rejectedCalls = this.failedCalls = 0;
    this.histogram = undefined;
  }
}

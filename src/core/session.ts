import type { Means, Need } from "./capabilities.ts";
import type { Check, Reply, Value } from "./observation.ts";
import type { Bearing, Rule } from "./rule.ts";

export type Argument = string | number | bigint | Buffer;
export type Command = readonly [name: string, ...args: Argument[]];
export type Settings = Readonly<Record<string, string | number>>;

/** INFO's fields. Asking for one that the server lacks ends the scenario: as a skip, if a probe had found it missing. */
export interface Info {
  has(field: string): boolean;
  text(field: string): string;
  number(field: string): number;
}

export interface Message {
  readonly channel: string;
  readonly payload: string;
  /** When it arrived, on the scale of `Session.clock()`. */
  readonly atMs: number;
}

export interface Subscription {
  /** The messages published since the last call, in order. Nothing published before the call is missed. */
  take(): Promise<Message[]>;
}

/** One client of a server. Everything it sends goes into the transcript. */
export interface Client<Name extends string = string> {
  /** Sends a command that has to succeed: an error reply ends the scenario, and never counts as agreement. */
  send(...command: Command): Promise<Reply>;
  /** Like `send`, for a reply that has to be an integer. */
  count(...command: Command): Promise<number>;
  /** Sends a command that may fail: an error reply comes back as `{ error }`. */
  attempt(...command: Command): Promise<Reply>;
  /** Pipelines commands that have to succeed, `depth` (default 500) at a time. */
  sendAll(commands: Iterable<Command>, depth?: number): Promise<Reply[]>;
  /** Pipelines commands that may fail. */
  attemptAll(commands: Iterable<Command>, depth?: number): Promise<Reply[]>;
  /**
   * Like `sendAll`, but a command that the server lacks costs only the case that it sets up, not the scenario.
   * False if any was refused.
   */
  arrange(commands: readonly Command[]): Promise<boolean>;
  /** Sends a command and records its reply, an error too, for exact comparison. */
  observe(under: Rule | Bearing, name: Name, ...command: Command): Promise<Reply>;
  observeAs(under: Rule | Bearing, check: Check, name: Name, ...command: Command): Promise<Reply>;
}

/** A scenario's view of one fresh server. It cannot tell which kind of target that is. */
export interface Session<Name extends string = string> extends Client<Name> {
  /** Records a value under a name that is unique in the scenario. The default check is `exact`. */
  record(under: Rule | Bearing, name: Name, value: Value, check?: Check): void;
  /** Records a figure that depends on the machine, for claims and plots. It is never compared. */
  note(name: Name, value: Value): void;
  /**
   * Starts an independent case: later observations show the settings in force, then the transcript from
   * here on. Where one batch and one wait prepared many cases, pass this case's part to have it shown too.
   */
  beginCase(setUp?: readonly Command[], waitedMs?: number): void;
  /** What this case has sent so far, to be retold in a later one. */
  storySoFar(): Story;
  /** Adds to the case's transcript what happened earlier, among many other cases. Nothing is sent. */
  retell(story: Story): void;
  /** On a server that does not have or do this, the rest of the case says nothing. */
  relyOn(need: Need): void;
  /** What `work` relies on, as with DBSIZE or `figure`, binds its own observations and not the rest of the case. */
  aside<Result>(work: () => Promise<Result>): Promise<Result>;
  /** What the probes found before the trial, for a scenario that can go on without it. */
  has(means: Means): boolean;
  /** From 0 up to 1. The run's seed, the scenario and the trial decide it, so both sides draw alike. */
  random(): number;

  /** Sleeps on a real server, advances the engine's clock. */
  wait(ms: number): Promise<void>;
  /** The server's TIME in milliseconds, rounded down. */
  time(): Promise<number>;
  /** Waits until the server's TIME has passed `serverMs`. */
  waitUntil(serverMs: number): Promise<void>;
  /** Voids the trial if the server's TIME has reached `serverMs`; it is then repeated on a fresh server. */
  ensureBefore(serverMs: number, what: string): Promise<void>;
  /** Voids the trial. Decide this from timestamps alone, never from a result. */
  stalled(why: string): never;
  /** Monotonic, fractional milliseconds that cost no command: the clock that `wait` follows. */
  clock(): number;

  /**
   * CONFIG SET, one setting at a time. A refusal ends the scenario, as it does for `send`.
   * A scenario's `settings` also reach a server that has no CONFIG SET.
   */
  configure(settings: Settings): Promise<void>;
  /** Empties every database, and has the memory back when it returns. */
  flush(): Promise<void>;
  /** SAVE, where the server has it. One that does not is taken to keep its data by itself. */
  save(): Promise<void>;
  info(section?: string): Promise<Info>;
  /** A number from INFO. On a server that was found to lack it, this is NaN and the rest of the case says nothing. */
  figure(field: string): Promise<number>;
  /** Skips the scenario, for a need that it tests for itself at its start. Earlier observations still count. */
  skip(why: string): never;
  /** How often the server has hung up after an error reply. Each time, the client has connected again. */
  droppedConnections(): number;
  /** Another connection to the same server. */
  connect(): Promise<Client<Name>>;
  /** PSUBSCRIBE on a connection of its own. */
  subscribe(pattern: string): Promise<Subscription>;
  /** Turns CLIENT TRACKING on, with a subscriber to get the messages. Each payload is the keys, with spaces between. */
  track(...options: string[]): Promise<Subscription>;

  /** Needs `files`. Whether the last snapshot written contains this key. Give it a distinctive name. */
  snapshotHolds(key: string): Promise<boolean>;
  /** Needs `files`. The commands in the append-only log, names in upper case, without SELECT. */
  loggedCommands(): Promise<string[][]>;
  /** Needs `restart`. Stops the server without saving and starts it again on the same files. */
  restart(options?: RestartOptions): Promise<void>;
  /** Needs `replica`. A second server that follows this one; resolves after its first sync. */
  startReplica(settings?: Settings): Promise<ReplicaSession<Name>>;
  /** Needs `neighbour`. A second, empty server that this one can reach. */
  startNeighbour(): Promise<Session<Name> & Reachable>;
}

/** Commands, waits in milliseconds, and remarks. */
export type Story = readonly (Command | number | string)[];

export interface Reachable {
  /** Where the first server finds it. The password is its own, and ends with it. */
  readonly address: { readonly host: string; readonly port: number; readonly password?: string };
}

export interface RestartOptions {
  readonly downMs?: number;
  /** Start as the replica of a primary that cannot be reached. */
  readonly asReplica?: boolean;
}

export interface ReplicaSession<Name extends string = string> extends Session<Name> {
  /** Resolves once the replica has applied all that the primary has sent. */
  caughtUp(): Promise<void>;
  cutLink(): Promise<void>;
  /** Resolves once the replica is in sync again. */
  restoreLink(): Promise<void>;
}

import type { Capabilities } from "./capabilities.ts";
import type { Reply } from "./observation.ts";
import type { Command, Reachable, RestartOptions, Settings } from "./session.ts";

export const SOURCES = ["container", "binary", "url", "module", "engine", "recording"] as const;

export interface TargetIdentity {
  /** As the user gave it, less any password. */
  readonly spec: string;
  /** What reports call it, such as `redis:7.2.11` or `reference:7.2`. */
  readonly name: string;
  /** `redis`, `valkey`, `reference`, a module's name, or `unknown`. */
  readonly product: string;
  readonly version: string;
  readonly source: (typeof SOURCES)[number];
  /** How it was found, in a few words. */
  readonly origin: string;
  /** Its name is one that the user gave it. */
  readonly isNamed?: boolean;
  /** The commands that the user told keyfall not to send to it. */
  readonly skipped?: readonly string[];
}

/** The server hung, sent something that is not a reply, or closed the connection. */
export class ConnectionLost extends Error {}

/** The target cannot do what a scenario needs. */
export class Unsupported extends Error {}

/** Before the trial, the server refused a command or a setting that the scenario is about. */
export class Lacking extends Error {
  readonly missing: readonly string[];

  constructor(...missing: string[]) {
    super(`it needs ${missing.join(", ")}`);
    this.missing = missing;
  }
}

/** Error replies come back as values. Only `ConnectionLost` and `Unsupported` are thrown. */
export interface Connection {
  call(command: Command): Promise<Reply>;
  pipeline(commands: readonly Command[]): Promise<Reply[]>;
  /** PSUBSCRIBE. From then on the connection takes only PING. */
  subscribe(pattern: string, onMessage: (channel: string, payload: string) => void): Promise<void>;
  close(): void;
}

/** What has become of a server's process. */
export interface Fate {
  /** Such as "exited with code 70" or "was ended by SIGSEGV". Absent while it runs. */
  readonly ending?: string;
  /** The last few thousand characters that it printed, less any password. */
  readonly output: string;
}

/** One empty server. The optional methods are there if its target has the matching need. */
export interface Server {
  /** The settings that are not the usual ones, and that keyfall could not change. */
  readonly oddSettings?: Settings;
  connect(): Promise<Connection>;
  wait(ms: number): Promise<void>;
  /** Monotonic milliseconds, on the clock that `wait` follows. */
  clock(): number;
  /** Closes its connections, replicas and neighbours too. Throws `TargetDown` if the server had died. */
  stop(): Promise<void>;
  /** How things stood just before `stop`, for a server that keyfall started, or its replica or neighbour if that had ended. */
  fate?(): Fate;
  snapshotHolds?(key: string): Promise<boolean>;
  loggedCommands?(): Promise<string[][]>;
  /** Connections do not survive it. */
  restart?(options: RestartOptions): Promise<void>;
  startReplica?(settings: Settings): Promise<ReplicaServer>;
  startNeighbour?(): Promise<Server & Reachable>;
}

export interface ReplicaServer extends Server {
  caughtUp(): Promise<void>;
  cutLink(): Promise<void>;
  restoreLink(): Promise<void>;
}

/** A source of empty servers. */
export interface Target extends Capabilities {
  readonly identity: TargetIdentity;
  /** Whether several of its servers can usefully run at once. */
  readonly isParallel: boolean;
  /** Only the engine uses the seed. */
  start(settings?: Settings, seed?: number): Promise<Server>;
  /** For an in-process engine: the same engine in a process of its own, on the real clock. */
  readonly standalone?: Target;
  /** For a container: the same servers without the port proxy. Undefined where Docker runs in a virtual machine. */
  direct?(): Promise<Target | undefined>;
}

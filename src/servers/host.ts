/** A place where server processes can run: this machine, or a container. */
export interface Host {
  /** The address that servers bind to. Only loopback is reachable from outside the host. */
  readonly bind: string;
  reserve(): Promise<Slot>;
}

/** A port and a folder for one server. They outlast its restarts. */
export interface Slot {
  /** Where keyfall reaches the server. */
  readonly host: string;
  readonly port: number;
  /** The port that the server listens on, and its neighbours on the host reach it at. */
  readonly innerPort: number;
  spawn(args: readonly string[]): ServerProcess;
  /** Runs a shell script in the folder and gives its output. */
  shell(script: string): Promise<string>;
  release(): Promise<void>;
}

export const KEPT_OUTPUT_BYTES = 4000;

export interface Exit {
  /** Such as "exited with code 70". */
  readonly text: string;
  readonly code?: number;
}

export interface ServerProcess {
  /** Of the command's first process, where that runs on this machine. */
  readonly pid?: number;
  /** Resolves with the end of what it printed. */
  readonly exited: Promise<string>;
  /** Undefined while it runs. */
  exit(): Exit | undefined;
  /** The end of what it has printed so far. */
  output(): string;
  /** Ends it and all that it started. Where the host can ask first, they have `graceMs` to go by themselves. */
  kill(graceMs?: number): Promise<void>;
}

/** The package's `keyfall/scenario`. A scenario of your own is a rule by itself, so its observations name none. */
import type * as builtIn from "./index.ts";
import type { Check, Command, Level, Reply, Settings, Value } from "./index.ts";

export * from "./index.ts";

interface Observing<Name extends string> {
  /** Sends a command and records its reply, an error too, for exact comparison. */
  observe(name: Name, ...command: Command): Promise<Reply>;
  observeAs(check: Check, name: Name, ...command: Command): Promise<Reply>;
}

type Replaced = keyof Observing<string> | "record" | "connect" | "startReplica" | "startNeighbour";

export interface Client<Name extends string = string>
  extends Omit<builtIn.Client<Name>, Replaced>,
    Observing<Name> {}

export interface Session<Name extends string = string>
  extends Omit<builtIn.Session<Name>, Replaced>,
    Observing<Name> {
  /** Records a value under a name that is unique in the scenario. The default check is `exact`. */
  record(name: Name, value: Value, check?: Check): void;
  /** Another connection to the same server. */
  connect(): Promise<Client<Name>>;
  /** Needs `replica`. A second server that follows this one; resolves after its first sync. */
  startReplica(settings?: Settings): Promise<ReplicaSession<Name>>;
  /** Needs `neighbour`. A second, empty server that this one can reach. */
  startNeighbour(): Promise<Session<Name> & builtIn.Reachable>;
}

export type ReplicaSession<Name extends string = string> = Session<Name> &
  Omit<builtIn.ReplicaSession<Name>, keyof builtIn.Session>;

export interface Scenario<Name extends string = string>
  extends Omit<builtIn.Scenario<Name>, "rules" | "run"> {
  /** The default is `contract`. */
  readonly level?: Level;
  run(redis: Session<Name>): Promise<void>;
}

export const scenario = <Name extends string = string>(definition: Scenario<Name>): Scenario<Name> =>
  definition;

import type { Transaction } from "./clients/transaction.ts";
import type { Command } from "./commands/command.ts";
import type { Database } from "./keyspace/database.ts";
import { Arguments } from "./protocol/arguments.ts";
import type { Reply } from "./protocol/reply.ts";
import type { Server } from "./server.ts";

/** The socket behind a client. */
export interface Transport {
  readonly address: string;
  /** Sends what was written to the client outside its own requests. */
  flush(): void;
  /** Goes on with the requests that had to wait. */
  resume(): void;
  /** After the reply, if the client's own command asks for it. */
  close(): void;
}

/** One client's state, and all that a command needs to run. */
export class Client {
  readonly id: number;
  readonly connectedMs: number;
  db: Database;
  args = new Arguments();
  command: Command | undefined;
  name = "";
  libraryName = "";
  libraryVersion = "";
  isAuthenticated: boolean;
  /** Its commands come from the primary or the log: they are never refused, and see expired keys. */
  isPrimary = false;
  /** Its further requests wait until `server.wake(client)`. */
  isBlocked = false;
  noTouch = false;
  /** From MULTI until the end of EXEC. */
  transaction: Transaction | undefined;
  /** Channels and patterns. */
  subscriptions = 0;
  /** What the log and replicas get in place of the running command. */
  propagateAs: string[] | undefined;

  /** A client with no transport is answered at once, so it cannot block or subscribe. */
  constructor(
    readonly server: Server,
    readonly reply: Reply,
    readonly transport?: Transport,
  ) {
    this.id = server.nextClientId++;
    this.connectedMs = server.clock.now();
    this.db = server.keyspace.database(0);
    this.isAuthenticated = !transport || server.settings.requirepass === "";
  }

  get needsAuthentication(): boolean {
    return !this.isAuthenticated && this.server.settings.requirepass !== "";
  }
}

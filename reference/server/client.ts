import type { ReplyError } from "../base/errors.ts";
import { Arguments } from "../base/resp/arguments.ts";
import type { Reply } from "../base/resp/reply.ts";
import type { Slice } from "../base/slice.ts";
import type { Cache } from "../cache/cache.ts";
import type { Database } from "../cache/database.ts";
import type { Collection } from "../values/collection.ts";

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

/** What a client knows of its command. */
export interface CommandFacts {
  readonly name: string;
  readonly fullName: string;
  readonly isWrite: boolean;
}

/** What a blocking command waits for. A timeout of 0 is none. */
export interface Wish {
  readonly keys: readonly Slice[];
  readonly timeoutMs: number;
  /** Asked when one of the keys has changed: the arguments to run the command with again, an error, or nothing yet. */
  retry(key: string, value: Collection | undefined): Arguments | ReplyError | undefined;
}

/** One client's state, and all that a command on keys needs to run. */
export class Client {
  readonly connectedMs: number;
  /** When its socket last brought anything. */
  heardMs: number;
  db: Database;
  args = new Arguments();
  command: CommandFacts | undefined;
  name = "";
  libraryName = "";
  libraryVersion = "";
  isAuthenticated: boolean;
  /** Its commands come from the primary or the log: they are never refused, and see expired keys. */
  isPrimary = false;
  /** A command sets this in place of a reply. Further requests wait while it is set. */
  wish: Wish | undefined;
  /** CLIENT PAUSE holds its request, and further ones wait. */
  isPostponed = false;
  /** It runs the calls of a script. */
  isScript = false;
  noTouch = false;
  /** From MULTI until the end of EXEC. */
  isInTransaction = false;
  /** It has sent MONITOR. */
  isMonitor = false;
  /** Channels, patterns and shard channels. */
  subscriptions = 0;
  /** Makes the commands that the log and replicas get in place of the running command. */
  propagateAs: (() => string[][]) | undefined;

  /** A client with no transport is answered at once, so it cannot block or subscribe. */
  constructor(
    readonly id: number,
    readonly cache: Cache,
    readonly reply: Reply,
    readonly transport?: Transport,
  ) {
    this.connectedMs = this.heardMs = cache.loop.clock.now();
    this.db = cache.keyspace.database(0);
    this.isAuthenticated = !transport || cache.settings.requirepass === "";
  }

  get needsAuthentication(): boolean {
    return !this.isAuthenticated && this.cache.settings.requirepass !== "";
  }
}

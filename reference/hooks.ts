import type { Client } from "./client.ts";
import type { Database } from "./keyspace/database.ts";
import type { Entry } from "./storage/entries.ts";
import type { Slice } from "./support/slice.ts";

/** Where optional parts of the server follow what the core does. */
export class Hooks {
  /** A key was written, deleted, expired or evicted. */
  readonly keyModified: ((database: Database, key: Slice) => void)[] = [];
  /** An event of a class that `notify-keyspace-events` selects. */
  readonly keyEvent: ((database: Database, event: string, key: Slice) => void)[] = [];
  readonly deadlineSet: ((database: Database, entry: Entry) => void)[] = [];
  /** The database still holds its keys. */
  readonly flushing: ((database: Database) => void)[] = [];
  /** After the slow cycle. */
  readonly tick: (() => void)[] = [];
  /** The client has gone or sent RESET: forget what it watches, waits for or listens to. */
  readonly clientReset: ((client: Client) => void)[] = [];
  readonly closing: (() => void)[] = [];
}
